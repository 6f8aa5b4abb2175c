//! Events and their divisions: details, settings and branding, copies, the log, and exports.

pub(super) mod archive;
pub(super) mod branding;
pub(super) mod copying;
pub mod demo;
mod demo_play;
mod demo_season;
pub(super) mod details;
pub(super) mod divisions;
pub(super) mod event_view;
pub(super) mod export;
pub(super) mod highlights;
pub(super) mod log_index;
pub(super) mod log_view;
pub(super) mod own_rules;
pub(super) mod saving;
pub(super) mod set_up;
pub(super) mod spreadsheets;

pub use archive::archive;
pub use branding::{logo, set_branding, set_logo};
pub use copying::{
    copy_division, copy_event, divisions_to_copy, event_from_settings, read_settings_file,
    settings_file,
};
pub use details::{create_event, edit_event, publish_event, remove_event};
pub use divisions::{
    check_division, create_division, edit_division, medals_changed_by, remove_division,
    require_free_name,
};
pub use event_view::{
    event, event_alone, event_and_rulings, event_id_of, event_of, events, is_in_knockout,
    is_published, log, overview, queue,
};
pub use export::export;
pub use highlights::highlights;
pub use log_view::log_view;
pub use own_rules::{own_rules, set_own_rules};
pub use set_up::{add_division, list_size, set_up_event};
