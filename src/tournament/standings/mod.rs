//! Who is placed where.

mod knockout;

use super::progress::Progress;
use super::{EntrantId, Facts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// The entrant's place; until it is settled, the best that they can still reach.
    pub rank: u32,
    pub settled: bool,
    /// Points, doubled so that a draw is a whole number.
    pub halves: u32,
    pub won: u32,
    pub lost: u32,
}

/// The division's places, best first. There are none before the draw.
pub fn standings(facts: &Facts, progress: &Progress) -> Vec<Standing> {
    let draw = facts.draws.first();
    draw.map(|draw| knockout::standings(&draw.seeds, &progress.matches)).unwrap_or_default()
}

/// The winner of a finished division. A final that both forfeit leaves none.
pub fn champion(standings: &[Standing]) -> Option<EntrantId> {
    standings.first().filter(|first| first.settled && first.rank == 1).map(|first| first.entrant)
}
