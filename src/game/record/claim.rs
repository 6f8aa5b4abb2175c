//! The result that a record claims.

use std::fmt;

use crate::game::{Outcome, Rules, Score};

/// A claimed result. It displays as in a `Result` tag: `60-38`, `1-0`, `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Both counts, South first.
    Count(Score),
    /// Only who won.
    Winner(Outcome),
}

/// The hyphen, and what keyboards and word processors put in its place.
pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

impl Claim {
    /// Who won, if the claim is right.
    pub fn outcome(self) -> Outcome {
        match self {
            Claim::Count(count) => Outcome::of(count),
            Claim::Winner(outcome) => outcome,
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Claim> {
        let (south, north) = text.split_once(is_dash)?;
        Some(match (south.trim(), north.trim()) {
            ("1/2" | "½", "1/2" | "½") => Claim::Winner(Outcome::Draw),
            (south, north) => Claim::Count([south.parse().ok()?, north.parse().ok()?]).as_written(),
        })
    }

    /// A record's last word is a claim only if it names a winner or is a full count.
    pub(super) fn closing(word: &str, rules: Rules) -> Option<Claim> {
        Claim::parse(word).filter(|claim| match claim {
            Claim::Count([south, north]) => south.checked_add(*north) == Some(rules.counters()),
            Claim::Winner(_) => true,
        })
    }

    /// In a record, 1-0 names the winner and is never a count.
    pub(crate) fn as_written(self) -> Claim {
        if matches!(self, Claim::Count([1, 0] | [0, 1])) {
            Claim::Winner(self.outcome())
        } else {
            self
        }
    }

    /// The more exact of two claims about one game, or `None` if they contradict each other.
    pub(crate) fn merge(self, other: Claim) -> Option<Claim> {
        match (self, other) {
            (Claim::Count(_), Claim::Count(_)) => (self == other).then_some(self),
            _ if self.outcome() != other.outcome() => None,
            (Claim::Count(_), _) => Some(self),
            _ => Some(other),
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Claim::Count([south, north]) => write!(f, "{south}-{north}"),
            Claim::Winner(Outcome::South) => f.write_str("1-0"),
            Claim::Winner(Outcome::North) => f.write_str("0-1"),
            Claim::Winner(Outcome::Draw) => f.write_str("1/2-1/2"),
        }
    }
}
