//! Protests and rulings, and the engine's advice on a record.

pub(super) mod advice;
pub(super) mod protests;
pub(super) mod rulings;
