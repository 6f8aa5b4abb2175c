//! Events and their divisions: details, settings and branding, the log, and exports.

pub(super) mod branding;
pub mod demo;
pub(super) mod details;
pub(super) mod divisions;
pub(super) mod event_view;
pub(super) mod export;
pub(super) mod log_view;
pub(super) mod quick;
pub(super) mod spreadsheets;
