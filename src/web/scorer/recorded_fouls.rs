//! The fouls of a game that is being recorded. The phone sends its own until it sees them here.

use axum::Json;
use axum::response::IntoResponse;
use serde::Serialize;

use crate::app::{DueGame, FoulNoted, NewFoul, VoidLater};
use crate::web::desk::prelude::*;
use crate::web::http::failure::Failure;

const MOST_AT_ONCE: usize = 50;

/// What the server has.
#[derive(Default, Serialize)]
pub struct KeptFouls {
    /// Of the match's first entrant and its second.
    counts: [u32; 2],
    /// The mark of each that a phone has sent, and whether it stands.
    marks: Vec<(String, bool)>,
    /// Where to go, once a foul has lost the game.
    leave: Option<String>,
    /// The mark of each that was refused, and why.
    refusals: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Sent {
    mark: String,
    /// 0 for the match's first entrant.
    player: usize,
    reason: String,
    may_lose: bool,
    is_taken_back: bool,
}

#[derive(Deserialize)]
struct SyncFields {
    key: String,
    /// Each [`Sent`], as JSON.
    fouls: String,
}

impl KeptFouls {
    pub fn of(view: &MatchView, due: Option<&DueGame>) -> KeptFouls {
        let marks = view.fouls.iter().filter_map(|one| Some((one.mark.clone()?, !one.is_struck)));
        KeptFouls {
            counts: due.map_or([0; 2], |due| view.division.facts.fouls_in(due.playing(false))),
            marks: marks.collect(),
            ..KeptFouls::default()
        }
    }
}

pub async fn sync(Id((id, board)): Id<(MatchId, u32)>, Posted(desk, form): Posted) -> Reply {
    let read = || desk.match_view(Role::Scorer, id);
    let before = read().await?;
    let SyncFields { key, fouls } = form.read()?;
    let all: Vec<Sent> =
        serde_json::from_str(&fouls).map_err(|_| Error::invalid("fouls", t("error-cut-off")))?;
    let (mut leave, mut refusals) = (None, Vec::new());
    for sent in all.iter().take(MOST_AT_ONCE) {
        match take(&desk, &before, (board, &key), sent).await {
            Ok(Some(FoulNoted::New(_, Some(_)))) => leave = Some(paths::DESK_MATCH.at(id)),
            Ok(_) => {}
            Err(error) => {
                refusals.push((sent.mark.clone(), Failure::from(error).message.to_string()))
            }
        }
    }
    let view = if all.is_empty() { before } else { read().await? };
    let due = view.due_game(board).filter(|due| due.key == key);
    Ok(Json(KeptFouls { leave, refusals, ..KeptFouls::of(&view, due.as_ref()) }).into_response())
}

async fn take(
    desk: &Desk,
    view: &MatchView,
    (board, key): (u32, &str),
    sent: &Sent,
) -> Result<Option<FoulNoted>> {
    if sent.is_taken_back {
        if let Some(known) = view.fouls.iter().find(|one| one.mark.as_ref() == Some(&sent.mark)) {
            results::strike_foul(&desk.actor, view.id, known.foul.id, &VoidLater::No).await?;
        }
        return Ok(None);
    }
    let entrant = view.pair().and_then(|pair| pair.get(sent.player).copied());
    let new = NewFoul {
        entrant: entrant.ok_or(Error::Conflict(t("foul-not-due")))?,
        reason: sent.reason.clone(),
        board: Some(board),
        key: Some(key.into()),
        mark: Some(sent.mark.clone()),
        may_lose: sent.may_lose,
    };
    results::note_foul(&desk.actor, view.id, &new).await.map(Some)
}
