//! The order in which entrants are seeded.

use sha2::{Digest, Sha256};

use crate::tournament::EntrantId;

/// An entrant to be drawn, with the seed that the organiser gave.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub id: EntrantId,
    pub seed: Option<u32>,
}

/// Seeded entrants first, then the rest. Ties go by `lots` if given, or else stay in order.
pub fn seed_order(candidates: &[Candidate], lots: Option<u32>) -> Vec<EntrantId> {
    let mut order = candidates.to_vec();
    order.sort_by_cached_key(|candidate| {
        (candidate.seed.unwrap_or(u32::MAX), lots.map(|lots| lot(lots, candidate.id)))
    });
    order.iter().map(|candidate| candidate.id).collect()
}

/// A hash, not a random generator, so that anyone can repeat the lots with any tool.
fn lot(lots: u32, entrant: EntrantId) -> [u8; 32] {
    Sha256::digest(format!("{lots}:{entrant}")).into()
}
