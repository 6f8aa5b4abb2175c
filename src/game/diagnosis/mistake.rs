//! The kinds of mistake that can explain a faulty record.

use crate::game::record::Move;
use crate::game::{Hole, Play, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The moves are right, and the claim is not.
    Miscount,
    ScoresSwapped,
    SidesSwapped,
    /// One side's holes, or with `None` both sides', were numbered backwards.
    WrongEnd(Option<Side>),
    /// The game was played under these rules.
    HouseRule(Rules),
    /// The first two turns were one simultaneous turn, and the `&` was left out.
    InStep,
    /// The simultaneous turn was raced, and not played in step.
    Raced,
    /// A turn was given the other side's letter.
    WrongSide,
    MissingMove(Move),
    WrongPit {
        written: Move,
        played: Move,
    },
    ExtraMove(Move),
    /// The move from this hole was sown wrongly on the board.
    Missown(Hole, Slip),
}

/// Where in the record as written a mistake lies. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub at_move: usize,
    pub turn: usize,
}

impl Mistake {
    /// Its name in `verify --json`.
    pub fn kind(self) -> &'static str {
        match self {
            Mistake::Miscount => "miscount",
            Mistake::ScoresSwapped => "scores-swapped",
            Mistake::SidesSwapped => "sides-swapped",
            Mistake::WrongEnd(_) => "wrong-end",
            Mistake::HouseRule(_) => "house-rule",
            Mistake::InStep => "in-step",
            Mistake::Raced => "raced",
            Mistake::WrongSide => "wrong-side",
            Mistake::MissingMove(_) => "missing-move",
            Mistake::WrongPit { .. } => "wrong-pit",
            Mistake::ExtraMove(_) => "extra-move",
            Mistake::Missown(..) => "missown",
        }
    }

    /// Whether the board went wrong, so that only a set position can mend the record.
    pub fn is_on_board(self) -> bool {
        matches!(self, Mistake::Missown(..) | Mistake::Raced)
    }

    /// The more ways there are to make a kind of mistake, the more often one fits by chance.
    pub(super) fn rank(self) -> u8 {
        match self {
            Mistake::Miscount | Mistake::HouseRule(_) => 0,
            Mistake::MissingMove(_) => 2,
            Mistake::WrongPit { .. } => 3,
            Mistake::ExtraMove(_) => 4,
            Mistake::Missown(..) => 5,
            Mistake::Raced => 6,
            Mistake::ScoresSwapped
            | Mistake::SidesSwapped
            | Mistake::WrongEnd(_)
            | Mistake::InStep
            | Mistake::WrongSide => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    Skipped,
    GotTwo,
    /// A shell stayed in the pit that was lifted.
    LeftBehind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    pub hole: Hole,
    /// From 1.
    pub lap: usize,
}

/// A guess, with all that is needed to mend the record by it.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub mistake: Mistake,
    pub place: Option<Place>,
    /// Where it applies among the record's items, not counting comments.
    pub item: usize,
    pub boards: [Play; 2],
}
