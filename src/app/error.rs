//! Every way in which a use case can decline.

use super::Losses;
use crate::archive::BrokenChain;
use crate::store::{self, Trouble};
use crate::text::audit::broken_chain;
use crate::text::{Message, t};
use crate::tournament::judge::Judged;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    /// No valid session or token was shown.
    Unauthenticated,
    Forbidden(Message),
    NotFound,
    /// The input is wrong. The field is named as in the forms and the API.
    Invalid {
        field: String,
        message: Message,
        /// What is wrong in other fields.
        others: Vec<(String, Message)>,
    },
    /// It is stale, or not possible now.
    Conflict(Message),
    /// It would void results or stop recordings, and needs consent to that.
    WouldVoid(Losses),
    /// It would be flagged or held, and the sender asked to be shown that first.
    Doubtful(Box<Judged>),
    Throttled {
        seconds: u64,
    },
    /// Nothing was changed, and it can be tried again.
    Unavailable(Message),
    Internal(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    pub fn invalid(field: impl Into<String>, message: Message) -> Error {
        Error::Invalid { field: field.into(), message, others: Vec::new() }
    }

    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        Error::Internal(cause.into())
    }

    /// The same error, but at the field `to` if it was at `from`: forms and use cases can name one differently.
    pub fn in_field(self, from: &str, to: &str) -> Error {
        self.with_fields(|field| if field == from { to.into() } else { field })
    }

    pub fn with_fields(self, rename: impl Fn(String) -> String) -> Error {
        let Error::Invalid { field, message, others } = self else { return self };
        let others = others.into_iter().map(|(field, message)| (rename(field), message)).collect();
        Error::Invalid { field: rename(field), message, others }
    }

    /// Logs its cause, up to any quotation, which can be of what a user typed.
    pub fn log(&self) {
        let cause = if let Error::Internal(cause) = self {
            cause.to_string()
        } else {
            self.message().in_english()
        };
        tracing::error!("{}", cause.split(['"', '`']).next().unwrap_or_default().escape_debug());
    }

    /// What happened and what to do about it. It never holds the cause of an internal error.
    pub fn message(&self) -> Message {
        match self {
            Error::Unauthenticated => t("error-no-token"),
            Error::NotFound => t("error-not-found"),
            Error::Forbidden(message)
            | Error::Conflict(message)
            | Error::Unavailable(message)
            | Error::Invalid { message, .. } => message.clone(),
            Error::WouldVoid(lost) if lost.results.is_empty() => t("stopping-title"),
            Error::WouldVoid(lost) => t("error-would-void").count(lost.results.len()),
            Error::Doubtful(_) => t("error-doubtful"),
            Error::Throttled { seconds } => t("error-throttled").with("seconds", seconds),
            Error::Internal(_) => t("error-internal"),
        }
    }
}

impl From<crate::store::Error> for Error {
    fn from(cause: crate::store::Error) -> Error {
        let message = match store::trouble(&cause) {
            Some(Trouble::Disk) => t("error-disk"),
            Some(Trouble::Busy) => t("error-busy"),
            None => return Error::internal(cause),
        };
        tracing::error!("{cause}");
        Error::Unavailable(message)
    }
}

pub(in crate::app) fn broken(chain: BrokenChain) -> Error {
    Error::Conflict(broken_chain(chain))
}
