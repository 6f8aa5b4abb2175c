//! Parts of a request, refused in our own words.

use std::convert::Infallible;
use std::fs::File;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Multipart, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::failure::{Failure, Reply};
use super::form::Form;
use super::proxy::Client;
use crate::app::Error;
use crate::text::t;

pub const MAX_BODY: usize = 1024 * 1024;
const SMALL_BODY: u64 = 32 * 1024;
const BODY_TIME: Duration = Duration::from_secs(30);
/// What a form may hold beside its file.
pub(super) const ENVELOPE: usize = 4096;

/// The path's parameter. One that cannot be read is a 404.
pub struct Id<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Id<T>> {
        let Path(id) = Path::from_request_parts(parts, state).await.map_err(|_| Error::NotFound)?;
        Ok(Id(id))
    }
}

/// The body of a request from someone who is signed in.
pub async fn body(request: Request) -> Reply<Bytes> {
    in_time(body_within(request, MAX_BODY)).await
}

pub fn is_small(request: &Request) -> bool {
    request.body().size_hint().upper().is_some_and(|length| length <= SMALL_BODY)
}

/// Only a few large ones are in memory at once: each keeps its place until its bytes are dropped.
pub async fn strangers_body(request: Request) -> Reply<Bytes> {
    struct Held {
        bytes: Bytes,
        _place: Option<SemaphorePermit<'static>>,
    }
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    static LARGE: Semaphore = Semaphore::const_new(4);
    in_time(async {
        let _place = if is_small(&request) { None } else { LARGE.acquire().await.ok() };
        Ok(Bytes::from_owner(Held { bytes: body_within(request, MAX_BODY).await?, _place }))
    })
    .await
}

async fn in_time(read: impl Future<Output = Reply<Bytes>>) -> Reply<Bytes> {
    timeout(BODY_TIME, read)
        .await
        .unwrap_or_else(|_| Err(unread(StatusCode::REQUEST_TIMEOUT, MAX_BODY)))
}

pub async fn body_within(mut request: Request, limit: usize) -> Reply<Bytes> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| unread(rejection.status(), limit))
}

/// Writes a form's one file to disk as it comes.
pub async fn upload_to(mut request: Request, path: &std::path::Path, limit: usize) -> Reply<()> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    let mut parts = multipart(request, limit).await?;
    let refuse = |error: MultipartError| unread(error.status(), limit);
    let full = |_| Error::Unavailable(t("error-disk"));
    let mut file = File::create(path).map_err(full)?;
    if let Some(mut part) = parts.next_field().await.map_err(refuse)? {
        while let Some(bytes) = part.chunk().await.map_err(refuse)? {
            file.write_all(&bytes).map_err(full)?;
        }
    }
    Ok(())
}

/// A form's text fields, and the bytes of its field `file`.
pub async fn upload(mut request: Request, limit: usize) -> Reply<(Form, Bytes)> {
    DefaultBodyLimit::max(limit + ENVELOPE).apply(&mut request);
    let mut parts = multipart(request, limit).await?;
    let refuse = |error: MultipartError| unread(error.status(), limit);
    let (mut form, mut file) = (Form::default(), Bytes::new());
    while let Some(part) = parts.next_field().await.map_err(refuse)? {
        let name = part.name().unwrap_or_default().to_owned();
        let bytes = part.bytes().await.map_err(refuse)?;
        match name.as_str() {
            "file" => file = bytes,
            name => form = form.with(name, String::from_utf8_lossy(&bytes)),
        }
    }
    Ok((form, file))
}

/// `limit` is only for the words of a refusal.
pub(super) async fn multipart(request: Request, limit: usize) -> Reply<Multipart> {
    Multipart::from_request(request, &()).await.map_err(|refusal| unread(refusal.status(), limit))
}

pub(super) fn unread(status: StatusCode, limit: usize) -> Failure {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => {
            Failure::new(status, t("error-too-large").with("limit", limit >> 20))
        }
        _ => Failure::new(status, t("error-cut-off")),
    }
}

/// The address that a request came from.
pub struct Peer(pub IpAddr);

impl<S: Sync> FromRequestParts<S> for Peer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Peer, Infallible> {
        let client = parts.extensions.get::<Client>();
        Ok(Peer(client.map_or(Ipv4Addr::UNSPECIFIED.into(), |client| client.address)))
    }
}
