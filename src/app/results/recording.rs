//! Keeping the taps of a game that is being recorded.

use serde::Deserialize;

use crate::app::prelude::*;
use crate::app::results::match_view::match_view;
use crate::app::tables::calling::return_to_table;
use crate::app::{DueGame, MatchView, Recording};
use crate::game::tap_log::{MAX_TAPS, TapLog};
use crate::store::{calls, recordings};

/// All that a phone has, sent afresh each time, so that no request need arrive and any may come twice.
pub struct Taps {
    pub board: u32,
    /// The [`DueGame::key`] of the game that they are of.
    pub key: String,
    pub phone: String,
    pub counter: u32,
    pub tap_log: TapLog,
    pub take_over: Option<TakeOver>,
}

/// Which taps to go on from, when another phone has the game.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TakeOver {
    /// Those that are stored at that moment, which may be more than this phone has seen.
    Theirs,
    Own,
}

pub struct Synced {
    pub view: MatchView,
    pub due_game: DueGame,
    /// What is stored now, which may be another phone's.
    pub recording: Recording,
}

pub async fn keep_taps(actor: &Actor, id: MatchId, sent: Taps) -> Result<Synced> {
    if sent.tap_log.taps.len() > MAX_TAPS || sent.phone.len() > 64 {
        return Err(Error::invalid("tape", t("taps-limit").with("limit", MAX_TAPS)));
    }
    let reader = Reader::Official(actor, Role::Scorer);
    // A phone also asks just to see whether it still has the game, which needs no write.
    let view = match_view(&actor.app, reader, id).await?;
    let due_game = due_game_for(&view, &sent)?;
    if let Some(recording) = due_game.recording.clone().filter(|stored| !sent.replaces(stored)) {
        return Ok(Synced { view, due_game, recording });
    }

    let (mut change, division) = actor.change_division(Role::Scorer, id).await?;
    let view = MatchView::load(&mut change.db, reader, division, id).await?;
    let due_game = due_game_for(&view, &sent)?;
    if let Some(recording) = due_game.recording.clone().filter(|stored| !sent.replaces(stored)) {
        return Ok(Synced { view, due_game, recording });
    }
    let DueGame { board, game, pair, .. } = &due_game;
    let Taps { phone, counter, tap_log, take_over, .. } = sent;
    let (counter, tap_log) =
        match due_game.recording.as_ref().filter(|stored| stored.phone != phone) {
            Some(stored) if take_over == Some(TakeOver::Theirs) => {
                (counter.saturating_add(1), stored.tap_log.clone())
            }
            _ => (counter, tap_log),
        };
    let recording = Recording {
        match_id: id,
        board: *board,
        game: *game,
        pair: *pair,
        counter,
        phone,
        user_name: actor.name.clone(),
        tap_log,
    };
    recordings::save(&mut change.db, &recording, actor.id).await?;
    // Beginning or discarding a recording shows on the event's pages, and changes who is busy.
    if due_game.recording.as_ref().is_some_and(Recording::is_begun) != recording.is_begun() {
        let started_at = recording.is_begun().then_some(change.now);
        recordings::set_start(&mut change.db, &recording, started_at).await?;
        if recording.is_begun() {
            // The desk may have moved the match while this phone had no connection.
            if let Some(table) = actor.table(change.event) {
                return_to_table(&mut change, id, table).await?;
            }
            calls::start(&mut change.db, id, change.now).await?;
        }
        change.commit(FollowUp::Calls).await?;
        let view = match_view(&actor.app, reader, id).await?;
        return Ok(Synced { view, due_game, recording });
    }
    change.commit(FollowUp::Watchers(id)).await?;
    Ok(Synced { view, due_game, recording })
}

impl Taps {
    fn replaces(&self, stored: &Recording) -> bool {
        if stored.phone == self.phone {
            self.counter > stored.counter
        } else {
            self.take_over.is_some()
        }
    }
}

fn due_game_for(view: &MatchView, sent: &Taps) -> Result<DueGame> {
    let is_suspended = view.state().is_some_and(|state| state.suspended);
    let gone = if is_suspended { t("match-is-suspended") } else { t("taps-not-due") };
    view.due_game(sent.board)
        .filter(|due_game| due_game.key == sent.key)
        .ok_or(Error::Conflict(gone))
}

/// A hash of the taps, which shows whether they have changed since a summary was made.
pub fn recording_mark(tap_log: &TapLog) -> String {
    crate::app::secrets::hash(&serde_json::json!(tap_log).to_string())
}
