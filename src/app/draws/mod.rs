//! Who meets whom: draws, and what changes one, such as late entrants, byes, ties and withdrawals.

pub(super) mod byes;
pub(super) mod drawing;
pub(super) mod joining;
pub(super) mod late;
pub(super) mod leaving;
pub(super) mod storing;
pub(super) mod ties;
pub(super) mod withdrawals;

pub use byes::{book_bye, bookable_rounds, booked_byes};
pub use drawing::{draw, drawing_role, preview_draw, swap, take_back_draw};
pub use late::change_lateness;
pub use ties::{open_ties, played_off, settle_tie, ties_down_to, uncounted_among};
pub use withdrawals::{reinstate, withdraw};
