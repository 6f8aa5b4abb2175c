//! What every file of routes needs in scope.

pub use axum::Json;
pub use axum::http::StatusCode;
pub use serde::{Deserialize, Serialize};
pub use utoipa::{IntoParams, ToSchema};

pub use super::request::{Body, Caller, Undoing, consent, created_if, true_or_false};
pub use crate::app::{Error, Subject};
pub(crate) use crate::app::{awards, disputes, draws, events, players, registration, results};
pub use crate::text::t;
pub use crate::tournament::{DivisionId, EntrantId, EntryId, EventId, MatchId};
pub use crate::web::http::extract::Id;
pub use crate::web::http::failure::Reply;
pub use crate::web::http::form::Form;
pub use crate::web::http::lazy::Lazy;
pub use crate::web::paths;

pub type Created<T> = (StatusCode, Json<T>);
