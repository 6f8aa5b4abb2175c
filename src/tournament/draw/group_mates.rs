//! Spreading each group's qualifiers evenly over every part of the next stage.
//!
//! Swapping two at a time can stop short of that. Sharing out the places of two whole groups afresh
//! cannot, and never makes another part less even (de Werra's balanced colouring).

use std::collections::{BTreeMap, BTreeSet};

use super::apart::{Seed, Zone, zones};
use crate::tournament::Stage;

pub(super) fn separate(seeds: &mut [Seed], stage: &Stage) {
    let zones = zones(stage, seeds.len());
    let mut parts = BTreeMap::<usize, Vec<usize>>::new();
    for (place, own) in zones.iter().enumerate().take(seeds.len()) {
        own.iter().for_each(|&(zone, _)| parts.entry(zone).or_default().push(place));
    }
    let groups: BTreeSet<_> = seeds.iter().map(|seed| seed.affiliation).collect();
    for part in parts.values() {
        // A group that withdrawals have left short may have nobody to give, and is then passed over.
        let mut short = BTreeSet::new();
        for _ in 0..seeds.len() {
            let Some(pair) = most_uneven(seeds, part, groups.difference(&short)) else { break };
            if !share_out(seeds, pair, &zones) {
                short.insert(pair[1]);
            }
        }
    }
}

type Group = Option<usize>;

/// The groups with the most and the fewest in this part, if they differ by more than one.
fn most_uneven<'a>(
    seeds: &[Seed],
    part: &[usize],
    groups: impl Iterator<Item = &'a Group> + Clone,
) -> Option<[Group; 2]> {
    let mut counts = BTreeMap::<Group, usize>::new();
    part.iter().for_each(|&place| *counts.entry(seeds[place].affiliation).or_default() += 1);
    let (&crowded, &most) = counts.iter().max_by_key(|&(_, count)| count)?;
    let count = |group: &Group| counts.get(group).copied().unwrap_or(0);
    let absent = groups.clone().find(|group| count(group) == 0);
    let sparse = absent.or_else(|| groups.min_by_key(|group| count(group)))?;
    (most > count(sparse) + 1).then_some([crowded, *sparse])
}

/// Two places of one tier must go to different groups, and so must two that are neighbours in the
/// draw. Those links form chains, along which the groups alternate. Returns whether anyone moved.
fn share_out(seeds: &mut [Seed], groups: [Group; 2], zones: &[Vec<Zone>]) -> bool {
    let places: Vec<_> =
        (0..seeds.len()).filter(|&at| groups.contains(&seeds[at].affiliation)).collect();
    let (mut rival, mut neighbour) = (BTreeMap::new(), BTreeMap::new());
    link(&mut rival, &places, |place| Some(seeds[place].tier));
    for level in 0..=zones[0].len() {
        link(&mut neighbour, &places, |place| zones[place].get(level).map(|&(zone, _)| zone));
    }
    // A chain starts at a place that is alone in its tier, since that cannot be swapped, or else at the best seed.
    let mut starts = places.clone();
    starts.sort_by_key(|place| rival.contains_key(place));
    let mut is_first = BTreeMap::new();
    for start in starts {
        let mut chain = vec![(start, seeds[start].affiliation == groups[0])];
        while let Some((place, first)) = chain.pop() {
            if is_first.contains_key(&place) {
                continue;
            }
            is_first.insert(place, first);
            let linked = rival.get(&place).into_iter().chain(neighbour.get(&place));
            chain.extend(linked.map(|&other| (other, !first)));
        }
    }
    rival.retain(|place, other| {
        place < other && is_first[place] != (seeds[*place].affiliation == groups[0])
    });
    rival.iter().for_each(|(&place, &other)| seeds.swap(place, other));
    !rival.is_empty()
}

/// Links, two by two, the places that have the same key and no link yet.
fn link(
    links: &mut BTreeMap<usize, usize>,
    places: &[usize],
    key: impl Fn(usize) -> Option<usize>,
) {
    let mut waiting = BTreeMap::new();
    for &place in places {
        if links.contains_key(&place) {
            continue;
        }
        match waiting.remove(&key(place)) {
            Some(other) => links.extend([(place, other), (other, place)]),
            None => drop(waiting.insert(key(place), place)),
        }
    }
}
