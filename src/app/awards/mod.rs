//! Medals and the tally, and the exceptions that an organiser grants.

pub(super) mod awards_view;
pub(super) mod granting;
pub(super) mod tally;

pub use awards_view::{
    attendance, champion, has_provisional_medals, has_unequal_play, if_closed, is_in_doubt,
    is_seeding_outdated, list, podium, reopened,
};
pub use granting::grant_award;
pub use tally::delegation_of;
