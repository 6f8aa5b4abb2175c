//! Protests and rulings, and the engine's advice on a record.

pub(super) mod advice;
pub(super) mod protests;
pub(super) mod rulings;

pub use advice::{diagnose, solve};
pub use protests::{file_protest, suspend, withdraw_protest};
pub use rulings::{preview_ruling, rule};
