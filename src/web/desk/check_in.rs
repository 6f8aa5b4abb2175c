//! Checking in: a list to search and tap, and walk-ins.

use super::entrants::register_one;
use super::prelude::*;
use crate::app::{Arrival, Batch, BulkAction, CheckInView, Party, Unplaced};
use crate::web::scorer::voiding::ask_consent;

/// More than this are found by searching.
const LISTED: usize = 60;
const UNDOABLE: usize = 4;

#[derive(Template)]
#[template(path = "desk/check_in.html")]
struct CheckInPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a CheckInView,
    batches: Vec<Batch>,
}

impl CheckInPage<'_> {
    /// Its name, if the event has several.
    fn division_of(&self, one: &Unplaced) -> &str {
        let all = &self.view.divisions;
        let own = all.iter().find(|division| division.id == one.division);
        own.filter(|_| all.len() > 1).map_or("", |division| &division.name)
    }

    fn divisions(&self, arrival: &Arrival) -> Vec<&str> {
        let is_entered = |id| arrival.0.iter().any(|one| one.division == id);
        let entered = self.view.divisions.iter().filter(|division| is_entered(division.id));
        entered.map(|division| &*division.name).collect()
    }
}

fn ids(arrival: &Arrival) -> String {
    arrival.0.iter().map(|one| one.id.to_string()).collect::<Vec<_>>().join(",")
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    show(&desk, id, &query).await
}

#[derive(Deserialize)]
struct Tap {
    #[serde(rename = "in")]
    arrived: Vec<EntrantId>,
    out: Vec<EntrantId>,
    delegation: Option<String>,
    everyone: Option<String>,
}

/// Each button is named for whom it checks in or out, so that the whole list is one form.
pub async fn tap(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let (party, present) = match form.read()? {
        Tap { arrived, .. } if !arrived.is_empty() => (Party::Entrants(arrived), true),
        Tap { delegation: Some(name), .. } => (Party::Delegation(name), true),
        Tap { everyone: Some(way), .. } => (Party::Everyone, way == "in"),
        Tap { out, .. } => (Party::Entrants(out), false),
    };
    registration::check_in(&desk.actor, id, &party, present).await?;
    let kept = form.fields().filter(|(name, _)| ["q", "absent"].contains(&name.as_str()));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(kept).finish();
    Ok(redirect(format!("{}?{query}", paths::CHECK_IN.at(id))))
}

#[derive(Deserialize)]
struct WalkIn {
    division: DivisionId,
}

pub async fn walk_in(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let here = paths::CHECK_IN.at(id);
    let saved = async { register_one(&desk, form.read::<WalkIn>()?.division, &form).await };
    match saved.await {
        Ok(notice) => Ok(done(here, notice)),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::WALK_IN.at(id), here)
        }
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Search {
    q: String,
    absent: bool,
}

async fn show(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let Search { q, absent } = form.read()?;
    let mut view = registration::check_in_view(&desk.actor, id, &q).await?;
    if absent {
        view.found.retain(|arrival| !arrival.has_come());
        view.delegations.retain(|_, (present, all)| present < all);
    }
    let all = registration::batches(&desk.actor, id).await?.into_iter();
    let batches = all
        .filter(|batch| matches!(batch.bulk_action, BulkAction::CheckedIn { .. }))
        .take(UNDOABLE);
    desk.show(form, &CheckInPage { desk, form, view: &view, batches: batches.collect() })
}
