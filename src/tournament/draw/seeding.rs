//! The order in which entrants are seeded.

use sha2::{Digest, Sha256};

use crate::tournament::EntrantId;

/// A registered entrant, as a draw sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub id: EntrantId,
    /// The seed that the organiser gave.
    pub seed: Option<u32>,
    pub delegation: Option<String>,
}

/// Seeded entrants first, then the rest. Ties go by `lots` if given, or else stay in order.
pub(super) fn sort_by_seed(candidates: &mut [&Candidate], lots: Option<u32>) {
    candidates.sort_by_cached_key(|candidate| {
        (candidate.seed.unwrap_or(u32::MAX), lots.map(|lots| lot(lots, candidate.id)))
    });
}

/// What an entrant draws; lowest goes first. A hash, so that anyone can repeat it with any tool.
pub fn lot(lots: u32, entrant: EntrantId) -> [u8; 32] {
    Sha256::digest(format!("{lots}:{entrant}")).into()
}
