//! What a replay says of a record and its claim.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Claim, Outcome, Score, Side};

/// The judgement on a record. It displays as its lower-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every move is legal, the game ends or time is called, and any claim is exactly right.
    Verified,
    /// Legal and stops early, but one store holds more than half and the claim is possible.
    Decided,
    /// Legal, stops before the winner is certain, and the claim is possible.
    Unfinished,
    /// Legal, but the claim is wrong or impossible.
    Mismatch,
    /// A move cannot be played.
    Illegal,
    /// Not a record, an impossible position, or past a limit.
    Unreadable,
}

impl Verdict {
    /// Whether the record breaks a rule or contradicts its claim.
    pub(crate) fn is_faulty(self) -> bool {
        matches!(self, Verdict::Illegal | Verdict::Mismatch)
    }

    /// Whether the record proves who won: it is verified or decided.
    pub fn is_proof(self) -> bool {
        matches!(self, Verdict::Verified | Verdict::Decided)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

pub(super) fn of_complete_game(score: Score, claim: Option<Claim>) -> Verdict {
    match claim {
        Some(Claim::Count(count)) if count != score => Verdict::Mismatch,
        Some(Claim::Winner(outcome)) if outcome != Outcome::of(score) => Verdict::Mismatch,
        _ => Verdict::Verified,
    }
}

/// Shells never leave a store, so the stores bound the result.
pub(super) fn of_early_stop(stores: Score, total: u16, claim: Option<Claim>) -> Verdict {
    let possible = match claim {
        None => true,
        Some(Claim::Winner(outcome)) => outcome.is_reachable(stores, total),
        Some(Claim::Count(count)) => {
            Side::BOTH.iter().all(|&side| count[side] >= stores[side])
                && count[0].saturating_add(count[1]) <= total
        }
    };
    match (possible, Outcome::certain(stores, total)) {
        (false, _) => Verdict::Mismatch,
        (true, Some(_)) => Verdict::Decided,
        (true, None) => Verdict::Unfinished,
    }
}
