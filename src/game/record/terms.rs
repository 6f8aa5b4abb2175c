//! What a record is read under, inside an event.

use crate::game::{Owed, Position, Rules};

/// What a game of an event is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub set_up: Position,
    pub owed: Owed,
}

#[derive(Clone, Copy)]
pub(super) struct Required {
    pub terms: Terms,
    /// Whether `Pits`, `Penalty` and their like are dropped unread.
    pub ignores_house_tags: bool,
}
