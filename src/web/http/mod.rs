//! What every handler stands on: connections, sessions, forms, the cache and errors.

pub mod cache;
pub(super) mod connections;
mod desk_reads;
pub(super) mod downloads;
pub(super) mod explain;
pub(super) mod extract;
pub(super) mod failure;
pub(super) mod fields;
pub(super) mod form;
pub(super) mod form_parts;
pub(super) mod language;
pub(super) mod last_forms;
pub mod lazy;
pub(super) mod origin;
pub mod own_name;
pub(super) mod packed;
pub(super) mod posted;
pub(super) mod proxy;
pub(super) mod repeats;
pub(super) mod replies;
pub(super) mod request_log;
pub(super) mod resend;
pub(super) mod route;
pub(super) mod session;
pub(super) mod uploads;
