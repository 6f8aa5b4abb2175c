//! Where and when a division's matches are played.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::division::view::is_due;
use crate::app::{Begun, Call, DivisionView, RoundTime};
use crate::text::{Message, t};
use crate::tournament::MatchId;
use crate::tournament::progress::{MatchState, Progress};

impl DivisionView {
    /// The matches that are at a table.
    pub fn calls(&self) -> &[Call] {
        &self.calls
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

    /// Each match whose recording would have no game to go on with.
    pub(in crate::app) fn recordings_stopped_by(
        &self,
        after: &Progress,
    ) -> Vec<(MatchId, Message)> {
        let stopped = self
            .recordings
            .iter()
            .filter(|one| !is_due(after, one.match_id, one.pair, (one.board, one.game)));
        let describe = |recording: &Begun| {
            let [one, other] = recording.pair.map(|id| self.display_name(id));
            let words = t("recording-of")
                .with("one", one)
                .with("other", other)
                .with("user", &recording.user_name);
            (recording.match_id, words.count(recording.taps))
        };
        stopped.map(describe).collect()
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
            started_at: self.recordings_of(match_id).next().map(|_| now),
        })
    }
}
