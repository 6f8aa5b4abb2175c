//! Who meets whom: draws, and what changes one, such as late entrants, byes, ties and withdrawals.

pub(super) mod byes;
pub(super) mod drawing;
pub(super) mod late;
pub(super) mod ties;
pub(super) mod withdrawals;
