//! Who goes on from a stage, and the ties that stand in the way.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Standing, of_stage};
use crate::tournament::progress::Progress;
use crate::tournament::{EntrantId, Facts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Qualifier {
    pub entrant: EntrantId,
    pub group: u32,
    /// From 1, among those of the group who go on.
    pub place: usize,
}

/// Those who go on from a league, in the order in which they are seeded; or a tie across the cut.
pub fn qualifiers(
    facts: &Facts,
    progress: &Progress,
    stage: u32,
) -> Result<Vec<Qualifier>, Vec<EntrantId>> {
    let advance = facts.stage(stage).advance.unwrap_or(0) as usize;
    let mut through = Vec::new();
    for group in contenders(facts, progress, stage).chunk_by(|one, next| one.group == next.group) {
        if let Some(tie) = tie_across(group, advance) {
            return Err(tie);
        }
        for (place, row) in (1..=advance).zip(group) {
            through.push((place, Reverse(per_match(row)), row.group, row.entrant));
        }
    }
    through.sort_unstable();
    let qualifier = |(place, _, group, entrant)| Qualifier { entrant, group, place };
    Ok(through.into_iter().map(qualifier).collect())
}

/// Points for each round that counts, since groups can differ in size. The scale keeps any two fractions apart.
fn per_match(row: &Standing) -> i64 {
    let rounds = row.card.0.iter().filter(|result| result.counts()).count();
    row.halves() * 1_000_000 / rounds.max(1) as i64
}

/// The ties across each group's cut.
pub fn open_ties(facts: &Facts, progress: &Progress, stage: u32) -> Vec<Vec<EntrantId>> {
    let cut = facts.stage(stage).advance.unwrap_or(0) as usize;
    let rows = contenders(facts, progress, stage);
    rows.chunk_by(|one, next| one.group == next.group)
        .filter_map(|group| tie_across(group, cut))
        .collect()
}

/// The standings less those who withdrew before the next stage was drawn, whose places pass down.
fn contenders(facts: &Facts, progress: &Progress, stage: u32) -> Vec<Standing> {
    let withdrawn = facts.withdrawals.iter().map(|withdrawal| withdrawal.entrant);
    let gone: HashSet<_> =
        withdrawn.filter(|entrant| !facts.field(stage + 1).contains(entrant)).collect();
    let mut rows = of_stage(facts, progress, stage);
    rows.retain(|row| !gone.contains(&row.entrant));
    rows
}

fn tie_across(group: &[Standing], cut: usize) -> Option<Vec<EntrantId>> {
    let (last_in, first_out) = (group.get(cut.checked_sub(1)?)?, group.get(cut)?);
    let level = group.iter().filter(|row| row.rank == last_in.rank);
    (last_in.rank == first_out.rank).then(|| level.map(|row| row.entrant).collect())
}
