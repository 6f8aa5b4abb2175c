//! Where and when matches are played: tables, calls, round times and table cards.

pub(super) mod busy;
pub(super) mod calling;
pub(super) mod calls;
pub(super) mod cards;
pub(super) mod division_calls;
pub(super) mod hall_view;
pub(super) mod rules;
pub(super) mod settings;
