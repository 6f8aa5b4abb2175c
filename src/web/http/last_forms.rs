//! The last form that each browser sent, and where it led.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use axum::http::HeaderMap;
use lru::LruCache;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

const MOST_BROWSERS: NonZero<usize> = NonZero::new(1_024).unwrap();

pub struct LastForms {
    /// By the part of a form's token that stands for the browser.
    by_browser: Mutex<LruCache<[u8; 32], Slot>>,
    accepted: AtomicU64,
}

pub type Slot = Arc<tokio::sync::Mutex<Option<Sent>>>;

pub struct Sent {
    pub digest: [u8; 32],
    pub at: Instant,
    pub redirect: HeaderMap,
}

impl Default for LastForms {
    fn default() -> LastForms {
        LastForms {
            by_browser: Mutex::new(LruCache::new(MOST_BROWSERS)),
            accepted: AtomicU64::new(0),
        }
    }
}

impl LastForms {
    pub fn of(&self, browser: &str) -> Slot {
        let mut all = self.by_browser.lock();
        all.get_or_insert(Sha256::digest(browser).into(), Arc::default).clone()
    }

    pub fn count_one(&self) {
        self.accepted.fetch_add(1, Ordering::Relaxed);
    }

    /// It goes into a page's tokens, so that the same form from a later page is a new one.
    pub fn stamp(&self) -> u64 {
        self.accepted.load(Ordering::Relaxed)
    }
}
