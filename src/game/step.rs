//! What the hands do during a move.

use super::{Hole, Side};

/// One motion of a hand. Applying a frame's steps to the board before it gives the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A player takes everything in a hole into their hand.
    Lift {
        /// Whose hand.
        by: Side,
        /// The hole that is emptied.
        hole: Hole,
        /// How many counters it held.
        count: u8,
    },
    /// A player drops one counter.
    Drop {
        /// Whose hand.
        by: Side,
        /// Where it falls.
        hole: Hole,
    },
    /// Captured counters move from one hole to another.
    Capture {
        /// The hole that is emptied.
        from: Hole,
        /// The capturer's hole that receives them.
        to: Hole,
        /// How many.
        count: u8,
    },
    /// A beat of a simultaneous turn begins. The drops up to the next beat happen together.
    Beat,
    /// An empty row ends the game. The captures that follow take each row to its owner's store.
    Finish,
}

/// Hears each step. `()` hears nothing and costs nothing.
pub trait Observer {
    fn see(&mut self, step: Step);
}

impl Observer for () {
    fn see(&mut self, _: Step) {}
}

impl Observer for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}

/// What leads from one frame to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The board is set up. Every replay starts with this.
    SetUp,
    /// One player lifts this hole.
    Move(Hole),
    /// Both play the simultaneous turn, lifting these holes, given in the order written.
    Together(Vec<Hole>),
    /// The record sets the board, which leaves a gap in the proof.
    SetPosition,
}
