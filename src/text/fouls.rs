//! Words for fouls and what they cost.

use super::{Message, t};
use crate::tournament::FoulCosts;

/// The reasons that take one tap.
pub fn reasons() -> [Message; 4] {
    [t("foul-miscount"), t("foul-dropped"), t("foul-touched"), t("foul-other")]
}

pub fn costs(costs: FoulCosts) -> Vec<Message> {
    let shells = costs.shells.map(|shells| t("fouls-cost-shells").count(shells as usize));
    let game = costs.lose_at.map(|fouls| t("fouls-cost-game").count(fouls as usize));
    let warning = (costs == FoulCosts::default()).then(|| t("fouls-cost-nothing"));
    [shells, game, warning].into_iter().flatten().collect()
}
