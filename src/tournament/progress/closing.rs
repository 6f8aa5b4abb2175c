//! What closing a division does to the matches that are not decided.

use rpds::VectorSync;

use super::{MatchState, MatchStatus};
use crate::tournament::{Facts, Format, Status};

/// Only the latest stage's. An earlier one has to stay played out, or the next could not have been drawn.
pub(super) fn cut_short(matches: &mut VectorSync<MatchState>, facts: &Facts) {
    let Some(latest) = facts.draws.last() else { return };
    let round = || matches.iter().filter(|state| state.draw == latest.id);
    // The bye of a Swiss round that nobody played would be a free point.
    let is_unplayed_round = facts.stage(latest.stage).format == Format::Swiss
        && round().all(|state| state.entries.is_empty())
        && round().any(|state| !state.status.is_over());
    for index in 0..matches.len() {
        let state = &mut matches[index];
        let stands = state.status.is_over() && !(is_unplayed_round && state.draw == latest.id);
        if stands || state.stage != latest.stage {
            continue;
        }
        state.boards.iter_mut().for_each(|series| series.cut_short());
        state.suspended = false;
        if state.entries.is_empty() {
            state.halves = [0; 2];
        }
        // A held game was played, and still needs its ruling.
        if state.entries.iter().all(|entry| entry.status != Status::Held) {
            (state.status, state.winner, state.forfeited, state.cut_short) =
                (MatchStatus::Unneeded, None, false, true);
        }
    }
}
