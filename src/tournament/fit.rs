//! Whether some settings suit a field of a given size, and how long they would take.

use std::collections::{BTreeMap, HashMap};

use super::draw::{knockout, number, round_robin};
use super::{Bracket, EntrantId, Format, Length, Match, Settings, Source, Stage};

pub const MAX_GROUP: usize = 100;
pub const MAX_MATCHES: usize = 100_000;
/// A rule of thumb for one game, with the change of tables.
pub const MINUTES_A_GAME: usize = 15;

/// Why a stage cannot be drawn for the entrants that it would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    TooFew { entrants: usize },
    TooManyGroups { entrants: usize, groups: usize },
    GroupTooLarge { size: usize },
    TooManyMatches { matches: usize },
    AdvanceTooMany { advance: usize, size: usize },
    TooManyRounds { rounds: usize, entrants: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub rounds: usize,
    /// At most: a second grand final is counted.
    pub matches: usize,
    pub minutes: usize,
}

/// Each stage with the size of its field.
fn fields(stages: &[Stage], entrants: usize) -> impl Iterator<Item = (&Stage, usize)> {
    stages.iter().scan(entrants, |size, stage| {
        let next = stage.groups as usize * stage.advance.unwrap_or(0) as usize;
        Some((stage, std::mem::replace(size, next)))
    })
}

/// The first of these stages that cannot work, counted from 0, and why.
pub fn misfit(stages: &[Stage], entrants: usize) -> Option<(usize, Misfit)> {
    let mut stages = fields(stages, entrants).enumerate();
    stages.find_map(|(index, (stage, entrants))| Some((index, stage_misfit(stage, entrants)?)))
}

fn stage_misfit(stage: &Stage, entrants: usize) -> Option<Misfit> {
    let (groups, advance) = (stage.groups as usize, stage.advance.unwrap_or(0) as usize);
    let rounds = stage.swiss_rounds(entrants) as usize;
    let matches = league_rounds(stage, entrants).iter().sum();
    Some(match stage.format {
        _ if entrants < 2 => Misfit::TooFew { entrants },
        _ if entrants < 2 * groups => Misfit::TooManyGroups { entrants, groups },
        Format::RoundRobin if entrants.div_ceil(groups) > MAX_GROUP => {
            Misfit::GroupTooLarge { size: entrants.div_ceil(groups) }
        }
        Format::Swiss if rounds >= entrants => Misfit::TooManyRounds { rounds, entrants },
        _ if advance > entrants / groups => {
            Misfit::AdvanceTooMany { advance, size: entrants / groups }
        }
        _ if matches > MAX_MATCHES => Misfit::TooManyMatches { matches },
        Format::SingleElimination
        | Format::DoubleElimination
        | Format::RoundRobin
        | Format::Swiss => return None,
    })
}

/// Whether a Swiss has so many rounds that its last ones are forced, and all might as well meet.
pub fn round_robin_fits_better(stages: &[Stage], entrants: usize) -> bool {
    fields(stages, entrants).any(|(stage, entrants)| {
        stage.format == Format::Swiss && 4 * stage.swiss_rounds(entrants) as usize >= 3 * entrants
    })
}

/// For settings that fit the field. Each round waits for the one before, and for free tables.
pub fn estimate(settings: &Settings, entrants: usize, tables: usize) -> Estimate {
    let mut estimate = Estimate::default();
    for (stage, entrants) in fields(&settings.stages, entrants) {
        let rounds = if stage.format.is_knockout() {
            knockout_rounds(settings, stage, entrants)
        } else {
            let games = usual_games(settings.length_in(stage));
            league_rounds(stage, entrants).into_iter().map(|matches| (matches, games)).collect()
        };
        for (matches, games) in rounds {
            let sittings = (matches * settings.boards as usize).div_ceil(tables.max(1));
            estimate.rounds += 1;
            estimate.matches += matches;
            estimate.minutes += sittings * games * MINUTES_A_GAME;
        }
    }
    estimate
}

/// Halfway from the shortest to the longest series, rounded up.
fn usual_games(length: Length) -> usize {
    let most = length.games as usize;
    if length.burnt_houses { most } else { (most / 2 + 1 + most).div_ceil(2) }
}

/// The number of matches in each round.
fn league_rounds(stage: &Stage, entrants: usize) -> Vec<usize> {
    let groups = stage.groups as usize;
    let sizes = (0..groups).map(|group| (entrants + group) / groups);
    let rounds_of =
        |size: usize| (size + size % 2).saturating_sub(1) * if stage.twice { 2 } else { 1 };
    match stage.format {
        Format::Swiss => vec![entrants / 2; stage.swiss_rounds(entrants) as usize],
        Format::RoundRobin => (0..sizes.clone().map(rounds_of).max().unwrap_or(0))
            .map(|round| {
                sizes.clone().filter(|&size| round < rounds_of(size)).map(|size| size / 2).sum()
            })
            .collect(),
        Format::SingleElimination | Format::DoubleElimination => Vec::new(),
    }
}

/// The matches and games of each wave of matches that can be played at once.
fn knockout_rounds(settings: &Settings, stage: &Stage, entrants: usize) -> Vec<(usize, usize)> {
    let mut wave_of = HashMap::new();
    let mut waves = BTreeMap::<usize, (usize, usize)>::new();
    for drawn in &outline(stage, 1, entrants) {
        let feeders = drawn.feeders().filter_map(|id| wave_of.get(&id));
        let wave = feeders.max().unwrap_or(&0) + usize::from(drawn.number.is_some());
        wave_of.insert(drawn.id, wave);
        if drawn.number.is_some() {
            let (count, games) = waves.entry(wave).or_default();
            *count += 1;
            *games = usual_games(settings.length_of(stage, drawn)).max(*games);
        }
    }
    waves.into_values().collect()
}

/// The matches of a stage, or of one round of a Swiss, for a field that is not known yet.
pub(super) fn outline(stage: &Stage, round: u32, size: usize) -> Vec<Match> {
    let seeds: Vec<_> = (0..size as i64).map(EntrantId).collect();
    let mut matches = Vec::new();
    match stage.format {
        Format::SingleElimination | Format::DoubleElimination => matches = knockout(stage, &seeds),
        Format::RoundRobin => matches = round_robin(stage, &seeds),
        Format::Swiss => {
            for &pair in seeds.as_chunks().0 {
                Match::add(&mut matches, Bracket::Main, round, pair.map(Source::Entrant));
            }
        }
    }
    number(&mut matches, 0);
    matches
}
