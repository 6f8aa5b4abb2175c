//! From an error to its status, and to a page or a problem document that says what to do.

use askama::Template;
use axum::Json;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use super::api::Problem;
use super::links::Links;
use super::request_log::RequestId;
use super::{Words, paths};
use crate::app::{Error, Voiding};
use crate::text::{Message, t};

pub type Reply<T = Response> = Result<T, Failure>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: Message,
    pub field: Option<String>,
    pub voids: Vec<Voiding>,
    retry_after: Option<u64>,
}

impl Failure {
    pub fn new(status: StatusCode, message: Message) -> Failure {
        Failure { status, message, field: None, voids: Vec::new(), retry_after: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let with = |status| Failure::new(status, error.message());
        match &error {
            Error::Unauthenticated => with(StatusCode::UNAUTHORIZED),
            Error::Forbidden(_) => with(StatusCode::FORBIDDEN),
            Error::NotFound => with(StatusCode::NOT_FOUND),
            Error::Conflict(_) => with(StatusCode::CONFLICT),
            Error::WouldVoid(voids) => {
                Failure { voids: voids.results.clone(), ..with(StatusCode::CONFLICT) }
            }
            Error::Doubtful(_) => with(StatusCode::UNPROCESSABLE_ENTITY),
            Error::Invalid { field, .. } => {
                Failure { field: Some(field.clone()), ..with(StatusCode::UNPROCESSABLE_ENTITY) }
            }
            Error::Throttled { seconds } => {
                Failure { retry_after: Some(*seconds), ..with(StatusCode::TOO_MANY_REQUESTS) }
            }
            Error::Unavailable(_) => {
                Failure { retry_after: Some(5), ..with(StatusCode::SERVICE_UNAVAILABLE) }
            }
            Error::Internal(_) => {
                error.log();
                with(StatusCode::INTERNAL_SERVER_ERROR)
            }
        }
    }
}

/// The body is left to [`explain`], which knows whether a page or JSON was asked for.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, axum::Extension(self), ()).into_response()
    }
}

#[derive(Template)]
#[template(path = "public/failure.html")]
struct FailurePage {
    links: Links,
    title: Message,
    message: Message,
    at_desk: bool,
    request: String,
}

pub async fn explain(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let (for_api, at_desk) = (path.starts_with(paths::API), path.starts_with(paths::DESK.0));
    let id = request.extensions().get::<RequestId>().map(|id| id.0.clone()).unwrap_or_default();
    let (mut parts, body) = next.run(request).await.into_parts();
    let Some(failure) = parts.extensions.remove::<Failure>() else {
        return Response::from_parts(parts, body);
    };
    parts.headers.remove(header::CONTENT_LENGTH);
    if for_api {
        let mut set = |name, value| parts.headers.insert(name, HeaderValue::from_static(value));
        set(header::CONTENT_TYPE, "application/problem+json");
        if failure.status == StatusCode::UNAUTHORIZED {
            set(header::WWW_AUTHENTICATE, "Bearer");
        }
        return (parts, Json(Problem::from(failure))).into_response();
    }
    let title = match failure.status {
        StatusCode::NOT_FOUND => t("title-not-found"),
        StatusCode::FORBIDDEN => t("title-forbidden"),
        _ => t("title-failed"),
    };
    let page =
        FailurePage { links: Links::PUBLIC, title, message: failure.message, at_desk, request: id };
    (parts, Html(page.to_string())).into_response()
}
