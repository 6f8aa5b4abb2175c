//! The pages on which results are entered and corrected.

pub mod entry;
pub mod game;
pub mod line_up;
pub mod matches;
pub mod sheet;
pub mod voiding;
