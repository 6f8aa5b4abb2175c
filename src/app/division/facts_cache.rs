//! Keeps each division's facts, so that neither a result nor the pages that show it read them all again.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;

use crate::app::Result;
use crate::archive::{Fact, Fingerprint};
use crate::store::divisions::{self, Division};
use crate::store::{Connection, log};
use crate::tournament::progress::Progress;
use crate::tournament::{DivisionId, EventId, Facts};

/// Over all the divisions that are kept.
const MOST_MATCHES: usize = 50_000;

#[derive(Clone)]
pub(in crate::app) struct CachedFacts {
    /// The fingerprint of the division's last log row. While that is the same, so are its facts.
    last: Fingerprint,
    pub event: EventId,
    pub name: String,
    pub facts: Arc<Facts>,
    pub progress: Arc<Progress>,
}

/// A row's hash is unique to its history, so the process needs only one cache, and a write that
/// is rolled back cannot spoil it.
static CACHE: LazyLock<Mutex<LruCache<DivisionId, CachedFacts>>> =
    LazyLock::new(|| Mutex::new(LruCache::unbounded()));

/// Within a write, it sees only the facts that have been recorded so far.
pub(in crate::app) async fn facts(db: &mut Connection, id: DivisionId) -> Result<CachedFacts> {
    let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let found = lock().get(&id).cloned();
    let (last, since) =
        log::latest_of_division(db, id, found.as_ref().map(|cached| &cached.last)).await?;
    let Division { event, name, facts } = match (found, since) {
        (Some(cached), _) if cached.last == last => return Ok(cached),
        // The log has a division's name only sealed.
        (Some(cached), Some(since))
            if !since.iter().any(|fact| matches!(fact, Fact::Division { .. })) =>
        {
            let division = cached.with(since);
            debug_assert_eq!(division.facts, divisions::load(db, id).await?.facts);
            division
        }
        _ => divisions::load(db, id).await?,
    };
    let progress = Arc::new(Progress::of(&facts));
    let cached = CachedFacts { last, event, name, facts: Arc::new(facts), progress };
    if cached.progress.matches.len() <= MOST_MATCHES {
        let mut cache = lock();
        cache.put(id, cached.clone());
        while cache.iter().map(|(_, cached)| 1 + cached.progress.matches.len()).sum::<usize>()
            > MOST_MATCHES
        {
            cache.pop_lru();
        }
    }
    Ok(cached)
}

impl CachedFacts {
    fn with(self, since: Vec<Fact>) -> Division {
        let mut facts = Arc::unwrap_or_clone(self.facts);
        since.into_iter().for_each(|fact| fact.apply(&mut facts));
        Division { event: self.event, name: self.name, facts }
    }
}
