//! Keeps each division's facts until its log grows, so that one result costs one reading of them
//! however many pages show it.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;

use crate::app::Result;
use crate::store::divisions::{self, Division};
use crate::store::{Connection, log};
use crate::tournament::DivisionId;
use crate::tournament::progress::Progress;

/// Over all the divisions that are kept.
const MOST_MATCHES: usize = 50_000;

struct Kept {
    hash: String,
    division: Division,
    progress: Progress,
}

/// A row's hash is unique to its history, so the process needs only one shelf, and a write that
/// is rolled back cannot spoil it.
static SHELF: LazyLock<Mutex<LruCache<DivisionId, Arc<Kept>>>> =
    LazyLock::new(|| Mutex::new(LruCache::unbounded()));

/// Within a write, what has been stored must have been logged first.
pub(super) async fn facts(db: &mut Connection, id: DivisionId) -> Result<(Division, Progress)> {
    let lock = || SHELF.lock().unwrap_or_else(PoisonError::into_inner);
    let hash = log::last_of_division(db, id).await?;
    let found = lock().get(&id).filter(|kept| kept.hash == hash).cloned();
    if let Some(kept) = found {
        return Ok((kept.division.clone(), kept.progress.clone()));
    }
    let division = divisions::load(db, id).await?;
    let progress = Progress::of(&division.facts);
    if progress.matches.len() <= MOST_MATCHES {
        let kept = Arc::new(Kept { hash, division: division.clone(), progress: progress.clone() });
        let mut shelf = lock();
        shelf.put(id, kept);
        while shelf.iter().map(|(_, kept)| 1 + kept.progress.matches.len()).sum::<usize>()
            > MOST_MATCHES
        {
            shelf.pop_lru();
        }
    }
    Ok((division, progress))
}
