//! Where and when matches are played: tables, calls, round times, the timetable and table cards.

pub(super) mod busy;
pub(super) mod calling;
pub(super) mod calls;
pub(super) mod cards;
mod current_pace;
pub(super) mod hall_view;
pub(super) mod namesakes;
pub(super) mod pace;
pub(super) mod rules;
pub(super) mod settings;
pub(super) mod table_view;
pub(super) mod timetable;

pub use calls::{call, call_started_rounds, send_back, start_match, summon};
pub use cards::{
    all_cards, approve, cards, holders, is_volunteer, issue_cards, resume_card, revoke_card,
    show_card, take_card,
};
pub use current_pace::pace;
pub use hall_view::hall;
pub use rules::set_table_rule;
pub use settings::{pause_calling, set_table_settings, set_times, set_venue_access, venue_access};
pub use table_view::{SharedHalls, shared_hall, table};
pub use timetable::{adopt, day_plan, drop_timetable, work_out};
