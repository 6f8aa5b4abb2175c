//! From an error to its status and its words.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::app::{Error, Voiding};
use crate::text::Message;

pub type Reply<T = Response> = Result<T, Failure>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: Message,
    pub field: Option<String>,
    /// What is wrong in other fields.
    pub others: Box<[(String, Message)]>,
    pub voids: Box<[Voiding]>,
    retry_after: Option<u64>,
}

impl Failure {
    pub fn new(status: StatusCode, message: Message) -> Failure {
        Failure {
            status,
            message,
            field: None,
            others: Box::default(),
            voids: Box::default(),
            retry_after: None,
        }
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
                Failure { voids: voids.results.as_slice().into(), ..with(StatusCode::CONFLICT) }
            }
            Error::Doubtful(_) => with(StatusCode::UNPROCESSABLE_ENTITY),
            Error::Invalid { field, others, .. } => Failure {
                field: Some(field.clone()),
                others: others.as_slice().into(),
                ..with(StatusCode::UNPROCESSABLE_ENTITY)
            },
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

/// The body is left to `explain`, which knows whether a page or JSON was asked for.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, axum::Extension(self), ()).into_response()
    }
}
