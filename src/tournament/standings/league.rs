//! Places in a round robin or a Swiss: points, then each tie-break among those still level.

use std::collections::HashSet;

use super::card::{annul_leavers, cards};
use super::working::{AdjustedScores, Term, UNIT};
use super::{Decider, Standing, encounter};
use crate::tournament::draw::{is_stage_over, lot};
use crate::tournament::progress::Progress;
use crate::tournament::tiebreak::{Method, Needs};
use crate::tournament::{Draw, EntrantId, Facts, Format, TieBreak};

type Classes = Vec<Vec<Standing>>;

pub(super) fn standings(
    facts: &Facts,
    progress: &Progress,
    stage: u32,
    unplaced: &HashSet<EntrantId>,
) -> Vec<Standing> {
    let Some(draw) = facts.draws_of(stage).next() else { return Vec::new() };
    let (settings, mut cards) = (facts.stage(stage), cards(facts, progress, stage));
    let leavers = annul_leavers(facts, stage, &mut cards);
    let by_entrant = cards.iter().map(|(entrant, _, card)| (*entrant, card));
    let scores = AdjustedScores::new(by_entrant, settings.format == Format::Swiss);
    let settled = is_stage_over(facts, progress, stage);
    let rows = cards.into_iter().map(|(entrant, group, card)| {
        let workings =
            settings.tiebreaks.iter().map(|&tiebreak| scores.working(tiebreak, &card)).collect();
        let penalty = facts.penalty(stage, entrant);
        Standing { entrant, rank: None, settled, group, card, penalty, workings, decider: None }
    });

    let mut table = Vec::new();
    for mut group in split_by(rows.collect(), |row| row.group) {
        let annulled: Vec<_> = group.extract_if(.., |row| leavers.contains(&row.entrant)).collect();
        let mut classes = split_by(group, |row| -row.halves());
        for (at, &tiebreak) in settings.tiebreaks.iter().enumerate() {
            classes = refine(classes, |level| {
                let mut parts = apply(level, at, tiebreak, &scores, draw);
                let separated = parts.len() > 1;
                parts.iter_mut().flatten().for_each(|row| row.workings[at].separated = separated);
                (parts, Decider::TieBreak(tiebreak))
            });
        }
        for settlement in
            facts.settlements.iter().rev().filter(|settlement| settlement.draw == draw.id)
        {
            let place = |row: &Standing| settlement.order.iter().position(|&id| id == row.entrant);
            // Those who have withdrawn take no part in settling a tie.
            let is_covered =
                |row: &Standing| place(row).is_some() || facts.withdrawal(row.entrant).is_some();
            let decider = settlement.lots.map_or(Decider::PlayOff, Decider::Lots);
            classes = refine(classes, |level| match level.iter().all(is_covered) {
                true => (split_by(level, |row| place(row).unwrap_or(usize::MAX)), decider),
                false => (vec![level], decider),
            });
        }
        // The disqualified leave only now, so that the order of the others stays as it was.
        let (first, mut left_out) = (table.len(), Vec::new());
        for mut level in classes {
            left_out.extend(level.extract_if(.., |row| unplaced.contains(&row.entrant)));
            let rank = Some((table.len() - first) as u32 + 1);
            table.extend(level.into_iter().map(|row| Standing { rank, ..row }));
        }
        table.extend(left_out.into_iter().chain(annulled));
    }
    table
}

/// Splits each level class further, and notes on its members what did it.
fn refine(classes: Classes, mut split: impl FnMut(Vec<Standing>) -> (Classes, Decider)) -> Classes {
    let refined = classes.into_iter().flat_map(|level| {
        if level.len() == 1 {
            return vec![level];
        }
        let (mut parts, decider) = split(level);
        if parts.len() > 1 {
            parts.iter_mut().flatten().for_each(|row| row.decider = Some(decider));
        }
        parts
    });
    refined.collect()
}

fn apply(
    mut level: Vec<Standing>,
    at: usize,
    tiebreak: TieBreak,
    scores: &AdjustedScores,
    draw: &Draw,
) -> Classes {
    let uncounted = level.iter().flat_map(|row| &row.card.0).any(|result| result.uncounted);
    let rule = tiebreak.rule();
    if rule.needs == Needs::FullCounts && uncounted {
        level.iter_mut().for_each(|row| row.workings[at].skipped = true);
        return vec![level];
    }
    match rule.method {
        Method::Encounter => encounter::split(level, at, scores),
        Method::Lots => {
            level.sort_by_cached_key(|row| lot(draw.tie_lots, row.entrant));
            let drawn = (1..).zip(level).map(|(place, mut row)| {
                row.workings[at].terms = vec![Term::new(None, place * UNIT)];
                vec![row]
            });
            drawn.collect()
        }
        Method::Own(_) | Method::Opponents | Method::WeightedOpponents => {
            split_by(level, |row| -row.workings[at].units())
        }
    }
}

/// Classes of equal key, lowest key first.
fn split_by<K: Ord>(mut rows: Vec<Standing>, key: impl Fn(&Standing) -> K) -> Classes {
    rows.sort_by_cached_key(&key);
    let mut classes = Classes::new();
    for row in rows {
        match classes.last_mut() {
            Some(class) if key(&class[0]) == key(&row) => class.push(row),
            _ => classes.push(vec![row]),
        }
    }
    classes
}
