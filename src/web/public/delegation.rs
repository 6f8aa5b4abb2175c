//! One delegation: its medals, and what comes next for each of its entrants.

use super::prelude::*;
use crate::app::Entrant;
use crate::tournament::medals::MedalCount;
use crate::web::parts::upcoming::{NextMatches, Upcoming};

#[derive(Template)]
#[template(path = "public/delegation.html")]
struct DelegationPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    name: &'a str,
    rank: usize,
    medal_count: MedalCount,
    divisions: Vec<(&'a DivisionView, Vec<(&'a Entrant, Upcoming)>)>,
}

shows!(DelegationPage: view);

pub async fn page(visit: Visit, id: EntrantId) -> Result<Rendered> {
    let view = &visit.event_of(Subject::Entrant(id)).await?;
    let mut tally = view.tally().into_iter();
    let found = tally.find(|(_, one, _)| one.entrants.iter().any(|(_, entrant)| entrant.id == id));
    let (rank, delegation, medal_count) = found.ok_or(Error::NotFound)?;
    let (pace, until) = visit.pace(view.event.id).await?;
    let divisions = delegation.entrants.chunk_by(|one, next| one.0.id == next.0.id).map(|own| {
        let next_matches = NextMatches::new(own[0].0).at_pace(pace.as_deref());
        (own[0].0, own.iter().map(|&(_, entrant)| (entrant, next_matches.of(entrant.id))).collect())
    });
    let page = DelegationPage {
        links: visit.links(),
        view,
        name: delegation.name,
        rank,
        medal_count,
        divisions: divisions.collect(),
    };
    Ok(html(view.event.id, &page)?.until(until))
}
