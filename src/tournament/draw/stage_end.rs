//! Whether a stage is over.

use crate::tournament::progress::Progress;
use crate::tournament::{Facts, Format};

pub fn is_stage_over(facts: &Facts, progress: &Progress, stage: u32) -> bool {
    let played_out = progress.of_stage(stage).all(|state| state.status.is_over());
    played_out && (stage < facts.current_stage() || !has_rounds_left(facts, stage))
}

pub(super) fn has_rounds_left(facts: &Facts, number: u32) -> bool {
    let (stage, field) = (facts.stage(number), facts.field(number));
    let mut staying = field.iter().filter(|&&entrant| facts.withdrawal(entrant).is_none());
    stage.format == Format::Swiss
        && !facts.closed
        && facts.rounds_drawn(number) < stage.swiss_rounds(field.len())
        && staying.nth(1).is_some()
}
