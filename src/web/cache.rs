//! Bodies that are compressed once and served many times.

use std::io::{Read, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use lru::LruCache;
use sha2::{Digest, Sha256};

use super::public::Page;
use crate::app::{Revision, Revisions};
use crate::text::Language;
use crate::tournament::EventId;

const BUDGET: usize = 16 * 1024 * 1024;

/// A browser may keep it, but must ask whether it has changed.
pub const REVALIDATE: &str = "public, no-cache";
/// Its URL changes whenever it does.
pub const FOREVER: &str = "public, max-age=31536000, immutable";

#[derive(Clone)]
pub struct Packed {
    gzipped: Bytes,
    content_type: &'static str,
    pub hash: String,
}

impl Packed {
    pub fn new(body: &[u8], content_type: &'static str) -> Packed {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
        let gzipped = encoder.write_all(body).and_then(|()| encoder.finish());
        let gzipped = gzipped.expect("writing to a vector cannot fail").into();
        Packed { gzipped, content_type, hash: hex::encode(&Sha256::digest(body)[..10]) }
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

pub struct Cached {
    pub packed: Packed,
    /// The event that the page shows; `None` if it shows them all.
    pub event: Option<EventId>,
    /// The revision before the page's facts were read.
    pub revision: Revision,
}

/// Public pages, each kept until its event changes or room is needed.
#[derive(Default)]
pub struct PageCache(Mutex<Shelf>);

struct Shelf {
    pages: LruCache<(Page, Language), Cached>,
    bytes: usize,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf { pages: LruCache::unbounded(), bytes: 0 }
    }
}

impl PageCache {
    pub fn get(&self, page: (Page, Language), revisions: &Revisions) -> Option<Packed> {
        let mut shelf = self.lock();
        let cached = shelf.pages.get(&page)?;
        (!revisions.has_changed(cached.event, cached.revision)).then(|| cached.packed.clone())
    }

    pub fn put(&self, page: (Page, Language), cached: Cached) {
        let mut shelf = self.lock();
        shelf.bytes += cached.packed.gzipped.len();
        let mut dropped = shelf.pages.put(page, cached);
        loop {
            shelf.bytes -= dropped.map_or(0, |cached| cached.packed.gzipped.len());
            if shelf.bytes <= BUDGET {
                break;
            }
            dropped = shelf.pages.pop_lru().map(|(_, cached)| cached);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
