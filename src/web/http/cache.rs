//! What is the same for everyone, each kept until what it shows changes or room is needed.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use chrono::{DateTime, Utc};
use lru::LruCache;
use parking_lot::Mutex;

use super::failure::{Failure, Reply};
use super::packed::Packed;
use crate::app::work::{Lane, in_turn};
use crate::app::{App, Revision, Scope};
use crate::text::Language;
use crate::tournament::MatchId;

const BUDGET: usize = 16 * 1024 * 1024;
/// What a page takes beside its body and its path.
const OVERHEAD: usize = 256;

/// A page as it is made, and what outdates it.
pub struct Rendered {
    pub content: Content,
    /// For a download, the name of its file.
    file_name: Option<String>,
    pub lasts: Lasts,
}

pub enum Content {
    /// With its content type.
    Plain(Vec<u8>, &'static str),
    Packed(Packed),
}

#[derive(Clone, Copy, Default)]
pub struct Lasts {
    pub scope: Scope,
    /// When the clock alone outdates it.
    pub until: Option<DateTime<Utc>>,
    /// The match whose recording it shows, and how far the taps had got, since those raise no revision.
    pub taps: Option<(MatchId, u64)>,
}

impl Rendered {
    pub fn new(scope: Scope, content: Content) -> Rendered {
        Rendered { content, file_name: None, lasts: Lasts { scope, ..Lasts::default() } }
    }

    pub fn until(self, until: Option<DateTime<Utc>>) -> Rendered {
        Rendered { lasts: Lasts { until, ..self.lasts }, ..self }
    }

    /// As a download.
    pub fn saved_as(self, file_name: String) -> Rendered {
        Rendered { file_name: Some(file_name), ..self }
    }

    pub fn pack(self) -> Packed {
        let mut packed = match self.content {
            Content::Plain(body, content_type) => Packed::new(&body, content_type),
            Content::Packed(packed) => packed,
        };
        packed.file_name = self.file_name;
        packed
    }

    pub fn into_bytes(self) -> Vec<u8> {
        match self.content {
            Content::Plain(body, _) => body,
            Content::Packed(packed) => packed.pieces().flatten().collect(),
        }
    }
}

struct Cached {
    packed: Packed,
    /// The revision before the page's facts were read.
    revision: Revision,
    lasts: Lasts,
}

/// A path with no language in it, and the language.
type Key = (String, Language);

pub struct PageCache {
    stored: Mutex<Stored>,
    /// The pages that are being made, each with a lock that those who want it too wait on.
    making: Mutex<HashMap<Key, Weak<Making>>>,
}

/// Those who waited take the page from here, since one that is over the budget is not stored.
type Making = tokio::sync::Mutex<Option<Arc<Cached>>>;

struct Stored {
    pages: LruCache<Key, Arc<Cached>>,
    bytes: usize,
}

impl Default for PageCache {
    fn default() -> PageCache {
        let stored = Mutex::new(Stored { pages: LruCache::unbounded(), bytes: 0 });
        PageCache { stored, making: Mutex::default() }
    }
}

impl PageCache {
    /// However many ask for a page at once, it is made once.
    pub async fn get<E: Into<Failure>, F: Future<Output = Result<Rendered, E>> + Send + 'static>(
        self: &Arc<Self>,
        app: &App,
        (path, lane): (String, Lane),
        render: impl FnOnce() -> F,
    ) -> Reply<Packed> {
        let key = (path, Language::current());
        let asked = app.revisions.current();
        let now = app.now();
        let if_fresh = |cached: &Arc<Cached>| {
            let Lasts { scope, until, taps } = cached.lasts;
            let is_fresh = until.is_none_or(|until| now < until)
                && taps.is_none_or(|(id, taps)| app.revisions.taps(id) == taps)
                && app.revisions.is_fresh(scope, cached.revision, asked);
            is_fresh.then(|| cached.packed.clone())
        };
        let kept = || self.stored.lock().pages.get(&key).and_then(if_fresh);
        if let Some(packed) = kept() {
            return Ok(packed);
        }
        let mut making = self.making(key.clone()).lock_owned().await;
        if let Some(packed) = making.as_ref().and_then(if_fresh).or_else(kept) {
            return Ok(packed);
        }
        // Boxed, or every request that needs no rendering would carry room for it.
        let rendering = Box::pin(render());
        let cache = self.clone();
        let revisions = app.revisions.clone();
        let make = async move {
            let revision = revisions.current();
            let rendered = rendering.await.map_err(E::into)?;
            let cached =
                Arc::new(Cached { lasts: rendered.lasts, packed: rendered.pack(), revision });
            cache.put(key, cached.clone());
            Ok(making.insert(cached).packed.clone())
        };
        in_turn(app, lane, make).await?
    }

    fn making(&self, key: Key) -> Arc<Making> {
        let mut making = self.making.lock();
        making.retain(|_, lock| lock.strong_count() > 0);
        let lock = making.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        making.insert(key, Arc::downgrade(&lock));
        lock
    }

    fn put(&self, key: Key, cached: Arc<Cached>) {
        let size = |(path, _): &Key, cached: &Cached| OVERHEAD + path.len() + cached.packed.size();
        // It would push out every other page, and then itself.
        if size(&key, &cached) > BUDGET {
            return;
        }
        let mut stored = self.stored.lock();
        stored.bytes += size(&key, &cached);
        let mut dropped = stored.pages.push(key, cached);
        loop {
            stored.bytes -= dropped.map_or(0, |(key, cached)| size(&key, &cached));
            if stored.bytes <= BUDGET {
                break;
            }
            dropped = stored.pages.pop_lru();
        }
    }
}
