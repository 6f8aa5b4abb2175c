//! Protests and rulings, and the engine's advice on a record.

pub(super) mod advice;
pub(super) mod protests;
pub(super) mod rulings;
pub(super) mod work_limits;
