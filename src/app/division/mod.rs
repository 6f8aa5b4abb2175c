//! One division as every other subject reads it: its facts, its entrants, and their names for each reader.

pub(super) mod calls;
pub(super) mod derived;
pub(super) mod facts_cache;
pub(super) mod line_ups;
pub(super) mod listing;
pub(super) mod naming;
pub(super) mod places;
pub(super) mod privacy;
pub(super) mod view;

pub use view::view;
