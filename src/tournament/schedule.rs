//! What tables and start times need to know of a match.

use super::Bracket;
use super::progress::{MatchState, MatchStatus};

/// A round of a division, which can have a start time and a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoundKey {
    pub stage: u32,
    pub bracket: Bracket,
    pub round: u32,
}

impl MatchState {
    /// While a game is due, or may be again as soon as a hold is lifted.
    pub fn keeps_its_table(&self) -> bool {
        let may_go_on = self.suspended || self.length.games > 1;
        self.due().is_some() || (self.status == MatchStatus::Held && may_go_on)
    }

    pub fn round_key(&self) -> RoundKey {
        RoundKey { stage: self.stage, bracket: self.drawn.bracket, round: self.drawn.round }
    }
}
