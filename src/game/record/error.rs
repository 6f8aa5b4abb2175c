//! Why some text is not a record.

use crate::game::{BadPosition, Game};

/// Where reading stopped, and why. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// What was wrong there.
    pub reason: Unreadable,
}

/// What the reader could not accept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// There is neither a tag nor a move.
    Empty,
    /// The record is longer than 64 KiB.
    TooLong,
    /// The record has more than 5,000 moves.
    TooManyMoves,
    /// One record was expected, and another begins here.
    SecondRecord,
    /// A move of this game was expected, and this text was found.
    ExpectedMove(Game, String),
    /// A Sungka move was expected on a board with this many pits, not the usual seven, and this text was found.
    ExpectedPit(u8, String),
    /// A comment is not closed.
    OpenComment,
    /// A tag is not closed, or has no name.
    BadTag,
    /// A tag has a value that it cannot have.
    BadValue {
        /// The tag's name.
        tag: &'static str,
        /// The value found.
        found: String,
        /// The values that it can have.
        allowed: &'static str,
    },
    /// This tag is given twice with different values.
    Repeated(&'static str),
    /// A tag contradicts the rules that the game had to be played under.
    Contradicts {
        /// The tag's name.
        tag: &'static str,
        /// The value that those rules give it.
        expected: String,
    },
    /// A position is impossible.
    Position(BadPosition),
    /// A position does not belong to this game.
    OtherBoard(Game),
    /// The game is Sungka, but the moves name Katra's holes.
    KatraMoves,
    /// A position has other burnt pits than the set-up.
    OtherBurntPits,
    /// `&` stands somewhere other than inside the first turn of a Sungka game.
    MisplacedAmpersand,
}

/// A reason, with the byte at which it arose.
pub(super) type Misread = (usize, Unreadable);

/// A line and column, moved along by the text that is passed.
#[derive(Clone, Copy)]
pub(super) struct Place {
    line: usize,
    column: usize,
    after_return: bool,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1, after_return: false };

    pub fn pass(&mut self, mut bytes: &[u8]) {
        while let Some(at) = memchr::memchr2(b'\n', b'\r', bytes) {
            let is_counted = self.after_return && bytes[0] == b'\n';
            let line = self.line + usize::from(!is_counted);
            *self = Place { line, column: 1, after_return: bytes[at] == b'\r' };
            bytes = &bytes[at + 1..];
        }
        // These continue a UTF-8 character.
        self.column += bytes.iter().filter(|byte| !matches!(byte, 0x80..0xC0)).count();
        self.after_return &= bytes.is_empty();
    }

    /// The error for a fault at some byte of `text`, which begins at this place.
    pub fn error(mut self, text: &str, (offset, reason): Misread) -> ReadError {
        self.pass(&text.as_bytes()[..offset]);
        ReadError { line: self.line, column: self.column, reason }
    }
}
