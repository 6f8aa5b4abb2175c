//! A match at the desk: its entries so far, and the form for the game that is due.

use super::fouls_shown::{self, Fouls, Listed};
use super::sheet::{self, Doubtful, Sheet, Warning};
use super::typed_result::TypedResult;
use super::voiding::ask_consent;
use crate::app::{DueGame, Recording};
use crate::web::arbiter::item_for;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::card::{Audience, Card, Cards};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, in_reading_order};

#[derive(Template)]
#[template(path = "scorer/game.html")]
struct GamePage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    card: Option<Card<'a>>,
    sheet: Option<Sheet>,
    fouls: Option<Fouls>,
    listed_fouls: Vec<Listed>,
    /// What was typed for a game that is no longer due.
    unsaved: Option<String>,
    /// The teams, while either could still forfeit the whole match.
    teams: Option<[EntrantId; 2]>,
    items: Vec<Item>,
    /// The board whose game can be recorded, and whether it is being.
    record: Option<(u32, bool)>,
    /// The ruling just made.
    ruled: Option<EntryId>,
}

#[derive(Deserialize)]
struct Shown {
    board: Lazy<u32>,
    game: bool,
    keeps: bool,
    ruled: Lazy<EntryId>,
}

pub async fn page(desk: Desk, Id(id): Id<MatchId>, query: Form) -> Reply {
    show(&desk, id, query, None).await
}

pub async fn submit(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    match sheet::submit(&desk, &form, id, None).await {
        Ok(receipt) => {
            let view = desk.match_view(Role::Scorer, id).await?;
            Ok(sheet::saved(&desk, &view, &form, receipt))
        }
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::DESK_MATCH.at(id), paths::DESK_MATCH.at(id))
        }
        Err(error) => {
            let event = desk.division(Role::Scorer, id).await?.event.id;
            let (form, doubtful) = sheet::refused(&desk, event, form, error).await?;
            show(&desk, id, form, doubtful.as_ref()).await
        }
    }
}

/// `sent` is a form that was refused or that `keeps` what was typed, or a query that may choose a board.
pub(super) async fn show(
    desk: &Desk,
    id: MatchId,
    sent: Form,
    doubtful: Option<&Doubtful>,
) -> Reply {
    let view = &desk.match_view(Role::Scorer, id).await?;
    let (division, links) = (&view.division, Links::of(&view.division.event));
    let Shown { board, game: has_game, keeps, ruled } = sent.read()?;
    let due = view.state().and_then(|state| {
        let chosen =
            board.optional().ok()?.and_then(|board| Some((board, state.next_game(board)?)));
        Some(sheet::due(view, state.pair()?, chosen.or(state.due())?))
    });
    let ruled = ruled.ok().filter(|&id| view.ruling(id).is_some());
    let is_kept =
        (sent.failure.is_some() || keeps) && has_game && sheet::is_current(&sent, view.state());
    let typed: TypedResult = sent.read()?;
    let unsaved = typed.as_lines(&division.entrants).filter(|_| sent.failure.is_some() && !is_kept);
    let form = &if is_kept {
        sent
    } else {
        let kept = sent.without(|name| !["brief", "paper"].contains(&name));
        due.unwrap_or_default().overlaid(&kept)
    };
    let due_game = form.read::<Shown>()?.board.ok().and_then(|board| view.due_game(board));
    let is_begun = |due: &DueGame| due.recording.as_ref().is_some_and(Recording::is_begun);
    let record = due_game.as_ref().map(|due| (due.board, is_begun(due)));
    let items = in_reading_order(view).into_iter().map(|version| item_for(desk, view, version));
    let open = view.state().filter(|state| !state.status.is_over() && !state.suspended);
    let page = GamePage {
        desk,
        form,
        view: division,
        heading: MatchHeading::of(view),
        card: view.state().map(|state| Cards::new(division, links, Audience::Public).card(state)),
        sheet: Sheet::new(view, form, doubtful),
        fouls: due_game.and_then(|due| Fouls::of(view, due)),
        listed_fouls: fouls_shown::listed(desk, view),
        unsaved,
        teams: open.and_then(|state| state.pair()).filter(|_| division.facts.settings.has_teams()),
        items: items.collect(),
        record,
        ruled,
    };
    desk.show(form, &page)
}
