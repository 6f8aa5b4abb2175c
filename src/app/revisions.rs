//! When each event and division last changed. Only the server changes events, so this can live in memory.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::tournament::{DivisionId, EventId, MatchId};

/// A moment in the sequence of all changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

/// What something is made from, and so which changes outdate it.
#[derive(Clone, Copy, Debug, Default)]
pub enum Scope {
    #[default]
    Everything,
    Event(EventId),
    Division(EventId, DivisionId),
}

impl From<EventId> for Scope {
    fn from(id: EventId) -> Scope {
        Scope::Event(id)
    }
}

#[derive(Default)]
pub struct Revisions(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    overall: Revision,
    /// Of a change that can show in any event.
    everywhere: Revision,
    /// Of any change in it.
    by_event: HashMap<EventId, Revision>,
    /// Of a change that can show in all its divisions.
    throughout: HashMap<EventId, Revision>,
    by_division: HashMap<DivisionId, Revision>,
    /// Taps change no result and come too often to outdate a whole event.
    taps: HashMap<MatchId, u64>,
}

impl Revisions {
    pub fn current(&self) -> Revision {
        self.0.lock().overall
    }

    /// Whether data read at the revision `read` may answer a request that came at `asked`. A reading begun after
    /// the request always may, or a busy event's pages would never be served.
    pub fn is_fresh(&self, scope: Scope, read: Revision, asked: Revision) -> bool {
        let latest = self.0.lock();
        let changed = match scope {
            Scope::Everything => Some(&latest.overall),
            Scope::Event(id) => latest.by_event.get(&id),
            Scope::Division(event, id) => {
                latest.throughout.get(&event).max(latest.by_division.get(&id))
            }
        };
        read >= asked || changed.max(Some(&latest.everywhere)) <= Some(&read)
    }

    pub(super) fn raise(&self, event: EventId) {
        self.raise_in(event, None);
    }

    /// For a change that shows only in these divisions, or with `None` in all.
    pub(super) fn raise_in(&self, event: EventId, only: Option<Vec<DivisionId>>) {
        let latest = &mut *self.0.lock();
        latest.overall.0 += 1;
        let now = latest.overall;
        latest.by_event.insert(event, now);
        match only {
            Some(divisions) => latest.by_division.extend(divisions.into_iter().map(|id| (id, now))),
            None => latest.throughout.extend([(event, now)]),
        }
    }

    /// For a change that no event's page shows.
    pub(super) fn raise_beyond_events(&self) {
        self.0.lock().overall.0 += 1;
    }

    pub(super) fn raise_everywhere(&self) {
        let latest = &mut *self.0.lock();
        latest.overall.0 += 1;
        latest.everywhere = latest.overall;
    }

    /// A number that changes whenever a game being recorded in this match does.
    pub fn taps(&self, id: MatchId) -> u64 {
        self.0.lock().taps.get(&id).copied().unwrap_or(0)
    }

    pub(super) fn tap(&self, id: MatchId) {
        *self.0.lock().taps.entry(id).or_default() += 1;
    }
}
