//! Checking in the one whose badge an official has scanned.

use super::prelude::*;
use crate::app::Party;

#[derive(Template)]
#[template(path = "desk/badge.html")]
struct BadgePage<'a> {
    desk: &'a Desk,
    view: &'a EventView,
    id: EntrantId,
    own: Vec<(&'a DivisionView, &'a Entrant)>,
}

impl BadgePage<'_> {
    fn has_come(&self) -> bool {
        self.own.iter().all(|(_, entrant)| entrant.present)
    }
}

pub async fn page(desk: Desk, Id(id): Id<EntrantId>) -> Reply {
    let view = &event_of(&desk, id).await?;
    desk.show_plain(&BadgePage { desk: &desk, view, id, own: same_person(view, id)? })
}

#[derive(Deserialize)]
struct Presence {
    present: bool,
}

pub async fn check_in(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let view = &event_of(&desk, id).await?;
    let ids = same_person(view, id)?.iter().map(|(_, entrant)| entrant.id).collect();
    let Presence { present } = form.read()?;
    registration::check_in(&desk.actor, view.event.id, &Party::Entrants(ids), present).await?;
    Ok(redirect(paths::BADGE_CHECK_IN.at(id)))
}

async fn event_of(desk: &Desk, id: EntrantId) -> Result<EventView> {
    events::event_of(&desk.actor.app, desk.as_official(Role::Scorer), Subject::Entrant(id)).await
}

/// In each of their divisions.
fn same_person(view: &EventView, id: EntrantId) -> Result<Vec<(&DivisionView, &Entrant)>> {
    let (_, own) = view.entrants().find(|(_, entrant)| entrant.id == id).ok_or(Error::NotFound)?;
    Ok(view.entrants().filter(|(_, entrant)| entrant.player == own.player).collect())
}
