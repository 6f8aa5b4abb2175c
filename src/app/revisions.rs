//! When each event last changed. Only the server changes events, so this can live in memory.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::tournament::{EventId, MatchId};

/// A moment in the sequence of all changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

#[derive(Default)]
pub struct Revisions(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    overall: Revision,
    by_event: HashMap<EventId, Revision>,
    /// Taps change no result and come too often to outdate a whole event.
    taps: HashMap<MatchId, u64>,
}

impl Revisions {
    pub fn current(&self) -> Revision {
        self.lock().overall
    }

    /// Whether the event has changed since then; with no event, whether any has.
    pub fn has_changed(&self, event: Option<EventId>, since: Revision) -> bool {
        let latest = self.lock();
        event.map_or(Some(&latest.overall), |id| latest.by_event.get(&id)) > Some(&since)
    }

    pub(super) fn raise(&self, event: EventId) {
        let latest = &mut *self.lock();
        latest.overall.0 += 1;
        latest.by_event.insert(event, latest.overall);
    }

    /// A number that changes whenever a game being recorded in this match does.
    pub fn taps(&self, id: MatchId) -> u64 {
        self.lock().taps.get(&id).copied().unwrap_or(0)
    }

    pub(super) fn tap(&self, id: MatchId) {
        *self.lock().taps.entry(id).or_default() += 1;
    }

    fn lock(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
