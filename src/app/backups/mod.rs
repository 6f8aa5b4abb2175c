//! Making backups, choosing which to keep, and restoring one.

pub mod restore;
pub(super) mod rotation;
pub(super) mod schedule;
pub(super) mod state;
