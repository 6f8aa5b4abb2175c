//! Where and when a division's matches are played.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::{Begun, Call, RoundTime, RoundTimes};
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::{EntrantId, MatchId};

#[derive(Clone, Debug)]
pub struct DivisionTables {
    pub times: Arc<RoundTimes>,
    /// The matches that are at a table.
    pub calls: Vec<Call>,
    /// The games that are being recorded.
    pub(in crate::app) recordings: Vec<Begun>,
}

impl DivisionTables {
    pub(super) fn empty(times: Arc<RoundTimes>) -> DivisionTables {
        DivisionTables { times, calls: Vec::new(), recordings: Vec::new() }
    }

    /// Each match of which a game is being recorded.
    pub fn being_recorded(&self) -> impl Iterator<Item = MatchId> {
        self.recordings.iter().map(|recording| recording.match_id)
    }

    pub fn call_of(&self, id: MatchId) -> Option<&Call> {
        self.calls.iter().find(|call| call.match_id == id)
    }

    pub fn recordings_of(&self, id: MatchId) -> impl Iterator<Item = &Begun> {
        self.recordings.iter().filter(move |recording| recording.match_id == id)
    }

    pub fn is_recorded(&self, id: MatchId) -> bool {
        self.recordings_of(id).next().is_some()
    }

    pub fn time_of(&self, state: &MatchState) -> RoundTime {
        self.times.get(&state.round_key()).copied().unwrap_or_default()
    }

    /// When time is to be called. The limit runs from the start of play at the match's table.
    pub fn deadline(&self, state: &MatchState) -> Option<DateTime<Utc>> {
        let time = self.time_of(state);
        let started = self.call_of(state.drawn.id)?.started_at?;
        started.checked_add_signed(TimeDelta::minutes(time.minutes?.into()))
    }

    pub(in crate::app) fn new_call(
        &self,
        state: &MatchState,
        table: u32,
        now: DateTime<Utc>,
    ) -> Option<Call> {
        let (match_id, pair) = (state.drawn.id, state.pair()?);
        Some(Call {
            match_id,
            table,
            pair,
            called_at: now,
            started_at: self.is_recorded(match_id).then_some(now),
        })
    }
}

/// Whether a recording of this game, between this pair, is of the one to be played now.
pub(in crate::app) fn is_due(
    progress: &Progress,
    id: MatchId,
    pair: [EntrantId; 2],
    (board, game): (u32, u32),
) -> bool {
    progress
        .get(id)
        .is_some_and(|state| state.pair() == Some(pair) && state.next_game(board) == Some(game))
}
