//! A division's matches, where tapping a name enters the winner.

use crate::text::Message;
use crate::tournament::{DivisionId, EntryId};
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::bracket::{Cards, Tree};

#[derive(Template)]
#[template(path = "scorer/matches.html")]
struct MatchesPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    trees: Vec<Tree<'a>>,
    /// The entry just made, offered for undoing.
    entered: Option<(EntryId, Message)>,
}

pub async fn list(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Scorer), Subject::Division(id)).await?;
    if !view.is_drawn() && desk.actor.is(Role::Organiser, view.event.id) {
        return Ok(redirect(paths::ENTRANTS.at(id)));
    }
    let token = desk.token();
    let trees = Cards::new(view, Links::of(&view.event), Some(&token)).trees();
    let entered = query.id::<EntryId>("entered").ok();
    let entered = view.facts.entries.iter().find(|entry| Some(entry.id) == entered);
    let entered = entered.map(|entry| {
        let goes_on =
            view.progress.get(entry.match_id).is_some_and(|state| !state.status.is_over());
        let words = if goes_on || entry.game > 1 { t("entered-game") } else { t("entered") };
        (entry.id, words.with("game", entry.game).nest("result", view.result(entry)))
    });
    desk.show(&Form::default(), &MatchesPage { desk: &desk, view, trees, entered })
}
