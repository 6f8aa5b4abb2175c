//! The pages on which games are recorded, and results entered and corrected.

pub mod calls;
pub mod card;
pub mod entry;
pub mod fouls;
mod fouls_shown;
pub mod game;
pub mod line_up;
pub mod matches;
mod opening;
pub mod paper;
pub mod recorded_fouls;
pub mod recorder;
pub mod sheet;
mod stale;
pub mod summary;
pub mod table;
pub mod voiding;
