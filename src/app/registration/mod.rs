//! Who is in a division: entering them singly, by list, by file or by sign-up; teams, seeds and check-in.
//!
//! Every way in asks `admission`, and stores through `entrant_input`.

pub(super) mod admission;
pub(super) mod check_in;
pub(super) mod check_in_view;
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
pub(super) mod seeds;
pub(super) mod sign_ups;
pub(super) mod sign_ups_view;
pub(super) mod teams;
pub(super) mod undo;
pub(super) mod waiting_list;
pub(super) mod youth;
