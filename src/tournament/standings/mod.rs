//! Who is placed where, and why.

mod card;
mod cut;
mod encounter;
mod knockout;
mod league;
mod tiebreak;

use std::collections::HashSet;

pub use card::{Card, Kind, RoundResult};
pub use cut::{Qualifier, medal_ties, open_ties, qualifiers};
pub use tiebreak::{Term, Working};

use super::draw::is_finished;
use super::progress::Progress;
use super::{EntrantId, Facts, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// The entrant's place, within their group if they have one. In a knockout, until it is
    /// settled, the best that they can still reach. A disqualified or annulled entrant has none.
    pub rank: Option<u32>,
    pub settled: bool,
    /// From 1. A stage without groups is one group.
    pub group: u32,
    pub card: Card,
    /// The points taken away, doubled.
    pub penalty: u32,
    /// One for each of the stage's tie-breaks, in order.
    pub workings: Vec<Working>,
    /// What last separated them from others on the same points.
    pub decider: Option<Decider>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    TieBreak(TieBreak),
    PlayOff,
    /// Lots drawn, with this random seed, once the tie-breaks had failed.
    Lots(u32),
}

impl Standing {
    /// Points after any penalty, doubled.
    pub fn halves(&self) -> i64 {
        i64::from(self.card.halves()) - i64::from(self.penalty)
    }

    pub fn points(&self) -> f64 {
        self.halves() as f64 / 2.0
    }
}

/// One stage's standings, group by group and best first. There are none before its draw.
pub fn of_stage(facts: &Facts, progress: &Progress, stage: u32) -> Vec<Standing> {
    if stage > facts.current_stage() {
        return Vec::new();
    }
    // An earlier stage stays as it was for one who is disqualified in a later.
    let went_on = facts.field(stage + 1);
    let disqualified = facts.withdrawals.iter().filter(|withdrawal| withdrawal.disqualified);
    let unplaced = disqualified
        .map(|withdrawal| withdrawal.entrant)
        .filter(|id| !went_on.contains(id))
        .collect();
    match facts.stage(stage).format.is_knockout() {
        true => knockout::standings(facts, progress, stage, &unplaced),
        false => league::standings(facts, progress, stage, &unplaced),
    }
}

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
                    (row.rank, row.settled) =
                        (row.rank.map(|_| ahead + 1), finished || stage < current);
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
    firsts
        .next()
        .filter(|first| first.settled && firsts.next().is_none())
        .map(|first| first.entrant)
}
