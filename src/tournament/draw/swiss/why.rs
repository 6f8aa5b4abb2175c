//! Why a Swiss round paired two entrants.

use serde::{Deserialize, Serialize};

/// The reason for a pairing, fixed when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    /// Each side's points then, doubled.
    pub halves: [u32; 2],
    pub cause: Cause,
    /// It is a rematch, or a second bye.
    pub repeat: bool,
}

/// Why the higher-ranked of a pair got this opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// It is the opponent that the order of the standings gives.
    Natural,
    /// That opponent would have been a rematch,
    Rematch,
    /// or left first moves less even,
    FirstMoves,
    /// or meant being paired up or down twice running,
    Float,
    /// or been of the same delegation,
    Delegation,
    /// or was needed elsewhere for one of these reasons.
    Others,
    ByHand,
}

impl Why {
    pub(in crate::tournament::draw) fn by_hand(repeat: bool) -> Why {
        Why { halves: [0; 2], cause: Cause::ByHand, repeat }
    }
}
