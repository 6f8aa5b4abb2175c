//! What happened in a match: recordings, entries, corrections, fouls and penalties, and closing a division.
//!
//! Any change that can void a result, from any subject, goes through `voiding`.

pub(super) mod closing;
pub(super) mod corrections;
pub(super) mod due_game;
pub(super) mod entries;
pub(super) mod faults;
pub(super) mod fouls;
pub(super) mod line_ups;
pub(super) mod losses;
pub(super) mod match_view;
pub(super) mod penalties;
pub(super) mod recording;
pub(super) mod voiding;

pub use closing::set_closed;
pub use corrections::{confirm, remove_entry};
pub use entries::submit;
pub use faults::with_other_faults;
pub use fouls::{note_foul, strike_foul};
pub use line_ups::set_line_ups;
pub use match_view::{entry_view, match_in, match_of, match_view, voided_with};
pub use penalties::{league_draw, lift_penalties, penalise, penalties};
pub use recording::keep_taps;
