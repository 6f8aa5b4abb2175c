//! Places in a knockout: each entrant's follows from their last match.

use std::collections::{HashMap, HashSet};

use super::Standing;
use super::card::cards;
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::{EntrantId, Facts, Source};

pub(super) fn standings(
    facts: &Facts,
    progress: &Progress,
    stage: u32,
    unplaced: &HashSet<EntrantId>,
) -> Vec<Standing> {
    let matches: Vec<_> = progress.of_stage(stage).collect();
    let mut places = HashMap::new();
    for (state, [best, worst]) in matches.iter().zip(reach(&matches)) {
        for entrant in state.seats.iter().filter_map(|seat| seat.entrant()) {
            let lost = state.status.is_over() && state.winner != Some(entrant);
            places.insert(entrant, (if lost { worst } else { best }, state.status.is_over()));
        }
    }
    // The places of the disqualified pass down, as they do in a league.
    let vacated: Vec<u32> = unplaced
        .iter()
        .filter_map(|entrant| places.get(entrant))
        .filter(|(_, settled)| *settled)
        .map(|(place, _)| *place)
        .collect();
    let vacated_above = |place: u32| vacated.iter().filter(|&&above| above < place).count() as u32;
    let last = facts.field(stage).len() as u32;
    let rows = cards(facts, progress, stage).into_iter().map(|(entrant, group, card)| {
        let (place, settled) = places.get(&entrant).copied().unwrap_or((1, false));
        let rank = (!unplaced.contains(&entrant))
            .then_some(place.min(last).saturating_sub(vacated_above(place)).max(1));
        Standing { entrant, rank, settled, group, card, workings: Vec::new(), decider: None }
    });
    let mut table: Vec<_> = rows.collect();
    table.sort_by_key(|row| (row.rank.unwrap_or(u32::MAX), row.settled));
    table
}

/// For each match, the place reached by winning it and all after it, and by losing them all.
///
/// The second is also what a double forfeit earns, since neither entrant goes on.
fn reach(matches: &[&MatchState]) -> Vec<[u32; 2]> {
    let mut onward: HashMap<Source, [u32; 2]> = HashMap::new();
    let backwards = matches.iter().rev().map(|state| {
        let drawn = &state.drawn;
        let best = onward.get(&Source::Winner(drawn.id)).map(|next| next[0]).or(drawn.winner_place);
        let worst = onward.get(&Source::Loser(drawn.id)).map(|next| next[1]).or(drawn.loser_place);
        let places = [best.unwrap_or(1), worst.unwrap_or(1)];
        onward.extend(drawn.sources.map(|source| (source, places)));
        places
    });
    let mut places: Vec<_> = backwards.collect();
    places.reverse();
    places
}
