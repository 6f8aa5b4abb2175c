//! Where and when a division's matches are played.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::{Call, DivisionView, Draft, RoundTime};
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
        self.drafts.iter().filter(|draft| draft.is_begun()).map(|draft| draft.match_id)
    }

    pub fn call_of(&self, id: MatchId) -> Option<&Call> {
        self.calls.iter().find(|call| call.match_id == id)
    }

    pub fn drafts_of(&self, id: MatchId) -> impl Iterator<Item = &Draft> {
        self.drafts.iter().filter(move |draft| draft.match_id == id && draft.is_begun())
    }

    /// Each match whose recording would have no game to go on with.
    pub(in crate::app) fn recordings_stopped_by(
        &self,
        after: &Progress,
    ) -> Vec<(MatchId, Message)> {
        let stopped = self.drafts.iter().filter(|draft| draft.is_begun() && !is_due(draft, after));
        let describe = |draft: &Draft| {
            let [one, other] = draft.pair.map(|id| self.call(id));
            let words = t("recording-of")
                .with("one", one)
                .with("other", other)
                .with("user", &draft.user_name);
            (draft.match_id, words.count(draft.tape.taps.len()))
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
            started_at: self.drafts_of(match_id).next().map(|_| now),
        })
    }
}

/// Whether the game that a draft is of is the one to be played now.
pub(in crate::app) fn is_due(draft: &Draft, progress: &Progress) -> bool {
    progress.get(draft.match_id).is_some_and(|state| {
        state.pair() == Some(draft.pair) && state.next_game(draft.board) == Some(draft.game)
    })
}
