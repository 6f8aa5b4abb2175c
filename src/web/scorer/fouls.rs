//! Noting a foul from the result form, and striking one out.

use super::fouls_shown::player;
use super::sheet::GameFields;
use super::typed_result::TypedResult;
use super::voiding::{ask_consent, consent};
use super::{game, sheet};
use crate::app::{FoulNoted, NewFoul};
use crate::tournament::FoulId;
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

#[derive(Deserialize)]
struct FoulFields {
    /// Whose it is and why, such as `12:Touched the shells`.
    foul: String,
    foul_key: Option<String>,
    foul_mark: Option<String>,
    may_lose: bool,
    paper: bool,
}

/// It is sent by the result form, which comes back with all that was typed.
pub async fn note(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let FoulFields { foul, foul_key, foul_mark, may_lose, paper } = form.read()?;
    let (entrant, reason) = foul.split_once(':').unwrap_or_default();
    let noted = async {
        let new = NewFoul {
            entrant: EntrantId(entrant.parse().map_err(|_| Error::Conflict(t("foul-who")))?),
            reason: reason.into(),
            board: form.read::<GameFields>()?.board,
            key: foul_key,
            mark: foul_mark.map(|mark| format!("{mark}-{entrant}")),
            may_lose,
        };
        Ok((results::note_foul(&desk.actor, id, &new).await?, new))
    };
    let (noted, new) = match noted.await {
        Ok(noted) => noted,
        Err(error) => return game::show(&desk, id, form.refused(error)?, None).await,
    };
    let view = &desk.match_view(Role::Scorer, id).await?;
    let board = new.board.unwrap_or(1);
    match noted {
        FoulNoted::WouldLose => {
            let question = t("foul-loses").with("name", player(view, board, new.entrant));
            let is_recorded =
                view.division.tables.recordings_of(id).any(|recording| recording.board == board);
            let form = &form.with("may_lose", "yes");
            desk.show(form, &LosingPage { desk: &desk, form, id, question, is_recorded })
        }
        FoulNoted::New(_, Some(receipt)) => Ok(sheet::saved(&desk, view, &form, *receipt)),
        _ if form.read::<TypedResult>()?.has_any() => {
            game::show(&desk, id, form.with("keeps", "yes"), None).await
        }
        FoulNoted::New(_, None) | FoulNoted::Repeated(_) => {
            let is_repeated = matches!(noted, FoulNoted::Repeated(_));
            let notice = if is_repeated { t("foul-repeated") } else { t("foul-noted") };
            let paper = if paper { "&paper=yes" } else { "" };
            Ok(done(format!("{}?board={board}{paper}", paths::DESK_MATCH.at(id)), notice))
        }
    }
}

#[derive(Deserialize)]
struct Striking {
    strike: FoulId,
}

pub async fn strike(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let struck = async {
        let Striking { strike } = form.read()?;
        results::strike_foul(&desk.actor, id, strike, &consent(&form)).await
    };
    match struck.await {
        Ok(()) => Ok(done(paths::DESK_MATCH.at(id), t("foul-struck"))),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::STRIKE_FOUL.at(id), paths::DESK_MATCH.at(id))
        }
        Err(error) => game::show(&desk, id, form.refused(error)?, None).await,
    }
}
