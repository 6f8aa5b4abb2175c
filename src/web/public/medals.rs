//! The medal tally, and each finished division's podium.

use super::prelude::*;
use crate::app::Delegation;
use crate::tournament::medals::MedalCount;

#[derive(Template)]
#[template(path = "public/medals.html")]
struct MedalsPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    tally: Vec<(usize, Delegation<'a>, MedalCount)>,
    finished: usize,
}

shows!(MedalsPage: view.event);

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, links) = (&visit.event(id).await?, visit.links());
    let finished =
        view.divisions.iter().filter(|division| !awards::list(division).is_empty()).count();
    html(id, &MedalsPage { links, view, tally: view.tally(), finished })
}
