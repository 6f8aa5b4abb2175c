//! The two sides of a board, and how a game can end between them.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players. A side indexes any pair, South first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Written `S`.
    South,
    /// Written `N`.
    North,
}

impl Side {
    /// South, then North.
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    /// The opponent.
    pub fn other(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    pub(crate) fn letter(self) -> char {
        ['S', 'N'][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Counters held, South first.
pub type Score = [u16; 2];

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// South won.
    South,
    /// North won.
    North,
    /// Neither did.
    Draw,
}

impl Outcome {
    /// The outcome of a final count.
    pub fn of([south, north]: Score) -> Outcome {
        match south.cmp(&north) {
            Ordering::Greater => Outcome::South,
            Ordering::Less => Outcome::North,
            Ordering::Equal => Outcome::Draw,
        }
    }

    /// The winning side, unless the game was drawn.
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::South => Some(Side::South),
            Outcome::North => Some(Side::North),
            Outcome::Draw => None,
        }
    }

    /// Whether this can still be the outcome when each side is sure of `held` out of `total`.
    pub(crate) fn is_reachable(self, held: Score, total: u16) -> bool {
        let half = total / 2;
        match self.winner() {
            Some(side) => held[side.other()] < half,
            None => held.iter().all(|&count| count <= half),
        }
    }

    /// The outcome whoever gets the rest of `total`, if there is only one.
    pub(crate) fn certain(held: Score, total: u16) -> Option<Outcome> {
        let full = held[0].saturating_add(held[1]) == total;
        (full || held.iter().any(|&count| count > total / 2)).then(|| Outcome::of(held))
    }
}
