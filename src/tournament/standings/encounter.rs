//! The direct-encounter tie-break, which looks only at the matches among those who are level.

use std::collections::{BTreeMap, HashSet};

use super::Standing;
use super::working::{AdjustedScores, HALF, Term, UNIT};
use crate::tournament::EntrantId;

/// Splits a level group into classes, best first. Each row's working number `at` gets the terms
/// of the last application that had a bearing on it.
pub(super) fn split(
    mut level: Vec<Standing>,
    at: usize,
    scores: &AdjustedScores,
) -> Vec<Vec<Standing>> {
    if level.len() < 2 {
        return vec![level];
    }
    let rivals: HashSet<EntrantId> = level.iter().map(|row| row.entrant).collect();
    for row in &mut level {
        row.workings[at].terms = terms(row, &rivals, scores);
    }
    let points = |row: &Standing| row.workings[at].units();
    let missing = |row: &Standing| (rivals.len() - 1 - row.workings[at].terms.len()) as i64;
    let mut sorted = level.clone();
    sorted.sort_by_key(|row| -points(row));

    let classes: Vec<Vec<Standing>> = if sorted.iter().all(|row| missing(row) == 0) {
        sorted.chunk_by(|one, next| points(one) == points(next)).map(<[_]>::to_vec).collect()
    } else {
        // A leader is placed only if no rival could catch up by winning the matches that are missing.
        let is_clear = |&leader: &usize| {
            let mut behind = sorted[leader + 1..].iter();
            behind.all(|rival| points(rival) + missing(rival) * UNIT < points(&sorted[leader]))
        };
        let placed = (0..sorted.len() - 1).take_while(is_clear).count();
        let rest = sorted.split_off(placed);
        sorted.into_iter().map(|row| vec![row]).chain([rest]).collect()
    };
    if classes.len() == 1 {
        return vec![level];
    }
    classes.into_iter().flat_map(|class| split(class, at, scores)).collect()
}

/// The points against each rival who was met. Repeated meetings are averaged.
fn terms(row: &Standing, rivals: &HashSet<EntrantId>, scores: &AdjustedScores) -> Vec<Term> {
    let mut meetings = BTreeMap::<EntrantId, (i64, i64)>::new();
    for result in row.card.0.iter().filter(|result| scores.is_played(result)) {
        if let Some(rival) = result.opponent.filter(|opponent| rivals.contains(opponent)) {
            let (halves, count) = meetings.entry(rival).or_default();
            *halves += i64::from(result.halves);
            *count += 1;
        }
    }
    meetings
        .into_iter()
        .map(|(rival, (halves, count))| Term::new(Some(rival), halves * HALF / count))
        .collect()
}
