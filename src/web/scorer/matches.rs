//! A division's matches, where tapping a name enters the winner.

use super::sheet::just_entered;
use crate::tournament::DrawId;
use crate::web::desk::next_step::NextStep;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::{Extent, Layout};

#[derive(Template)]
#[template(path = "scorer/matches.html")]
struct MatchesPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    layout: Option<Layout<'a>>,
    /// The entry just made, offered for undoing.
    entered: Option<(EntryId, Message)>,
}

pub async fn latest(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    show(desk, Subject::Division(id), None, query).await
}

pub async fn of_draw(desk: Desk, Id(id): Id<DrawId>, query: Form) -> Reply {
    show(desk, Subject::Draw(id), None, query).await
}

pub async fn of_part(desk: Desk, Id((id, part)): Id<(DrawId, usize)>, query: Form) -> Reply {
    show(desk, Subject::Draw(id), Some(part), query).await
}

async fn show(desk: Desk, subject: Subject, part: Option<usize>, query: Form) -> Reply {
    if !desk.actor.seats().is_empty() {
        let event = events::event_id_of(&desk.actor.app, subject).await?;
        if let Some(table) = desk.to_own_table(event) {
            return Ok(table);
        }
    }
    let view = &desk.division(Role::Scorer, subject).await?;
    if !view.is_drawn() && desk.actor.is(Role::Organiser, view.event.id) {
        return Ok(redirect(paths::ENTRANTS.at(view.id)));
    }
    let token = desk.token();
    let cards = Cards::new(view, Links::of(&view.event), Audience::Officials(&token));
    let draw = if let Subject::Draw(id) = subject { Some(id) } else { None };
    let layout = Layout::new(view, draw, Extent::Part(part), &cards);
    if layout.is_none() && draw.is_some() {
        return Ok(redirect(paths::DESK_DIVISION.at(view.id)));
    }
    let entered = just_entered(&query);
    let entered = view.facts.entries.iter().find(|entry| Some(entry.id) == entered);
    let entered = entered.map(|entry| {
        let goes_on =
            view.progress.get(entry.match_id).is_some_and(|state| !state.status.is_over());
        let words = if goes_on || entry.game > 1 { t("entered-game") } else { t("entered") };
        let game = view.words().game_name(entry.board, entry.game);
        (entry.id, words.nest("game", game).nest("result", view.words().result(entry)))
    });
    desk.show_live(&MatchesPage { desk: &desk, view, layout, entered })
}
