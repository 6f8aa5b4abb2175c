//! Single elimination.

use super::wiring::Wiring;
use super::{Bracket, Match, Source};
use crate::tournament::{EntrantId, MatchId};

/// The bracket for two or more `seeds`, with a third-place match if `places` is 4.
pub fn single_elimination(seeds: &[EntrantId], places: u32, first_id: MatchId) -> Vec<Match> {
    let mut wiring = Wiring::new(first_id);
    let mut field = first_round(seeds);
    let mut losers = Vec::new();
    for round in 1.. {
        let is_final = field.len() == 2;
        if let (true, 4, &[one, other]) = (is_final, places, losers.as_slice()) {
            let third = wiring.add(Bracket::Placement, 1, [one, other]);
            (third.winner_place, third.loser_place) = (Some(3), Some(4));
        }
        let loser_place = field.len() as u32 / 2 + 1;
        let pairs = field.as_chunks().0.iter().map(|&pair| {
            let added = wiring.add(Bracket::Main, round, pair);
            added.winner_place = is_final.then_some(1);
            added.loser_place = Some(loser_place);
            (Source::Winner(added.id), Source::Loser(added.id))
        });
        (field, losers) = pairs.unzip();
        if is_final {
            break;
        }
    }
    wiring.finish()
}

/// The places of the first round from top to bottom: 1, 8, 4, 5, 2, 7, 3, 6.
fn first_round(seeds: &[EntrantId]) -> Vec<Source> {
    let mut order = vec![0, 1];
    while order.len() < seeds.len() {
        let last = order.len() * 2 - 1;
        order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    let source = |&seed: &usize| seeds.get(seed).map_or(Source::Nobody, |&id| Source::Entrant(id));
    order.iter().map(source).collect()
}
