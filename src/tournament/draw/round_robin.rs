//! Round robins, in groups.

use super::{Bracket, Match, Source};
use crate::tournament::{EntrantId, Stage};

/// The group of each seed, both from 0: across the groups, then back again.
pub(super) fn snake(seed: usize, groups: usize) -> usize {
    let (row, column) = (seed / groups, seed % groups);
    if row % 2 == 0 { column } else { groups - 1 - column }
}

/// Every group's matches, round by round. In a group of odd size each rests in turn.
pub fn round_robin(stage: &Stage, seeds: &[EntrantId]) -> Vec<Match> {
    let mut groups = vec![Vec::new(); stage.groups as usize];
    for (seed, &entrant) in seeds.iter().enumerate() {
        groups[snake(seed, stage.groups as usize)].push(entrant);
    }
    let mut pairings = Vec::new();
    for (group, members) in (1..).zip(&groups) {
        let mut rounds = berger(members.len().next_multiple_of(2));
        if stage.twice {
            let mut returns = rounds.clone();
            returns.iter_mut().flatten().for_each(|pair| pair.reverse());
            // Or someone would have one seat three times running where the cycles join.
            if let [.., second_last, last] = &mut rounds[..] {
                std::mem::swap(second_last, last);
            }
            rounds.extend(returns);
        }
        for (round, pairs) in (1..).zip(rounds) {
            let source = |player: usize| Source::from(members.get(player - 1).copied());
            pairings.extend(pairs.into_iter().map(|pair| (round, group, pair.map(source))));
        }
    }
    pairings.sort_by_key(|&(round, ..)| round);
    let mut matches = Vec::new();
    for (round, group, sources) in pairings {
        Match::add(&mut matches, Bracket::Main, round, sources).group = Some(group);
    }
    matches
}

/// The Berger table for an even number of players, who count from 1: each round's pairs, South first.
pub fn berger(players: usize) -> Vec<Vec<[usize; 2]>> {
    let circle = players - 1;
    let round = |round: usize| {
        let pivot = round * players / 2 % circle;
        let against_last =
            if round.is_multiple_of(2) { [pivot + 1, players] } else { [players, pivot + 1] };
        let others = (1..players / 2)
            .map(|step| [(pivot + step) % circle + 1, (pivot + circle - step) % circle + 1]);
        [against_last].into_iter().chain(others).collect()
    };
    (0..circle).map(round).collect()
}
