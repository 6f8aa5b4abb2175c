//! What a division has left to draw.

use crate::tournament::progress::Progress;
use crate::tournament::standings::qualifiers;
use crate::tournament::{Facts, Format};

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

pub fn is_stage_over(facts: &Facts, progress: &Progress, stage: u32) -> bool {
    let played_out = progress.of_stage(stage).all(|state| state.status.is_over());
    played_out && (stage < facts.current_stage() || !has_rounds_left(facts, stage))
}

pub fn is_finished(facts: &Facts, progress: &Progress) -> bool {
    progress.is_played_out() && next(facts, progress).is_none()
}

fn has_rounds_left(facts: &Facts, number: u32) -> bool {
    let (stage, field) = (facts.stage(number), facts.field(number));
    let mut staying = field.iter().filter(|&&entrant| facts.withdrawal(entrant).is_none());
    stage.format == Format::Swiss
        && !facts.closed
        && facts.rounds_drawn(number) < stage.swiss_rounds(field.len())
        && staying.nth(1).is_some()
}
