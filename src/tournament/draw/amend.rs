//! Changing a draw that stands: swapping two entrants, or making room for a late one or a substitute.

use std::collections::{BTreeMap, BTreeSet};

use super::late::{Lateness, holder};
use super::numbering::{last_number, number};
use super::swiss::Why;
use super::{Bracket, Draw, Match, Obstacle, Source};
use crate::tournament::fit::MAX_GROUP;
use crate::tournament::progress::Progress;
use crate::tournament::{Amendment, EntrantId, Facts, Format, MatchId};

/// Has two entrants change places in the latest draw.
pub fn swap(facts: &Facts, pair: [EntrantId; 2]) -> Result<Amendment, Obstacle> {
    let draw = facts.draws.last().ok_or(Obstacle::NotInDraw(pair[0]))?;
    let mut earlier = facts.clone();
    earlier.take_back(draw.id);
    let mut matches = draw.matches.clone();
    exchange(&mut matches, pair, &Progress::of(&earlier), draw.stage)?;
    Ok(Amendment { is_swap: true, ..difference(draw, matches, None) })
}

/// Has `new` stand wherever `old` does, in every draw.
pub fn substitute(facts: &Facts, old: EntrantId, new: EntrantId) -> Vec<Amendment> {
    let amended = facts.draws.iter().map(|draw| {
        let mut matches = draw.matches.clone();
        for drawn in &mut matches {
            replace(drawn, Source::Entrant(old), Source::Entrant(new));
        }
        let is_seeded = draw.seeds.contains(&old);
        Amendment { replaces: Some(old), ..difference(draw, matches, is_seeded.then_some(new)) }
    });
    amended.filter(|amendment| amendment.joins.is_some() || !amendment.matches.is_empty()).collect()
}

/// `earlier` is the division before this draw.
pub(super) fn exchange(
    matches: &mut [Match],
    pair: [EntrantId; 2],
    earlier: &Progress,
    stage: u32,
) -> Result<(), Obstacle> {
    let [one, other] = pair.map(Source::Entrant);
    if one == other {
        return Err(Obstacle::NamedTwice(pair[0]));
    }
    let is_drawn = |id| matches.iter().any(|drawn| drawn.names(id));
    if let Some(missing) = pair.into_iter().find(|&id| !is_drawn(id)) {
        return Err(Obstacle::NotInDraw(missing));
    }
    let sat_out = matches.iter().filter(|drawn| drawn.is_sat_out());
    let mut away = sat_out.filter_map(|drawn| drawn.sources[0].entrant());
    if let Some(away) = away.find(|id| pair.contains(id)) {
        return Err(Obstacle::SitsOut(away));
    }
    for drawn in matches.iter_mut().filter(|drawn| pair.iter().any(|&id| drawn.names(id))) {
        for source in &mut drawn.sources {
            if *source == one {
                *source = other;
            } else if *source == other {
                *source = one;
            }
        }
        let [south, north] = drawn.sources;
        let met = |sources: [Source; 2]| sources == [south, north] || sources == [north, south];
        let again = north != Source::Nobody
            && earlier.of_stage(stage).any(|state| met(state.drawn.sources));
        drawn.why = drawn.why.map(|_| Why::by_hand(again));
    }
    Ok(())
}

/// How to add an entrant to the first stage, or `None` if it has no room or is over.
pub fn admit(
    facts: &Facts,
    entrant: EntrantId,
    lateness: Lateness,
    next_id: MatchId,
) -> Option<Vec<Amendment>> {
    let draw = facts.draws.first().filter(|_| facts.current_stage() == 1)?;
    let fill = |gap: &dyn Fn(&Match) -> bool| {
        difference(draw, filled(facts, draw, entrant, gap), Some(entrant))
    };
    let gaps = draw.matches.iter().filter(|drawn| drawn.sources.contains(&Source::Nobody));
    let amendment = match facts.stage(1).format {
        Format::Swiss => {
            let amendments = join_swiss(facts, entrant, lateness, next_id);
            let mut changed = amendments.iter().flat_map(|amendment| &amendment.matches);
            let plays_now = changed.any(|drawn| drawn.bye.is_none());
            let plays_later =
                (facts.draws.len() as u32) < facts.stage(1).swiss_rounds(draw.seeds.len());
            return (plays_now || plays_later).then_some(amendments);
        }
        Format::RoundRobin => match gaps.clone().next() {
            Some(rest) => fill(&|other| other.group == rest.group),
            None => {
                difference(draw, with_added_matches(facts, draw, entrant, next_id)?, Some(entrant))
            }
        },
        Format::SingleElimination | Format::DoubleElimination => {
            // The lowest seed's bye, unless another can be had without voiding a result.
            let mut byes: Vec<_> = gaps.collect();
            let seed = |bye: &Match| draw.seeds.iter().position(|&id| bye.names(id));
            byes.sort_by_cached_key(|bye| std::cmp::Reverse(seed(bye)));
            let progress = Progress::of(facts);
            let started = |bye: &Match| {
                let mut all = progress.matches.iter();
                let onward =
                    all.find(|state| state.drawn.sources.contains(&Source::Winner(bye.id)));
                onward.is_some_and(|state| !state.entries.is_empty())
            };
            let bye = byes.iter().find(|bye| !started(bye)).or(byes.first())?;
            fill(&|gap| gap.id == bye.id)
        }
    };
    Some(vec![amendment])
}

/// The entrant meets everyone of the smallest group, a round for each, after that group's last.
fn with_added_matches(
    facts: &Facts,
    draw: &Draw,
    entrant: EntrantId,
    next_id: MatchId,
) -> Option<Vec<Match>> {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for drawn in &draw.matches {
        let entrants = drawn.sources.iter().filter_map(|source| source.entrant());
        groups.entry(drawn.group).or_default().extend(entrants);
    }
    let (group, members) = groups.into_iter().min_by_key(|(_, members)| members.len())?;
    if members.len() >= MAX_GROUP {
        return None;
    }
    let last_round =
        draw.matches.iter().filter(|drawn| drawn.group == group).map(|drawn| drawn.round).max()?;
    let cycles = 0..if facts.stage(1).twice { 2 } else { 1 };
    let meetings = cycles.flat_map(|cycle| (cycle..).zip(&members));
    let mut matches = draw.matches.clone();
    for (count, (turn, &member)) in (0..).zip(meetings) {
        let seats = if turn % 2 == 0 { [entrant, member] } else { [member, entrant] };
        let round = last_round + 1 + count;
        let added = Match::add(&mut matches, Bracket::Main, round, seats.map(Source::Entrant));
        (added.id, added.group) = (MatchId(next_id.0 + i64::from(count)), group);
    }
    number(&mut matches, last_number(facts));
    Some(matches)
}

fn join_swiss(
    facts: &Facts,
    entrant: EntrantId,
    lateness: Lateness,
    next_id: MatchId,
) -> Vec<Amendment> {
    let latest = facts.draws.len() as u32;
    let rounds = (1..).zip(&facts.draws).map(|(round, draw)| {
        let matches = match holder(facts, draw).filter(|_| lateness.play_bye && round == latest) {
            Some(holder) => filled(facts, draw, entrant, &|gap| gap.id == holder.id),
            None => {
                let mut matches = draw.matches.clone();
                let sources = [Source::Entrant(entrant), Source::Nobody];
                let missed = Match::add(&mut matches, Bracket::Main, round, sources);
                missed.id = MatchId(next_id.0 + i64::from(round) - 1);
                missed.bye = Some(lateness.bye());
                matches
            }
        };
        difference(draw, matches, (round == 1).then_some(entrant))
    });
    rounds.collect()
}

/// The draw's matches with `entrant` in the empty place of each that is a `gap`.
fn filled(
    facts: &Facts,
    draw: &Draw,
    entrant: EntrantId,
    gap: &dyn Fn(&Match) -> bool,
) -> Vec<Match> {
    let mut matches = draw.matches.clone();
    for drawn in matches.iter_mut().filter(|drawn| gap(drawn)) {
        replace(drawn, Source::Nobody, Source::Entrant(entrant));
        drawn.why = drawn.bye.take().map(|_| Why::by_hand(false));
    }
    number(&mut matches, last_number(facts));
    matches
}

fn replace(drawn: &mut Match, old: Source, new: Source) {
    drawn.sources = drawn.sources.map(|source| if source == old { new } else { source });
}

fn difference(draw: &Draw, matches: Vec<Match>, joins: Option<EntrantId>) -> Amendment {
    let all = matches.into_iter().enumerate();
    let changed = all.filter(|(index, drawn)| draw.matches.get(*index) != Some(drawn));
    let matches = changed.map(|(_, drawn)| drawn).collect();
    Amendment { joins, matches, ..Amendment::empty(draw.id) }
}
