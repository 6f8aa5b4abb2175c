//! People across events: linking an entrant to a player, merging, ratings and erasing.

pub(super) mod erasure;
pub(super) mod history;
pub(super) mod linking;
pub(super) mod merging;
pub(super) mod player_view;
pub(super) mod profiles_view;
pub(super) mod upgrade;

pub use erasure::{anonymise, erase_private_details, erase_sign_up};
pub use merging::{merge_players, merged_into, separate_player, tell_players_apart};
pub use player_view::{player, ranking};
pub use profiles_view::profiles;
