//! What a division has left to draw.

use super::stage_end::{has_rounds_left, is_stage_over};
use crate::tournament::Facts;
use crate::tournament::progress::Progress;
use crate::tournament::standings::qualifiers;

/// A stage, and for a Swiss one of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Next {
    pub stage: u32,
    pub round: u32,
}

/// The next draw, whether or not it can be made yet. Withdrawals can leave nobody to draw.
pub fn next(facts: &Facts, progress: &Progress) -> Option<Next> {
    if facts.closed {
        return None;
    }
    let stage = facts.current_stage();
    if stage > 0 && has_rounds_left(facts, stage) {
        return Some(Next { stage, round: facts.rounds_drawn(stage) + 1 });
    }
    let deserted = || {
        let over = stage > 0 && is_stage_over(facts, progress, stage);
        over && qualifiers(facts, progress, stage).is_ok_and(|qualified| qualified.len() < 2)
    };
    let exists = (stage as usize) < facts.settings.stages.len();
    (exists && !deserted()).then_some(Next { stage: stage + 1, round: 1 })
}

pub fn is_finished(facts: &Facts, progress: &Progress) -> bool {
    progress.is_played_out() && next(facts, progress).is_none()
}
