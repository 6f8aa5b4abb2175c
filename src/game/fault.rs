//! Why a move cannot be played.

use super::{Direction, Hole, Side};

/// The first move of a record that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The move's number, from 1 in the order written; or the number a missing move would have.
    pub at_move: usize,
    /// The turn that it belongs to, from 1.
    pub turn: usize,
    /// Whether that is the simultaneous turn, of which the replay then keeps nothing.
    pub simultaneous: bool,
    /// What is wrong.
    pub reason: Illegal,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The hole is empty.
    Empty(Hole),
    /// The pit is burnt.
    Burnt(Hole),
    /// The move is written for this hole, but its owner's opponent is to move.
    WrongSide(Hole),
    /// This side's first Katra move names no direction.
    NoDirection(Side),
    /// This side must keep the direction given here, which it chose earlier.
    WrongDirection(Side, Direction),
    /// The game had already ended.
    GameOver,
    /// This side is owed a move in the simultaneous turn, and none is written.
    TooFewMoves(Side),
    /// This side had finished the simultaneous turn, and another move is written.
    TooManyMoves(Side),
    /// Sowing from this hole passes 10,000 laps.
    Endless(Hole),
}

impl Illegal {
    /// The hole that the move tried to lift, where the fault lies with it.
    pub fn hole(self) -> Option<Hole> {
        match self {
            Illegal::Empty(hole)
            | Illegal::Burnt(hole)
            | Illegal::WrongSide(hole)
            | Illegal::Endless(hole) => Some(hole),
            Illegal::NoDirection(_)
            | Illegal::WrongDirection(..)
            | Illegal::GameOver
            | Illegal::TooFewMoves(_)
            | Illegal::TooManyMoves(_) => None,
        }
    }
}
