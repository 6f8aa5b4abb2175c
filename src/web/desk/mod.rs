//! The organiser's pages, and signing in to them.

pub mod accounts;
pub mod awards;
pub mod backups;
pub mod cards;
pub mod check_in;
pub mod connect;
pub mod delegations;
pub mod division_settings;
pub mod draw;
pub mod entrant;
pub mod entrants;
pub mod event_settings;
pub mod events;
pub mod export;
pub mod import;
mod import_form;
mod import_preview;
pub mod officials;
pub mod players;
pub mod quick;
mod settings_form;
pub mod share;
pub mod sign_in;
pub mod sign_ups;
pub mod tables;
pub mod times;
pub mod undo;
pub mod withdrawals;

/// What nearly every page of the desk, and its template, needs in scope.
pub(super) mod prelude {
    pub use askama::Template;

    pub use crate::app::DivisionView;
    pub use crate::app::{Error, Result, Subject};
    pub use crate::archive::Role;
    pub use crate::text::t;
    pub(in crate::web) use crate::web::Words;
    pub use crate::web::extract::Id;
    pub use crate::web::failure::Reply;
    pub use crate::web::form::Form;
    pub use crate::web::links::Links;
    pub use crate::web::paths;
    pub use crate::web::session::{Desk, Posted, done, redirect};
}
