//! Places in a knockout: each entrant's follows from their last match.

use std::collections::HashMap;

use super::Standing;
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{EntrantId, Source};

pub fn standings(seeds: &[EntrantId], matches: &[MatchState]) -> Vec<Standing> {
    let unplaced =
        |&entrant| Standing { entrant, rank: 1, settled: false, halves: 0, won: 0, lost: 0 };
    let mut table: Vec<Standing> = seeds.iter().map(unplaced).collect();
    let rows: HashMap<EntrantId, usize> = seeds.iter().copied().zip(0..).collect();

    for (state, [best, worst]) in matches.iter().zip(reach(matches)) {
        for entrant in state.seats.iter().filter_map(|seat| seat.entrant()) {
            let Some(row) = rows.get(&entrant).map(|&row| &mut table[row]) else { continue };
            let lost = state.status.is_over() && state.winner != Some(entrant);
            row.rank = if lost { worst } else { best };
            row.settled = state.status.is_over();
            if state.status == MatchStatus::Done {
                row.lost += u32::from(lost);
                row.won += u32::from(!lost);
                row.halves = 2 * row.won;
            }
        }
    }
    table.sort_by_key(|row| (row.rank, row.settled));
    table
}

/// For each match, the place reached by winning it and all after it, and by losing them all.
///
/// The second is also what a double forfeit earns, since neither entrant goes on.
fn reach(matches: &[MatchState]) -> Vec<[u32; 2]> {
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
