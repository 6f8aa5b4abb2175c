//! How much of each kind of work may run at once.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Each kind has its own turns, so that the public cannot keep an arbiter waiting, nor a long archive a bracket.
#[derive(Clone, Copy, Debug)]
pub enum Lane {
    Pages,
    /// Reads of the API with no token.
    Api,
    /// Whatever reads an event's whole log.
    Logs,
    /// What the public asks for that is not cached. So at most one sign-up is ever ahead of an official's write.
    Forms,
    /// Short reads for those who are not signed in: a name, a card, the health of the database.
    Lookups,
    /// Records that anyone can send.
    Records,
    Pictures,
    /// The practice board, and its computer.
    Practice,
    StaticSite,
    /// Writing and auditing event files.
    Seasons,
    Diagnosis,
    Solver,
}

pub(super) struct Lanes(pub [Arc<Semaphore>; 12]);

impl Default for Lanes {
    fn default() -> Lanes {
        let is_wide = |at| [Lane::Pages as usize, Lane::StaticSite as usize].contains(&at);
        Lanes(std::array::from_fn(|at| Arc::new(Semaphore::new(if is_wide(at) { 2 } else { 1 }))))
    }
}
