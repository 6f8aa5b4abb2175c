//! The pages on which a game is examined, protested and ruled on.

pub mod check;
pub mod protest;
pub mod queue;
pub mod review;
pub mod ruling;

use axum::response::Response;

use crate::app::{Version, may_change, may_confirm};
use crate::tournament::Status;
use crate::web::desk::prelude::*;
use crate::web::parts::history::Item;

/// An entry, with what this official can do about it.
pub fn item_for(desk: &Desk, view: &MatchView, version: &Version) -> Item {
    let confirms = version.stands && may_confirm(&desk.actor, version).is_ok();
    Item {
        actions: actions(desk, view, version),
        confirm: confirms.then(|| (paths::CONFIRM.at(version.entry.id), desk.token())),
        ..Item::new(view, version, Links::of(&view.division.event))
    }
}

fn actions(desk: &Desk, view: &MatchView, version: &Version) -> Vec<(String, Message)> {
    let (division, entry) = (&view.division, &version.entry);
    let is_disputed = entry.pending.unwrap_or(entry.status) != Status::Counted
        || division.facts.is_protested(entry);
    let can_change = may_change(&desk.actor, division, version, desk.actor.app.now()).is_ok();
    let all = [
        (is_disputed, paths::REVIEW, t("entry-review")),
        (can_change, paths::ENTRY, t("entry-change")),
        (true, paths::FILE_PROTEST, t("protest-file")),
        (desk.actor.is(Role::Arbiter, division.event.id), paths::RULING, t("entry-rule")),
    ];
    let offered = all.into_iter().filter(|(offered, ..)| *offered && version.stands);
    offered.map(|(_, path, words)| (path.at(entry.id), words)).collect()
}

/// Where a page about an entry leads once that entry no longer stands.
pub fn moved_on(view: &MatchView) -> Response {
    done(paths::DESK_MATCH.at(view.id), t("entry-no-longer-stands"))
}
