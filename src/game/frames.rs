//! A replay as a sequence of boards, for display.

use super::record::Item;
use super::replay::Cursor;
use super::step::Action;
use super::{Position, Record, Side, Step};

/// The board after one action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// What was done.
    pub action: Action,
    /// Its lifts, drops and captures, in order.
    pub steps: Vec<Step>,
    /// The board afterwards.
    pub position: Position,
    /// How many moves have been played so far.
    pub moves: usize,
    /// How many turns have begun so far.
    pub turn: usize,
    /// Who must move next, unless the rules leave that open or the game is over.
    pub next: Option<Side>,
    /// The comments written in or after the action.
    pub comments: Vec<String>,
}

/// The frames of a record's legal part, made as they are asked for.
pub struct Frames<'a> {
    cursor: Cursor<'a>,
    started: bool,
}

impl Record {
    /// The set-up, then a frame for each legal move and each set position.
    pub fn frames(&self) -> Frames<'_> {
        Frames { cursor: Cursor::new(self), started: false }
    }
}

impl Iterator for Frames<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let before = self.cursor.rest;
        let mut steps = Vec::new();
        let action = if std::mem::replace(&mut self.started, true) {
            self.cursor.advance(&mut steps)?
        } else {
            Action::SetUp
        };
        let following = self.cursor.rest.iter().take_while(|item| item.as_comment().is_some());
        self.cursor.rest = &self.cursor.rest[following.count()..];
        let passed = &before[..before.len() - self.cursor.rest.len()];
        Some(Frame {
            action,
            steps,
            position: self.cursor.play.position(),
            moves: self.cursor.moves,
            turn: self.cursor.turn,
            next: self.cursor.play.next(),
            comments: passed.iter().filter_map(Item::as_comment).map(String::from).collect(),
        })
    }
}
