//! One submitted result of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntrantId, EntryId, Fouled, MatchId, MemberId, Playing};
use crate::game::{Outcome, Score, Verdict};

/// The board of an entry that settles a team match as a whole, as a forfeit can.
pub const WHOLE_MATCH: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub action: Action,
    /// Who sat South and North. The entry belongs to these two, and never passes to others.
    pub seats: [EntrantId; 2],
    /// In a team match, who played for each of them.
    pub members: [Option<MemberId>; 2],
    pub status: Status,
    /// While it is held only for a second official: the status that confirming gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pending: Option<Status>,
    pub report: Report,
    /// Set if this version is an arbiter's ruling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}

/// What an arbiter decided about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Stands,
    Corrected,
    /// The entry is void, and the game is played again from this move. Move 1 is the start.
    Replayed {
        from_move: usize,
    },
    Forfeited,
}

/// What a version of an entry does to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Enter,
    Correct,
    /// A second official agrees with it.
    Confirm,
    /// An arbiter gives the game its result.
    Rule,
    /// The game has no result again. The rest of this version repeats the one it voids.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Counted,
    /// It counts, but fails its replay.
    Flagged,
    /// Nobody advances on it.
    Held,
}

/// What happened in a game, and what its record proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    /// `None` when both forfeit, or when a held game names no winner.
    pub outcome: Option<Outcome>,
    /// The count, which may be a partial one.
    pub score: Option<Score>,
    pub verdict: Option<Verdict>,
    /// How many positions the record sets, and how many of those after the first move.
    pub gaps: usize,
    pub late_gaps: usize,
    /// Set if shells were owed for fouls. `score` has them paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fouled: Option<Fouled>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Played,
    Forfeit,
    Resignation,
    Disqualification,
    /// The foul that loses the game.
    Fouls,
}

impl Ending {
    /// Whether it loses the whole match, and not just one game of it.
    pub fn ends_match(self) -> bool {
        matches!(self, Ending::Forfeit | Ending::Disqualification)
    }
}

impl Report {
    /// Whether the record proves the result, with no gap after the opening.
    pub fn is_proven(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_proof) && self.late_gaps == 0
    }

    /// The count as it is entered, before any shells for fouls are paid.
    pub fn on_board(&self) -> Option<Score> {
        self.fouled.map_or(self.score, |fouled| fouled.on_board)
    }

    /// A result with no count and no record.
    pub fn bare(ending: Ending, outcome: Option<Outcome>) -> Report {
        Report { ending, outcome, score: None, verdict: None, gaps: 0, late_gaps: 0, fouled: None }
    }
}

impl Entry {
    pub fn playing(&self) -> Playing {
        Playing { match_id: self.match_id, board: self.board, game: self.game, seats: self.seats }
    }

    pub fn winner(&self) -> Option<EntrantId> {
        Some(self.seats[self.report.outcome?.winner()?])
    }

    /// Whether this version leaves nothing to protest against: it is a ruling or a voiding.
    pub fn ends_protests(&self) -> bool {
        matches!(self.action, Action::Rule | Action::Void)
    }

    pub fn is_same_game(&self, other: &Entry) -> bool {
        (self.match_id, self.board, self.game) == (other.match_id, other.board, other.game)
    }

    /// Whether it was played by these two, in either seat.
    pub fn is_between(&self, [one, other]: [EntrantId; 2]) -> bool {
        self.seats == [one, other] || self.seats == [other, one]
    }

    /// The count, in the order of `pair`, if it totals all the counters.
    pub fn full_count(&self, pair: [EntrantId; 2], total: u16) -> Option<Score> {
        self.count(pair).filter(|count| count[0] + count[1] == total)
    }

    /// The count, in the order of `pair`, if one was entered.
    pub fn count(&self, pair: [EntrantId; 2]) -> Option<Score> {
        Some([self.score_of(pair[0])?, self.score_of(pair[1])?])
    }

    /// This entrant's count, if one was entered.
    pub fn score_of(&self, entrant: EntrantId) -> Option<u16> {
        Some(self.report.score?[usize::from(self.seats[0] != entrant)])
    }
}
