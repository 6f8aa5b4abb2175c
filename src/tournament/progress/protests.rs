//! Marking protested matches, and stopping the play that a suspension reaches.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use rpds::VectorSync;

use super::{MatchState, MatchStatus};
use crate::tournament::{MatchId, Protest};

/// A suspension reaches its board's later games, every match that its match feeds at any remove,
/// and later stages. Results already entered there stand.
pub(super) fn mark(
    matches: &mut VectorSync<MatchState>,
    index: &HashMap<MatchId, usize, impl BuildHasher>,
    protests: &[Protest],
) {
    let mut in_doubt = HashSet::new();
    let mut first_stage = u32::MAX;
    for protest in protests {
        let Some(&index) = index.get(&protest.match_id) else { continue };
        let state = &mut matches[index];
        state.protested = true;
        if protest.suspends {
            suspend(state, |board| board == protest.board);
            in_doubt.insert(protest.match_id);
            first_stage = first_stage.min(state.stage);
        }
    }
    if in_doubt.is_empty() {
        return;
    }
    for index in 0..matches.len() {
        let state = &mut matches[index];
        let is_fed = state.drawn.feeders().any(|id| in_doubt.contains(&id));
        if is_fed || state.stage > first_stage {
            suspend(state, |_| true);
            in_doubt.insert(state.drawn.id);
        }
    }
}

fn suspend(state: &mut MatchState, reaches: impl Fn(u32) -> bool) {
    for (board, series) in (1..).zip(&mut state.boards) {
        if reaches(board) && series.next_game.take().is_some() {
            series.status = MatchStatus::Held;
            state.status = MatchStatus::Held;
            state.suspended = true;
        }
    }
}
