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
    pub kin: Option<usize>,
    /// Only seeds of one tier may change places. With none, a seed stays put.
    pub tier: Option<usize>,
}

/// A part of the draw whose entrants can meet, and how bad it is for two of a kin to share it.
type Zone = (usize, i128);

/// Swaps seeds for as long as that spreads each kin more evenly.
pub(super) fn spread(seeds: &mut [Seed], stage: &Stage) {
    let zones = zones(stage, seeds.len());
    let mut crowd = Crowd(HashMap::new());
    for (seed, zones) in seeds.iter().zip(&zones) {
        crowd.shift(seed, zones, 1);
    }
    let (count, reach) = (seeds.len(), seeds.len().min(SWAPS_A_PASS / seeds.len().max(1)));
    for pass in 0..PASSES {
        let mut improved = false;
        for one in (0..count).rev() {
            for other in (1..=reach).map(|step| (one + pass * reach + step) % count) {
                let (a, b) = (seeds[one], seeds[other]);
                if a.tier.is_none() || a.tier != b.tier || a.kin == b.kin {
                    continue;
                }
                let (here, there) = (&zones[one], &zones[other]);
                if crowd.carry(&a, here, there) + crowd.carry(&b, there, here) < 0 {
                    seeds.swap(one, other);
                    improved = true;
                } else {
                    crowd.carry(&a, there, here);
                    crowd.carry(&b, here, there);
                }
            }
        }
        if !improved && reach == count {
            break;
        }
    }
}

/// The zones that each seed's place lies in.
fn zones(stage: &Stage, entrants: usize) -> Vec<Vec<Zone>> {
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

/// How many of each kin are in each zone.
struct Crowd(HashMap<(usize, usize), i128>);

impl Crowd {
    /// Moves a seed between places, and returns the change in cost.
    fn carry(&mut self, seed: &Seed, from: &[Zone], to: &[Zone]) -> i128 {
        self.shift(seed, from, -1) + self.shift(seed, to, 1)
    }

    fn shift(&mut self, seed: &Seed, zones: &[Zone], by: i128) -> i128 {
        let Some(kin) = seed.kin else { return 0 };
        let changes = zones.iter().map(|&(zone, weight)| {
            let count = self.0.entry((kin, zone)).or_default();
            *count += by;
            weight * (count.pow(2) - (*count - by).pow(2))
        });
        changes.sum()
    }
}
