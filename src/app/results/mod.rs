//! What happened in a match: recordings, entries, corrections and penalties, and closing a division.
//!
//! Any change that can void a result, from any subject, goes through `voiding`.

pub(super) mod closing;
pub(super) mod corrections;
pub(super) mod due_game;
pub(super) mod entries;
pub(super) mod losses;
pub(super) mod match_view;
pub(super) mod penalties;
pub(super) mod recording;
pub(super) mod voiding;
