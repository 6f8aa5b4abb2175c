//! Game records: the text in which moves are written down.

mod claim;
mod error;
mod file;
mod house_tags;
mod moves;
mod read;
mod records;
mod tags;
mod terms;
mod values;
mod write;

pub use claim::Claim;
pub use error::{ReadError, Unreadable};
pub use house_tags::PENALTY;
pub use records::Records;
pub(crate) use records::Unread;
pub use terms::Terms;

use super::{Direction, Game, Opening, Owed, Position, Rules, Side, Spot};

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_MOVES: usize = 5_000;

/// One game as it was written down, legal or not.
///
/// It parses from text as people type it, and displays in the clean form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: Rules,
    pub(crate) set_up: Position,
    pub(crate) owed: Owed,
    pub(crate) time_called: bool,
    pub(crate) claim: Option<Claim>,
    /// The tags that have no bearing on the replay.
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Move),
    Position(Position),
    Comment(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The letter of the turn that it is written in, if any.
    pub side: Option<Side>,
    pub spot: Spot,
    pub direction: Option<Direction>,
    pub join: Join,
}

/// How a move is attached to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    NewTurn,
    Hyphen,
    /// It begins the second half of the simultaneous turn.
    Ampersand,
}

/// A simultaneous turn's moves: where its second half begins, and whose the first is. One letter settles both.
pub(crate) fn split_halves(turn: &[Item]) -> (Vec<Move>, usize, Side) {
    let moves: Vec<Move> = turn.iter().filter_map(Item::as_move).copied().collect();
    let split = moves.iter().position(|written| written.join == Join::Ampersand).unwrap_or(0);
    let first = moves[0].side.or(moves[split].side.map(Side::other)).unwrap_or(Side::South);
    (moves, split, first)
}

impl Item {
    pub fn as_move(&self) -> Option<&Move> {
        if let Item::Move(written) = self { Some(written) } else { None }
    }

    pub fn as_move_mut(&mut self) -> Option<&mut Move> {
        if let Item::Move(written) = self { Some(written) } else { None }
    }

    pub fn as_comment(&self) -> Option<&str> {
        if let Item::Comment(text) = self { Some(text) } else { None }
    }
}

impl Record {
    /// The game that is recorded.
    pub fn game(&self) -> Game {
        self.rules.game
    }

    /// The result that the record claims, if any.
    pub fn claim(&self) -> Option<Claim> {
        self.claim
    }

    /// The value of a descriptive tag such as `South` or `Event`, by its name in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub(crate) fn empty(rules: Rules, set_up: Position) -> Record {
        let (owed, tags, items) = Default::default();
        Record { rules, set_up, owed, time_called: false, claim: None, tags, items }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &Move> {
        self.items.iter().filter_map(Item::as_move)
    }

    /// The items from the first move to the last move of a turn written with `&`.
    pub(crate) fn simultaneous_turn(&self) -> Option<&[Item]> {
        let start = self.items.iter().position(|item| item.as_move().is_some())?;
        let mut end = start;
        let mut joined = false;
        for (index, item) in self.items.iter().enumerate().skip(start + 1) {
            match item {
                Item::Comment(_) => {}
                Item::Move(written) if written.join != Join::NewTurn => {
                    joined |= written.join == Join::Ampersand;
                    end = index;
                }
                Item::Move(_) | Item::Position(_) => break,
            }
        }
        joined.then(|| &self.items[start..=end])
    }

    /// How the game was opened. A position before the first move stands for a raced opening.
    pub(crate) fn opening(&self) -> Option<Opening> {
        let first = self.items.iter().find(|item| item.as_comment().is_none())?;
        let together = first.as_move().is_none() || self.simultaneous_turn().is_some();
        let simultaneous = together && self.game().can_open_together();
        Some(if simultaneous { Opening::Simultaneous } else { Opening::Alternating })
    }

    /// The record less its comments and descriptive tags, which may name people.
    pub(crate) fn bare(&self) -> Record {
        let items = self.items.iter().filter(|item| item.as_comment().is_none());
        Record { tags: Vec::new(), items: items.cloned().collect(), ..*self }
    }
}
