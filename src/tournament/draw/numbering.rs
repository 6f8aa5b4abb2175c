//! Numbering the matches that will be played.

use std::collections::HashSet;

use super::{Match, Source};
use crate::tournament::Facts;

pub fn last_number(facts: &Facts) -> u32 {
    let matches = facts.draws.iter().flat_map(|draw| &draw.matches);
    matches.filter_map(|drawn| drawn.number).max().unwrap_or(0)
}

/// Numbers, from after `last`, each match that has two entrants coming and no number yet.
pub fn number(matches: &mut [Match], mut last: u32) {
    let mut empty = HashSet::from([Source::Nobody]);
    for drawn in matches {
        let coming = drawn.sources.iter().filter(|source| !empty.contains(source)).count();
        if coming < 2 {
            empty.insert(Source::Loser(drawn.id));
            empty.extend((coming == 0).then_some(Source::Winner(drawn.id)));
        } else if drawn.number.is_none() {
            last += 1;
            drawn.number = Some(last);
        }
    }
}
