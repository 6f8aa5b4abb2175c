//! A division's places over all its stages.

use std::collections::{BTreeMap, HashSet};

use super::row::Standing;
use super::stage::of_stage;
use crate::tournament::draw::is_finished;
use crate::tournament::progress::Progress;
use crate::tournament::{EntrantId, Facts};

/// The division's places, best first: the latest stage's, then those who did not reach it.
///
/// Entrants who took the same place in different groups share one.
pub fn overall(facts: &Facts, progress: &Progress) -> Vec<Standing> {
    let (current, finished) = (facts.current_stage(), is_finished(facts, progress));
    let mut table: Vec<Standing> = Vec::new();
    let mut listed = HashSet::new();
    for stage in (1..=current).rev() {
        let mut rows = of_stage(facts, progress, stage);
        rows.retain(|row| listed.insert(row.entrant));
        if !facts.stage(stage).format.is_knockout() {
            rows.sort_by_key(|row| row.rank.unwrap_or(u32::MAX));
            let mut ahead = table.iter().filter(|row| row.rank.is_some()).count() as u32;
            // A knockout's places can have gaps, which nobody from an earlier stage may fill.
            ahead = ahead.max(table.iter().filter_map(|row| row.rank).max().unwrap_or(0));
            for level in rows.chunk_by_mut(|one, next| one.rank == next.rank) {
                for row in level.iter_mut() {
                    row.rank = row.rank.map(|_| ahead + 1);
                    row.settled = finished || stage < current;
                }
                ahead += level.len() as u32;
            }
        }
        table.extend(rows);
    }
    table.sort_by_key(|row| row.rank.is_none());
    table
}

/// The one winner of a division, from its overall places.
pub fn champion(overall: &[Standing]) -> Option<EntrantId> {
    let mut firsts = overall.iter().filter(|row| row.rank == Some(1));
    let first = firsts.next()?;
    (first.settled && firsts.next().is_none()).then_some(first.entrant)
}

/// In a division that ends in a league: the ties for a medal that can be settled, each with its place.
///
/// Those who have withdrawn take no part, and equal places in different groups stay shared.
pub fn medal_ties(facts: &Facts, progress: &Progress) -> Vec<(u32, Vec<EntrantId>)> {
    let stage = facts.current_stage();
    if stage == 0 || facts.stage(stage).format.is_knockout() {
        return Vec::new();
    }
    let mut playing: HashSet<_> = facts.field(stage).iter().collect();
    for out in &facts.withdrawals {
        playing.remove(&out.entrant);
    }
    let mut level = BTreeMap::<_, Vec<_>>::new();
    for row in overall(facts, progress) {
        if let Some(place @ 1..=3) = row.rank
            && playing.contains(&row.entrant)
        {
            level.entry((place, row.group)).or_default().push(row.entrant);
        }
    }
    level.retain(|_, tie| tie.len() > 1);
    level.into_iter().map(|((place, _), tie)| (place, tie)).collect()
}
