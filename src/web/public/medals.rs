//! The medal tally, and each finished division's podium.

use super::prelude::*;
use crate::app::{Delegation, Highlight};
use crate::tournament::medals::MedalCount;

#[derive(Template)]
#[template(path = "public/medals.html")]
struct MedalsPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    tally: Vec<(usize, Delegation<'a>, MedalCount)>,
    finished: usize,
    highlights: Vec<Highlight>,
}

shows!(MedalsPage: view);

impl MedalsPage<'_> {
    fn podium_picture(&self, division: &DivisionView) -> Vec<PictureLinks> {
        PictureLinks::of_division(division, self.links, &[PictureKind::Podium])
    }
}

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, links) = (&visit.event(id).await?, visit.links());
    let finished =
        view.divisions.iter().filter(|division| !awards::list(division).is_empty()).count();
    let highlights = visit.final_highlights(view).await?;
    html(id, &MedalsPage { links, view, tally: view.tally(), finished, highlights })
}
