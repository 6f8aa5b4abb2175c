//! Places in a knockout: each entrant's follows from their last match.

use std::collections::{HashMap, HashSet};

use super::card::cards;
use super::{Card, Decider, Standing};
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::{EntrantId, Facts, Source, TieBreak};

/// Each entrant's place, and whether it is settled.
type Places = HashMap<EntrantId, (u32, bool)>;

pub(super) fn standings(
    facts: &Facts,
    progress: &Progress,
    stage: u32,
    unplaced: &HashSet<EntrantId>,
) -> Vec<Standing> {
    let matches: Vec<_> = progress.of_stage(stage).collect();
    let (cards, mut places) = (cards(facts, progress, stage), Places::new());
    for (state, [best, worst]) in matches.iter().zip(reach(&matches)) {
        for entrant in state.seats.iter().filter_map(|seat| seat.entrant()) {
            let lost = match state.cut_short {
                true => facts.withdrawal(entrant).is_some(),
                false => state.status.is_over() && state.winner != Some(entrant),
            };
            places.insert(entrant, (if lost { worst } else { best }, state.status.is_over()));
        }
    }
    let mut by_shells = Vec::new();
    if facts.stage(stage).third_by_shells {
        let thirds = cards
            .iter()
            .filter(|(id, ..)| places.get(id) == Some(&(3, true)) && !unplaced.contains(id));
        by_shells = order_by_shells(thirds.map(|(id, _, card)| (*id, card)).collect(), &mut places);
    }
    if matches.iter().any(|state| state.cut_short) {
        make_room_for_those_still_in(&mut places);
    }
    // The places of the disqualified pass down, as they do in a league.
    let theirs = unplaced.iter().filter_map(|entrant| places.get(entrant));
    let vacated: Vec<_> = theirs.filter_map(|&(place, settled)| settled.then_some(place)).collect();
    let vacated_above = |place: u32| vacated.iter().filter(|&&above| above < place).count() as u32;
    let last = facts.field(stage).len() as u32;
    let rows = cards.into_iter().map(|(entrant, group, card)| {
        let (place, settled) = places.get(&entrant).copied().unwrap_or((1, false));
        let rank = (!unplaced.contains(&entrant))
            .then_some(place.min(last).saturating_sub(vacated_above(place)).max(1));
        let decider = by_shells.contains(&entrant).then_some(Decider::TieBreak(TieBreak::Shells));
        Standing { entrant, rank, settled, group, card, penalty: 0, workings: Vec::new(), decider }
    });
    let mut table: Vec<_> = rows.collect();
    table.sort_by_key(|row| (row.rank.unwrap_or(u32::MAX), row.settled));
    table
}

/// Orders those who share third place, unless a game of theirs has no full count. Returns whom that separated.
fn order_by_shells(thirds: Vec<(EntrantId, &Card)>, places: &mut Places) -> Vec<EntrantId> {
    let shells = |card: &Card| card.0.iter().map(|result| result.shells[0]).sum::<u32>();
    let is_uncounted = thirds.iter().flat_map(|(_, card)| &card.0).any(|result| result.uncounted);
    if is_uncounted || thirds.iter().all(|(_, card)| shells(card) == shells(thirds[0].1)) {
        return Vec::new();
    }
    for (entrant, card) in &thirds {
        let ahead = thirds.iter().filter(|(_, other)| shells(other) > shells(card)).count();
        places.insert(*entrant, (3 + ahead as u32, true));
    }
    thirds.into_iter().map(|(entrant, _)| entrant).collect()
}

/// With three still in, whoever has lost a semifinal is fourth.
fn make_room_for_those_still_in(places: &mut Places) {
    let mut all: Vec<u32> = places.values().map(|&(place, _)| place).collect();
    all.sort_unstable();
    for (place, _) in places.values_mut() {
        *place = (*place).max(1 + all.partition_point(|other| other < place) as u32);
    }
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
