//! Bodies that are compressed once and served many times.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use chrono::{DateTime, Utc};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use lru::LruCache;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::app::{Result, Revision, Revisions};
use crate::text::Language;
use crate::tournament::{EventId, MatchId};

const BUDGET: usize = 16 * 1024 * 1024;
/// Fewer than the database has readers, so that a crowd cannot keep an official waiting for one.
const MAKERS: usize = 2;

/// A browser must ask whether it has changed. A proxy may answer for a second without asking.
pub const REVALIDATE: &str = "public, max-age=0, s-maxage=1, must-revalidate";
/// Its URL changes whenever it does.
pub const FOREVER: &str = "public, max-age=31536000, immutable";

/// A page as it is made, and what outdates it.
#[derive(Default)]
pub struct Rendered {
    pub body: Vec<u8>,
    pub content_type: &'static str,
    /// For a download, the name of its file.
    pub file_name: Option<String>,
    /// `None` if it can show any.
    pub event: Option<EventId>,
    /// When the clock alone outdates it.
    pub until: Option<DateTime<Utc>>,
    /// The match whose recording it shows, and how far the taps had got, since those raise no revision.
    pub taps: Option<(MatchId, u64)>,
}

#[derive(Clone)]
pub struct Packed {
    gzipped: Bytes,
    content_type: &'static str,
    pub hash: String,
    pub file_name: Option<String>,
}

impl Packed {
    pub fn new(body: &[u8], content_type: &'static str) -> Packed {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
        let gzipped = encoder.write_all(body).and_then(|()| encoder.finish());
        let gzipped = gzipped.expect("writing to a vector cannot fail").into();
        let hash = hex::encode(&Sha256::digest(body)[..10]);
        Packed { gzipped, content_type, hash, file_name: None }
    }

    pub fn respond(&self, request: &HeaderMap, policy: &'static str) -> Response {
        let sent = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
        // Weak, because it stands for both encodings.
        let etag = [(header::ETAG, format!("W/\"{}\"", self.hash))];
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CACHE_CONTROL, policy),
            (header::VARY, "accept-encoding"),
        ];
        let mut codings = sent(header::ACCEPT_ENCODING).split(',').map(str::trim);
        if sent(header::IF_NONE_MATCH).contains(&self.hash) {
            (StatusCode::NOT_MODIFIED, etag, headers).into_response()
        } else if codings.any(|coding| coding.starts_with("gzip") && !coding.ends_with("q=0")) {
            (etag, headers, [(header::CONTENT_ENCODING, "gzip")], self.gzipped.clone())
                .into_response()
        } else {
            let mut plain = Vec::new();
            GzDecoder::new(&self.gzipped[..]).read_to_end(&mut plain).expect("it was packed here");
            (etag, headers, plain).into_response()
        }
    }
}

struct Cached {
    packed: Packed,
    /// The event that the page shows; `None` if it shows them all.
    event: Option<EventId>,
    /// The revision before the page's facts were read.
    revision: Revision,
    until: Option<DateTime<Utc>>,
    taps: Option<(MatchId, u64)>,
}

/// A path with no language in it, and the language.
type Key = (String, Language);

/// Public pages, each kept until its event changes or room is needed.
pub struct PageCache {
    stored: Mutex<Stored>,
    /// The pages that are being made, each with a lock that those who want it too wait on.
    making: Mutex<HashMap<Key, Weak<tokio::sync::Mutex<()>>>>,
    makers: Semaphore,
}

struct Stored {
    pages: LruCache<Key, Cached>,
    bytes: usize,
}

impl Default for PageCache {
    fn default() -> PageCache {
        let stored = Mutex::new(Stored { pages: LruCache::unbounded(), bytes: 0 });
        PageCache { stored, making: Mutex::default(), makers: Semaphore::new(MAKERS) }
    }
}

impl PageCache {
    /// However many ask for a page at once, it is made once.
    pub async fn get<F: Future<Output = Result<Rendered>>>(
        &self,
        key: Key,
        revisions: &Revisions,
        now: DateTime<Utc>,
        render: impl FnOnce() -> F,
    ) -> Result<Packed> {
        let asked = revisions.current();
        // A page begun after this request came is new enough, or a busy event's pages would never be served.
        let kept = || {
            let mut stored = self.lock();
            let cached = stored
                .pages
                .get(&key)
                .filter(|cached| cached.until.is_none_or(|until| now < until))
                .filter(|cached| cached.taps.is_none_or(|(id, taps)| revisions.taps(id) == taps))?;
            (cached.revision >= asked || !revisions.has_changed(cached.event, cached.revision))
                .then(|| cached.packed.clone())
        };
        if let Some(packed) = kept() {
            return Ok(packed);
        }
        let making = self.making(key.clone());
        let _turn = making.lock().await;
        if let Some(packed) = kept() {
            return Ok(packed);
        }
        let _maker = self.makers.acquire().await;
        let revision = revisions.current();
        // Boxed, or every request that needs no rendering would carry room for it.
        let Rendered { body, content_type, file_name, event, until, taps } =
            Box::pin(render()).await?;
        let packed = Packed { file_name, ..Packed::new(&body, content_type) };
        self.put(key, Cached { packed: packed.clone(), event, revision, until, taps });
        Ok(packed)
    }

    fn making(&self, key: Key) -> Arc<tokio::sync::Mutex<()>> {
        let mut making = self.making.lock().unwrap_or_else(PoisonError::into_inner);
        making.retain(|_, lock| lock.strong_count() > 0);
        let lock = making.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        making.insert(key, Arc::downgrade(&lock));
        lock
    }

    fn put(&self, page: Key, cached: Cached) {
        let mut stored = self.lock();
        stored.bytes += cached.packed.gzipped.len();
        let mut dropped = stored.pages.put(page, cached);
        loop {
            stored.bytes -= dropped.map_or(0, |cached| cached.packed.gzipped.len());
            if stored.bytes <= BUDGET {
                break;
            }
            dropped = stored.pages.pop_lru().map(|(_, cached)| cached);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
