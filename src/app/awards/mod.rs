//! Medals and the tally, and the exceptions that an organiser grants.

pub(super) mod awards_view;
pub(super) mod granting;
pub(super) mod tally;
