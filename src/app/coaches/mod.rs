//! Coaches: each delegation's private link, what its holder may see and change, and their requests to the organiser.

pub(super) mod coach_view;
pub(super) mod links;
pub(super) mod requests;
pub(super) mod rosters;

pub use coach_view::coach_view;
pub use links::{coaches, issue_links, reissue_link, remove_link, set_terms};
pub use requests::{answer_request, count_requests};
pub use rosters::change_roster;
