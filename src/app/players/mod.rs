//! People across events: linking an entrant to a player, merging, ratings and erasing.

pub(super) mod erasure;
pub(super) mod linking;
pub(super) mod merging;
pub(super) mod player_view;
pub(super) mod profiles_view;
pub(super) mod upgrade;
