//! Noting a foul from the result form, and striking one out.

use super::fouls_shown::player;
use super::sheet::GameFields;
use super::voiding::{ask_consent, consent};
use super::{game, sheet};
use crate::app::{FoulNoted, NewFoul};
use crate::text::Message;
use crate::tournament::{EntrantId, MatchId};
use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "scorer/losing_foul.html")]
struct LosingPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    id: MatchId,
    question: Message,
    is_recorded: bool,
}

/// It is sent by the result form, which comes back with all that was typed.
pub async fn note(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let (entrant, reason) = form.get("foul").split_once(':').unwrap_or_default();
    let noted = async {
        let new = NewFoul {
            entrant: EntrantId(entrant.parse().map_err(|_| Error::Conflict(t("foul-who")))?),
            reason: reason.into(),
            board: form.read::<GameFields>()?.board,
            key: form.optional("foul_key"),
            mark: form.optional("foul_mark").map(|mark| format!("{mark}-{entrant}")),
            may_lose: form.has("may_lose"),
        };
        Ok((new.entrant, results::note_foul(&desk.app, &desk.actor, id, &new).await?))
    };
    let noted = match noted.await {
        Ok(noted) => noted,
        Err(error) => return game::show(&desk, id, form.refused(error)?, None).await,
    };
    let view = &results::match_view(&desk.app, desk.as_official(Role::Scorer), id).await?;
    match noted {
        (entrant, FoulNoted::WouldLose) => {
            let board = form.number("board")?.unwrap_or(1);
            let question = t("foul-loses").with("name", player(view, board, entrant));
            let is_recorded =
                view.division.recordings_of(id).any(|recording| recording.board == board);
            let form = &form.with("may_lose", "yes");
            desk.show(form, &LosingPage { desk: &desk, form, id, question, is_recorded })
        }
        (_, FoulNoted::New(_, Some(receipt))) => Ok(sheet::saved(&desk, view, &form, *receipt)),
        _ if sheet::has_typing(&form) => {
            game::show(&desk, id, form.with("keeps", "yes"), None).await
        }
        (_, noted) => {
            let notice = if let FoulNoted::Repeated(_) = noted {
                t("foul-repeated")
            } else {
                t("foul-noted")
            };
            let paper = if form.has("paper") { "&paper=yes" } else { "" };
            let board = form.number::<u32>("board")?.unwrap_or(1);
            Ok(done(format!("{}?board={board}{paper}", paths::DESK_MATCH.at(id)), notice))
        }
    }
}

pub async fn strike(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let struck = async {
        results::strike_foul(&desk.app, &desk.actor, id, form.field("strike")?, &consent(&form))
            .await
    };
    match struck.await {
        Ok(()) => Ok(done(paths::DESK_MATCH.at(id), t("foul-struck"))),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::STRIKE_FOUL.at(id), paths::DESK_MATCH.at(id))
        }
        Err(error) => game::show(&desk, id, form.refused(error)?, None).await,
    }
}
