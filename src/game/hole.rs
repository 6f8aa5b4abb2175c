//! The names of a board's holes.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Side;

/// A hole as its owner names it. Numbers start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spot {
    /// A Sungka pit, in the order of sowing: 1 to 7 on the usual board.
    Pit(u8),
    /// A Sungka store.
    Store,
    /// A hole of Katra's back row, 1 to 8 from its owner's left.
    Back(u8),
    /// A hole of Katra's front row, 1 to 8 from its owner's left.
    Front(u8),
}

/// One hole of the board. It displays as in a record: `S6`, `Nf5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    /// Its owner.
    pub side: Side,
    /// Which of the owner's holes it is.
    pub spot: Spot,
}

/// A way round the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Written `ccw`.
    #[default]
    Counterclockwise,
    /// Written `cw`.
    Clockwise,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spot::Pit(number) => write!(f, "{number}"),
            Spot::Store => Ok(()),
            Spot::Back(number) => write!(f, "b{number}"),
            Spot::Front(number) => write!(f, "f{number}"),
        }
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.side.letter(), self.spot)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Direction::Counterclockwise => "ccw",
            Direction::Clockwise => "cw",
        })
    }
}
