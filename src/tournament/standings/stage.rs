//! One stage's standings, whatever its format.

use super::row::Standing;
use super::{knockout, league};
use crate::tournament::Facts;
use crate::tournament::progress::Progress;

/// One stage's standings, group by group and best first. There are none before its draw.
pub fn of_stage(facts: &Facts, progress: &Progress, stage: u32) -> Vec<Standing> {
    if stage > facts.current_stage() {
        return Vec::new();
    }
    // An earlier stage stays as it was for one who is disqualified in a later.
    let went_on = facts.field(stage + 1);
    let disqualified = facts.withdrawals.iter().filter(|withdrawal| withdrawal.disqualified);
    let unplaced = disqualified
        .map(|withdrawal| withdrawal.entrant)
        .filter(|id| !went_on.contains(id))
        .collect();
    match facts.stage(stage).format.is_knockout() {
        true => knockout::standings(facts, progress, stage, &unplaced),
        false => league::standings(facts, progress, stage, &unplaced),
    }
}
