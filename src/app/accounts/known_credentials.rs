//! Keeps a flood of made-up sessions and tokens from queueing ahead of an official.
//!
//! It only decides who is checked first. Every request is checked against the database, where a command can revoke.

use std::num::NonZero;

use lru::LruCache;
use parking_lot::Mutex;

const MOST_KNOWN: NonZero<usize> = NonZero::new(2_000).unwrap();

pub(in crate::app) struct KnownCredentials {
    /// Of those that were good when last used.
    hashes: Mutex<LruCache<String, ()>>,
    others: tokio::sync::Mutex<()>,
}

impl Default for KnownCredentials {
    fn default() -> KnownCredentials {
        KnownCredentials {
            hashes: Mutex::new(LruCache::new(MOST_KNOWN)),
            others: Default::default(),
        }
    }
}

impl KnownCredentials {
    /// One that is known needs none.
    pub async fn turn(&self, hash: &str) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        if self.has(hash) { None } else { Some(self.others.lock().await) }
    }

    pub fn has(&self, hash: &str) -> bool {
        self.hashes.lock().contains(hash)
    }

    pub fn note(&self, hash: String, is_good: bool) {
        let mut hashes = self.hashes.lock();
        if is_good {
            hashes.put(hash, ())
        } else {
            hashes.pop(&hash)
        };
    }
}
