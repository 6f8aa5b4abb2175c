//! One entrant's row in a table.

use super::card::Card;
use super::working::Working;
use crate::tournament::{EntrantId, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// The entrant's place, within their group if they have one. In a knockout, until it is
    /// settled, the best that they can still reach. A disqualified or annulled entrant has none.
    pub rank: Option<u32>,
    pub settled: bool,
    /// From 1. A stage without groups is one group.
    pub group: u32,
    pub card: Card,
    /// The points taken away, doubled.
    pub penalty: u32,
    /// One for each of the stage's tie-breaks, in order.
    pub workings: Vec<Working>,
    /// What last separated them from others on the same points.
    pub decider: Option<Decider>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    TieBreak(TieBreak),
    PlayOff,
    /// Lots drawn, with this random seed, once the tie-breaks had failed.
    Lots(u32),
}

impl Standing {
    /// Points after any penalty, doubled.
    pub fn halves(&self) -> i64 {
        i64::from(self.card.halves()) - i64::from(self.penalty)
    }

    pub fn points(&self) -> f64 {
        self.halves() as f64 / 2.0
    }
}
