//! One entrant's part in one round, which is what a tie-break is worked out from.

use super::{Bye, EntrantId, MatchId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub round: u32,
    /// A Swiss round that was missed without a bye has none.
    pub match_id: Option<MatchId>,
    pub opponent: Option<EntrantId>,
    pub kind: Kind,
    /// Points, doubled.
    pub halves: u32,
    pub board_halves: u32,
    /// Counters won and conceded in its games that have a full count.
    pub shells: [u32; 2],
    /// Whether a game was played and has no full count.
    pub uncounted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Played,
    /// A forfeit or a walkover, won or lost.
    Forfeit,
    Bye(Bye),
    /// A round robin's rest or a knockout's bye, which counts for nothing.
    Rest,
    /// A round robin's match with a leaver, which counts for neither.
    Annulled,
    Pending,
}

impl RoundResult {
    /// Won and conceded, if any game has a full count.
    pub(super) fn counted_shells(&self) -> Option<[i64; 2]> {
        (self.shells != [0, 0]).then(|| self.shells.map(i64::from))
    }
}
