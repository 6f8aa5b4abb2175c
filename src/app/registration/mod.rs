//! Who is in a division: entering them singly, by list, by file or by sign-up; teams, seeds and check-in.
//!
//! Every way in asks `admission`, and stores through `entrant_input`.

pub(super) mod admission;
pub(super) mod check_in;
pub(super) mod check_in_view;
pub(super) mod checklist;
pub(super) mod delegations;
pub(super) mod entrant_edits;
pub(super) mod entrant_input;
pub(super) mod entrants;
pub(super) mod entrants_view;
pub(super) mod import;
pub(super) mod import_outcome;
pub(super) mod import_plan;
pub(super) mod import_reading;
pub(super) mod import_rows;
pub(super) mod import_target;
pub(super) mod lists;
pub(super) mod moving_up;
pub(super) mod seeds;
pub(super) mod sign_ups;
pub(super) mod sign_ups_view;
pub(super) mod substitutes;
pub(super) mod teams;
pub(super) mod undo;
pub(super) mod waiting_list;
pub(super) mod youth;

pub use check_in::check_in;
pub use check_in_view::check_in_view;
pub use checklist::{checklist, tick_off};
pub use delegations::rename_delegation;
pub use entrant_edits::{edit_entrant, rename_member};
pub use entrant_input::checked_seed;
pub use entrants::{has_not_begun, move_entrant, register, remove_entrant};
pub use entrants_view::{entrant, entrants};
pub use import::{import, preview_import};
pub use lists::register_list;
pub use seeds::{seed, seed_by_rating};
pub use sign_ups::{sign_up, withdraw_sign_up};
pub use sign_ups_view::{
    count_sign_ups, opening, own_sign_up, places_left, sign_ups, sign_ups_with_notes,
    takes_sign_ups,
};
pub use substitutes::substitute;
pub use undo::{batches, undo};
pub use waiting_list::{answer_sign_ups, reissue_link, set_sign_up_terms};
