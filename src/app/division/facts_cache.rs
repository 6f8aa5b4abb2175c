//! Keeps each division's facts and listing, so that neither a result nor the pages that show it read them all again.
//!
//! What is kept goes by a stamp that is read in the caller's own transaction. So a reader never sees a write that is
//! under way, and a write that is rolled back spoils nothing.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lru::LruCache;
use parking_lot::Mutex;

use crate::app::Result;
use crate::app::division::derived::Derived;
use crate::app::division::listing::Listing;
use crate::archive::{Fact, Fingerprint};
use crate::store::stamps::{DivisionStamp, Stamp};
use crate::store::{Connection, divisions, log};
use crate::tournament::progress::Progress;
use crate::tournament::{DivisionId, EventId, Facts, MatchId};

/// Of matches and entrants, over the events that are not in play.
const MOST_ROWS: usize = 50_000;
/// So long after a write an event is kept whatever its size, so that no result waits for a reload.
const IN_PLAY: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Clone)]
pub(in crate::app) struct CachedFacts {
    /// The division's last log row.
    pub last: Fingerprint,
    pub name: String,
    pub derived: Arc<Derived>,
}

#[derive(Clone)]
struct Slot {
    event: EventId,
    latest: CachedFacts,
    /// For readers who began before the latest write.
    earlier: Option<CachedFacts>,
    stamp: Stamp,
    listing: Listing,
}

pub(in crate::app) struct FactsCache(Mutex<Kept>);

struct Kept {
    slots: LruCache<DivisionId, Arc<Slot>>,
    written: HashMap<EventId, Instant>,
}

impl Default for FactsCache {
    fn default() -> FactsCache {
        FactsCache(Mutex::new(Kept { slots: LruCache::unbounded(), written: HashMap::new() }))
    }
}

impl FactsCache {
    /// Within a write, it sees only the facts that have been recorded so far.
    pub async fn get(
        &self,
        db: &mut Connection,
        stamp: &DivisionStamp,
    ) -> Result<(CachedFacts, Listing)> {
        let slot = self.0.lock().slots.get(&stamp.id).cloned();
        let versions =
            || slot.iter().flat_map(|slot| [&slot.latest].into_iter().chain(&slot.earlier));
        let same = versions().find(|kept| kept.last == stamp.last);
        let listing = slot.as_ref().filter(|slot| slot.stamp == stamp.listing);
        let listing = match (same, listing) {
            (Some(same), Some(slot)) => return Ok((same.clone(), slot.listing.clone())),
            (_, Some(slot)) => slot.listing.clone(),
            (_, None) => Listing::load(db, stamp.id).await?,
        };
        let before = versions().filter(|kept| kept.last.number < stamp.last.number);
        let before = before.max_by_key(|kept| kept.last.number);
        let latest = match same {
            Some(same) => same.clone(),
            None => CachedFacts::load(db, stamp, before).await?,
        };
        let newer = versions().find(|kept| kept.last.number > stamp.last.number);
        let earlier = newer.or(before).map(|kept| CachedFacts {
            derived: Derived::new(kept.derived.facts.clone(), kept.derived.progress.clone()),
            ..kept.clone()
        });
        let found = (latest.clone(), listing.clone());
        let slot = Slot { event: stamp.event, latest, earlier, stamp: stamp.listing, listing };
        self.put(stamp.id, slot);
        Ok(found)
    }

    pub fn note_write(&self, event: EventId) {
        let written = &mut self.0.lock().written;
        written.retain(|_, at| at.elapsed() < IN_PLAY);
        written.insert(event, Instant::now());
    }

    /// The event that is being read stays too, or reading a large one would push out its own start.
    fn put(&self, id: DivisionId, slot: Slot) {
        let (event, mut kept) = (slot.event, self.0.lock());
        let mut dropped = Vec::from_iter(kept.slots.put(id, Arc::new(slot)));
        let is_in_play = |event| kept.written.get(&event).is_some_and(|at| at.elapsed() < IN_PLAY);
        let others = kept.slots.iter().filter(|(_, slot)| !is_in_play(slot.event));
        let mut rows = 0;
        let spare = others.filter(|(_, slot)| {
            rows +=
                1 + slot.latest.derived.progress.matches.len() + slot.listing.entrants.all.len();
            rows > MOST_ROWS && slot.event != event
        });
        for id in spare.map(|(&id, _)| id).collect::<Vec<_>>() {
            dropped.extend(kept.slots.pop(&id));
        }
        // Before `dropped`, since freeing a large division takes milliseconds.
        drop(kept);
    }
}

impl CachedFacts {
    /// From an earlier version and the log's rows since, or else from the tables.
    async fn load(
        db: &mut Connection,
        stamp: &DivisionStamp,
        before: Option<&CachedFacts>,
    ) -> Result<CachedFacts> {
        let since = match before {
            Some(before) => log::facts_since(db, stamp.id, &before.last).await?,
            None => None,
        };
        // The log has a division's name only sealed.
        let since =
            since.filter(|since| !since.iter().any(|fact| matches!(fact, Fact::Division { .. })));
        let (name, progress, facts) = match before.zip(since) {
            Some((before, since)) => {
                let (only, mut facts) = (only_match(&since), Facts::clone(&before.derived.facts));
                since.into_iter().for_each(|fact| fact.apply(&mut facts));
                let progress = match only {
                    Some(id) => before.derived.progress.after_change_in(id, &facts),
                    None => Progress::of(&facts),
                };
                (before.name.clone(), progress, facts)
            }
            None => {
                let division = divisions::load(db, stamp.id).await?;
                (division.name, Progress::of(&division.facts), division.facts)
            }
        };
        let derived = Derived::new(Arc::new(facts), Arc::new(progress));
        Ok(CachedFacts { last: stamp.last.clone(), name, derived })
    }
}

/// The match, if these are all entries, line-ups and fouls of one.
#[expect(clippy::wildcard_enum_match_arm, reason = "others may reach any match")]
fn only_match(facts: &[Fact]) -> Option<MatchId> {
    let mut ids = facts.iter().map(|fact| match fact {
        Fact::Entry { entry, .. } => Some(entry.match_id),
        Fact::LineUp { line_up, .. } => Some(line_up.match_id),
        Fact::Foul { foul, .. } | Fact::FoulStruck { foul, .. } => Some(foul.match_id),
        _ => None,
    });
    let first = ids.next()?;
    first.filter(|_| ids.all(|id| id == first))
}
