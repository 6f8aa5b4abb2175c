//! The pages on which games are recorded, and results entered and corrected.

pub mod calls;
pub mod card;
pub mod entry;
pub mod fouls;
mod fouls_shown;
pub mod game;
pub mod line_up;
pub mod matches;
pub mod paper;
pub mod recorded_fouls;
pub mod recorder;
pub mod sheet;
pub mod summary;
pub mod table;
pub mod typed_result;
pub mod voiding;
