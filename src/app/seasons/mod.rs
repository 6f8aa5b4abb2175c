//! Seasons: events of this database and files from others, their rankings, and the qualifiers that they send on.
//!
//! A received file is kept apart from this database's own tables. Only an administrator changes a season.

pub(super) mod corrections;
pub(super) mod counted_event;
mod counting;
pub(super) mod details;
pub(super) mod erasure;
pub(super) mod export;
pub(super) mod qualifiers;
pub(super) mod ranking;
pub(super) mod receiving;
pub(super) mod season_view;
pub(super) mod sending;
pub(super) mod unpacking;

pub use corrections::{join_people, name_divisions, name_school, possible_doubles, separate};
pub use details::{add_event, create, edit, remove, remove_event};
pub use erasure::erase_person;
pub use export::workbook;
pub use qualifiers::{preview_qualifiers, qualify};
pub use receiving::{confirm_fingerprint, receive};
pub use season_view::{list, view};
pub use sending::event_file;
pub use unpacking::event_source;
