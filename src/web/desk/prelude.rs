//! What nearly every page of the desk, and its template, needs in scope.

pub use askama::Template;
pub use serde::Deserialize;

pub use crate::app::{DivisionView, Error, Result, Subject};
pub(crate) use crate::app::{
    accounts, awards, backups, disputes, division, draws, events, players, registration, results,
    tables,
};
pub use crate::archive::Role;
pub use crate::text::t;
pub(in crate::web) use crate::web::Words;
pub use crate::web::http::extract::Id;
pub use crate::web::http::failure::Reply;
pub use crate::web::http::form::Form;
pub use crate::web::http::posted::Posted;
pub use crate::web::http::replies::{done, redirect};
pub use crate::web::http::session::Desk;
pub use crate::web::links::Links;
pub use crate::web::paths;
