//! Shells that are owed for fouls.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Score, Side};

/// What each side owes, South first. It displays as in a `Penalty` tag: `S3 N1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed(pub [u16; 2]);

impl Owed {
    pub fn is_nothing(self) -> bool {
        self.0 == [0; 2]
    }

    /// Who pays out of this count, and how many: the difference, but never more than they have.
    pub fn payment(self, count: Score) -> (Side, u16) {
        let [south, north] = self.0;
        let payer = if south >= north { Side::South } else { Side::North };
        (payer, south.abs_diff(north).min(count[payer]))
    }

    /// The count that stands, from the one on the board.
    pub fn paid(self, mut count: Score) -> Score {
        let (payer, amount) = self.payment(count);
        count[payer] -= amount;
        count[payer.other()] = count[payer.other()].saturating_add(amount);
        count
    }

    /// A count on the board that gives this one.
    pub fn unpaid(self, count: Score) -> Score {
        Owed([self.0[1], self.0[0]]).paid(count)
    }

    /// `None` unless it is sides, each with a number. Those of one side add up.
    pub(super) fn parse(text: &str) -> Option<Owed> {
        let (mut owed, mut rest) = ([None; 2], text.trim());
        while let Some(letter) = rest.chars().next() {
            let side =
                Side::BOTH.into_iter().find(|side| side.letter().eq_ignore_ascii_case(&letter))?;
            let number = rest[1..].trim_start();
            let digits = number.bytes().take_while(u8::is_ascii_digit).count();
            owed[side] =
                Some(owed[side].unwrap_or(0u16).saturating_add(number[..digits].parse().ok()?));
            rest = number[digits..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        }
        (owed != [None; 2]).then(|| Owed(owed.map(Option::unwrap_or_default)))
    }
}

impl fmt::Display for Owed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [south, 0] => write!(f, "S{south}"),
            [0, north] => write!(f, "N{north}"),
            [south, north] => write!(f, "S{south} N{north}"),
        }
    }
}
