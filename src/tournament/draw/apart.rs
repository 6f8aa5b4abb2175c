//! Keeping entrants of one delegation, or of one earlier group, apart for as long as possible.

use std::collections::HashMap;

use super::knockouts::slots;
use super::round_robin::snake;
use crate::tournament::{EntrantId, Format, Stage};

const PASSES: usize = 6;
/// How many swaps one pass may weigh, which bounds the time on a huge field.
const SWAPS_A_PASS: usize = 100_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Seed {
    pub entrant: EntrantId,
    /// Those with the same one should not meet early.
    pub affiliation: Option<usize>,
    /// Only seeds of one tier may change places.
    pub tier: usize,
    pub is_fixed: bool,
}

/// A part of the draw whose entrants can meet, and how bad it is for two of one affiliation to share it.
pub(super) type Zone = (usize, i128);

/// Swaps seeds for as long as that spreads each affiliation more evenly.
pub(super) fn spread(seeds: &mut [Seed], stage: &Stage) {
    let zones = zones(stage, seeds.len());
    let mut counts = ZoneCounts(HashMap::new());
    for (seed, zones) in seeds.iter().zip(&zones) {
        counts.add(seed, zones, 1);
    }
    let (count, reach) = (seeds.len(), seeds.len().min(SWAPS_A_PASS / seeds.len().max(1)));
    for pass in 0..PASSES {
        let mut improved = false;
        for one in (0..count).rev() {
            for other in (1..=reach).map(|step| (one + pass * reach + step) % count) {
                let (a, b) = (seeds[one], seeds[other]);
                if a.is_fixed || a.tier != b.tier || a.affiliation == b.affiliation {
                    continue;
                }
                let (here, there) = (&zones[one], &zones[other]);
                if counts.cost_of_move(&a, here, there) + counts.cost_of_move(&b, there, here) < 0 {
                    for (seed, from, to) in [(&a, here, there), (&b, there, here)] {
                        counts.add(seed, from, -1);
                        counts.add(seed, to, 1);
                    }
                    seeds.swap(one, other);
                    improved = true;
                }
            }
        }
        if !improved && reach == count {
            break;
        }
    }
}

/// The zones that each seed's place lies in, smallest first.
pub(super) fn zones(stage: &Stage, entrants: usize) -> Vec<Vec<Zone>> {
    match stage.format {
        Format::RoundRobin => {
            (0..entrants).map(|seed| vec![(snake(seed, stage.groups as usize), 1)]).collect()
        }
        Format::Swiss => vec![Vec::new(); entrants],
        Format::SingleElimination | Format::DoubleElimination => {
            let slots = slots(entrants);
            let mut zones = vec![Vec::new(); slots.len()];
            for (slot, &seed) in slots.iter().enumerate() {
                // The bracket as a heap. Meeting a round earlier is far worse.
                let nodes = (1..slots.len().ilog2()).map(|round| (slots.len() + slot) >> round);
                zones[seed] = nodes.map(|node| (node, 1 << (6 * node.ilog2()))).collect();
            }
            zones
        }
    }
}

/// How many of each affiliation are in each zone.
struct ZoneCounts(HashMap<(usize, usize), i128>);

impl ZoneCounts {
    /// The change in the weighted number of pairs of one affiliation who share a zone.
    fn cost_of_move(&self, seed: &Seed, from: &[Zone], to: &[Zone]) -> i128 {
        let Some(affiliation) = seed.affiliation else { return 0 };
        let count = |zone| self.0.get(&(affiliation, zone)).copied().unwrap_or(0);
        let differing = from.iter().zip(to).filter(|(left, entered)| left != entered);
        differing
            .map(|(&(left, weight), &(entered, _))| weight * (count(entered) - count(left) + 1))
            .sum()
    }

    fn add(&mut self, seed: &Seed, zones: &[Zone], by: i128) {
        let Some(affiliation) = seed.affiliation else { return };
        for &(zone, _) in zones {
            *self.0.entry((affiliation, zone)).or_default() += by;
        }
    }
}
