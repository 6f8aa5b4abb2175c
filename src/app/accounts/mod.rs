//! Accounts: passwords, sessions and tokens, and who is an official of which event.

pub(super) mod officials;
pub(super) mod passwords;
pub(super) mod sessions;
pub(super) mod throttle;
pub(super) mod users;
