//! What nearly every page of the desk, and its template, needs in scope.

pub use askama::Template;
pub use serde::Deserialize;

pub use crate::app::{
    DivisionView, Entrant, Error, Event, EventView, MatchView, Reader, Result, Subject,
};
pub(crate) use crate::app::{
    accounts, awards, backups, disputes, division, draws, events, players, registration, results,
    seasons, tables,
};
pub use crate::archive::Role;
pub(crate) use crate::text::{self, Message, t};
pub use crate::tournament::{DivisionId, EntrantId, EntryId, EventId, MatchId};
pub(in crate::web) use crate::web::Words;
pub use crate::web::http::extract::Id;
pub use crate::web::http::failure::Reply;
pub use crate::web::http::form::Form;
pub use crate::web::http::lazy::Lazy;
pub use crate::web::http::posted::Posted;
pub use crate::web::http::replies::{done, redirect, redirect_with_notice};
pub use crate::web::http::session::Desk;
pub use crate::web::links::Links;
pub use crate::web::paths;
