//! Parts of a request, refused in our own words.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Multipart, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::failure::{Failure, Reply};
use super::form::Form;
use crate::app::Error;
use crate::text::t;

const MAX_BODY: usize = 1024 * 1024;
/// What a form may hold beside its file.
const ENVELOPE: usize = 4096;

/// The path's parameter. One that cannot be read names nothing.
pub struct Id<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Id<T>> {
        let Path(id) = Path::from_request_parts(parts, state).await.map_err(|_| Error::NotFound)?;
        Ok(Id(id))
    }
}

pub async fn body(request: Request) -> Reply<Bytes> {
    body_within(request, MAX_BODY).await
}

pub async fn body_within(mut request: Request, limit: usize) -> Reply<Bytes> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| unread(rejection.status(), limit))
}

/// A form's text fields, and the bytes of its field `file`.
pub async fn upload(mut request: Request, limit: usize) -> Reply<(Form, Bytes)> {
    DefaultBodyLimit::max(limit + ENVELOPE).apply(&mut request);
    let parts = Multipart::from_request(request, &()).await;
    let mut parts = parts.map_err(|rejection| unread(rejection.status(), limit))?;
    let (mut form, mut file) = (Form::default(), Bytes::new());
    while let Some(part) =
        parts.next_field().await.map_err(|error| unread(error.status(), limit))?
    {
        let name = part.name().unwrap_or_default().to_owned();
        let bytes = part.bytes().await.map_err(|error| unread(error.status(), limit))?;
        match name.as_str() {
            "file" => file = bytes,
            name => form = form.with(name, String::from_utf8_lossy(&bytes)),
        }
    }
    Ok((form, file))
}

fn unread(status: StatusCode, limit: usize) -> Failure {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => {
            Failure::new(status, t("error-too-large").with("limit", limit >> 20))
        }
        _ => Failure::new(status, t("error-cut-off")),
    }
}
