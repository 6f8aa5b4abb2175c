//! The organiser's choices for a draw, and what can stand in its way.

use super::Bye;
use crate::tournament::EntrantId;
use crate::tournament::fit::Misfit;

/// The same plan on the same facts always gives the same draw, so it can be previewed.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The random seed by which to order unseeded entrants; without one they stay as registered.
    pub lots: Option<u32>,
    /// Whether to keep each delegation's entrants apart. Left out, it is as in the draw before.
    pub apart: Option<bool>,
    /// In the first draw, leave out those who have not checked in.
    pub present_only: bool,
    /// Pairs of entrants who then change places, in order.
    pub swaps: Vec<[EntrantId; 2]>,
    /// Swiss: who sits this round out.
    pub byes: Vec<(EntrantId, Bye)>,
    /// Swiss: pairings made by hand, South first.
    pub pairings: Vec<[EntrantId; 2]>,
    /// Swiss: whether those and the byes must name everyone. If not, the rest are paired as usual.
    pub wholly_by_hand: bool,
    /// Swiss: pair as if held games counted as they were entered.
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NothingToDraw,
    Unplayed(usize),
    Held(usize),
    /// An arbiter has suspended what depends on a protested game.
    Suspended,
    /// These are level, and only some of them can go on.
    TieAcrossCut(Vec<EntrantId>),
    /// The stage, from 1, cannot work for its field.
    Misfit(u32, Misfit),
    NotSwiss,
    NotInDraw(EntrantId),
    NamedTwice(EntrantId),
    LeftOut(EntrantId),
    /// A requested bye is the entrant's own, and cannot be swapped to another.
    SitsOut(EntrantId),
}
