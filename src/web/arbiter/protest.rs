//! Filing a protest, withdrawing it, and suspending play for it.

use super::moved_on;
use crate::tournament::ProtestId;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::Item;
use crate::web::parts::replay_view::ReplayView;

#[derive(Template)]
#[template(path = "arbiter/protest.html")]
struct ProtestPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    id: EntryId,
    item: Item,
    seats: [EntrantId; 2],
    south: String,
    replay_view: Option<ReplayView>,
}

pub async fn page(desk: Desk, Id(id): Id<EntryId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

pub async fn file(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let filed = async { disputes::file_protest(&desk.actor, id, &form.read()?).await };
    match filed.await {
        Ok(_) => Ok(done(paths::REVIEW.at(id), t("protest-saved"))),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn withdraw(Id(id): Id<ProtestId>, Posted(desk, _): Posted) -> Reply {
    let protest = disputes::withdraw_protest(&desk.actor, id).await?;
    Ok(done(paths::DESK_MATCH.at(protest.match_id), t("protest-withdrawn")))
}

#[derive(Deserialize)]
struct Suspending {
    suspends: bool,
}

pub async fn suspend(Id(id): Id<ProtestId>, Posted(desk, form): Posted) -> Reply {
    let Suspending { suspends } = form.read()?;
    let protest = disputes::suspend(&desk.actor, id, suspends).await?;
    let view = desk.division(Role::Arbiter, id).await?;
    let entry = view.facts.entries.iter().find(|entry| protest.is_against(entry));
    let back =
        entry.map_or(paths::DESK_MATCH.at(protest.match_id), |entry| paths::REVIEW.at(entry.id));
    Ok(done(back, if suspends { t("protest-suspended") } else { t("protest-resumed") }))
}

async fn show(desk: &Desk, id: EntryId, form: &Form) -> Reply {
    let (view, version) = &desk.entry(Role::Scorer, id).await?;
    // After a refusal the page stays, so that a long statement is not lost.
    if !version.stands && form.failure.is_none() {
        return Ok(moved_on(view));
    }
    let (division, heading) = (&view.division, MatchHeading::of(view));
    let item = Item::new(view, version, Links::of(&division.event));
    let standing = division.facts.entries.iter().find(|entry| entry.is_same_game(&version.entry));
    let (id, seats) = (standing.map_or(id, |entry| entry.id), version.entry.seats);
    let south = division.entrants.display_name(seats[0]);
    let replay_view = ReplayView::of_entry(division, version);
    let page =
        ProtestPage { desk, form, view: division, heading, id, item, seats, south, replay_view };
    desk.show(form, &page)
}
