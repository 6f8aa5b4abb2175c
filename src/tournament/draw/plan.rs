//! Making the next draw from the organiser's choices.

use std::collections::HashMap;

use super::apart::{Seed, spread};
use super::numbering::{last_number, number};
use super::round_robin::round_robin;
use super::seeding::sort_by_seed;
use super::{Candidate, Draw, EDITION, Next, amend, group_mates, knockout, next, swiss};

use super::choices::{Obstacle, Plan};
use crate::tournament::fit::misfit;
use crate::tournament::progress::{MatchStatus, Progress};
use crate::tournament::standings::qualifiers;
use crate::tournament::{DrawId, EntrantId, Facts, Format};

/// `candidates` are all the registered entrants, in order of registration. Match ids count from 0.
pub fn make(facts: &Facts, candidates: &[Candidate], plan: &Plan) -> Result<Draw, Obstacle> {
    let mut progress = Progress::of(facts);
    let Next { stage: at, round } = next(facts, &progress).ok_or(Obstacle::NothingToDraw)?;
    if facts.is_suspended() {
        return Err(Obstacle::Suspended);
    }
    if plan.provisional && round > 1 {
        progress = Progress::of(&facts.counting_held_games());
    }
    require_played_out(&progress)?;
    let stage = facts.stage(at);
    if stage.format != Format::Swiss && (!plan.pairings.is_empty() || !plan.byes.is_empty()) {
        return Err(Obstacle::NotSwiss);
    }

    let apart = plan.apart.unwrap_or(facts.draws.last().is_some_and(|draw| draw.apart));
    let affiliation = if apart { delegations(candidates) } else { HashMap::new() };
    let mut placed = match (at, round) {
        (1, 1) => first_seeds(facts, candidates, plan.lots, &affiliation),
        (_, 1) => later_seeds(facts, &progress, at - 1)?,
        _ => Vec::new(),
    };
    let ids = |seeds: &[Seed]| seeds.iter().map(|seed| seed.entrant).collect::<Vec<_>>();
    let seeds = ids(&placed);
    if round == 1 {
        if let Some((index, misfit)) =
            misfit(&facts.settings.stages[at as usize - 1..], seeds.len())
        {
            return Err(Obstacle::Misfit(at + index as u32, misfit));
        }
        spread(&mut placed, stage);
        if at > 1 {
            group_mates::separate(&mut placed, stage);
        }
    }
    let placed = ids(&placed);
    let mut matches = match stage.format {
        Format::RoundRobin => round_robin(stage, &placed),
        Format::Swiss => {
            let field = if round == 1 { &seeds } else { facts.field(at) };
            let booked =
                facts.booked_byes.iter().filter(|one| (one.stage, one.round) == (at, round));
            let booked = booked.filter_map(|one| Some((one.entrant, one.bye?)));
            swiss::Field::new(facts, &progress, at, field, &affiliation)
                .round(round, plan, booked)?
        }
        Format::SingleElimination | Format::DoubleElimination => knockout(stage, &placed),
    };
    number(&mut matches, last_number(facts));
    for &pair in &plan.swaps {
        amend::exchange(&mut matches, pair, &progress, at)?;
    }
    let adjusted = placed != seeds || !plan.swaps.is_empty();
    let lots = plan.lots.filter(|_| (at, round) == (1, 1));
    // A Swiss's rounds are fixed at its first draw, or a late entrant could add one.
    let is_open_ended = stage.format == Format::Swiss && stage.rounds.is_none() && round == 1;
    let rounds = is_open_ended.then(|| stage.swiss_rounds(seeds.len()));
    Ok(Draw {
        id: DrawId(0),
        stage: at,
        seeds,
        lots,
        tie_lots: 0,
        adjusted,
        edition: facts.draws_of(at).next().map_or(EDITION, |first| first.edition),
        apart,
        rounds,
        matches,
    })
}

fn require_played_out(progress: &Progress) -> Result<(), Obstacle> {
    let open = progress.matches.iter().filter(|state| !state.status.is_over());
    let (held, unplayed): (Vec<_>, Vec<_>) =
        open.partition(|state| state.status == MatchStatus::Held);
    match (unplayed.len(), held.len()) {
        (0, 0) => Ok(()),
        (0, held) => Err(Obstacle::Held(held)),
        (unplayed, _) => Err(Obstacle::Unplayed(unplayed)),
    }
}

/// A number for each entrant's delegation.
fn delegations(candidates: &[Candidate]) -> HashMap<EntrantId, usize> {
    let mut numbers = HashMap::new();
    let numbered = candidates.iter().enumerate().filter_map(|(index, candidate)| {
        Some((candidate.id, *numbers.entry(candidate.delegation.as_ref()?).or_insert(index)))
    });
    numbered.collect()
}

fn first_seeds(
    facts: &Facts,
    candidates: &[Candidate],
    lots: Option<u32>,
    affiliation: &HashMap<EntrantId, usize>,
) -> Vec<Seed> {
    let mut field: Vec<_> =
        candidates.iter().filter(|candidate| facts.withdrawal(candidate.id).is_none()).collect();
    sort_by_seed(&mut field, lots);
    let seed = |candidate: &Candidate| Seed {
        entrant: candidate.id,
        affiliation: affiliation.get(&candidate.id).copied(),
        tier: candidate.seed.unwrap_or(0) as usize,
        is_fixed: false,
    };
    field.into_iter().map(seed).collect()
}

/// Group winners first, then runners-up, and so on. The winners keep their seeds.
fn later_seeds(facts: &Facts, progress: &Progress, from: u32) -> Result<Vec<Seed>, Obstacle> {
    let qualified = qualifiers(facts, progress, from).map_err(Obstacle::TieAcrossCut)?;
    let seeds = qualified.iter().map(|qualifier| Seed {
        entrant: qualifier.entrant,
        affiliation: Some(qualifier.group as usize),
        tier: qualifier.place,
        is_fixed: qualifier.place == 1,
    });
    Ok(seeds.collect())
}
