//! One division as every other subject reads it: its facts, its entrants, and their names for each reader.

mod derived;
pub(super) mod entrants;
pub(super) mod facts_cache;
mod listing;
mod privacy;
pub(super) mod tables;
pub(super) mod view;
mod words;

pub use view::view;
