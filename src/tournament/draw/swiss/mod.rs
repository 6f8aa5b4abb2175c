//! Swiss rounds: a minimum-cost perfect matching, or the organiser's own pairings.

mod cost;
mod matching;
mod why;

use std::collections::{HashMap, HashSet};

pub use cost::{Cost, Player, Pool};
pub use matching::pair;

use super::{Bracket, Bye, Match, Obstacle, Plan, Source};
use crate::game::{Opening, Side};
use crate::tournament::progress::Progress;
use crate::tournament::{EntrantId, Facts};
pub use why::{Cause, Why};

/// A Swiss's entrants who have not withdrawn, best first.
pub(super) struct Field {
    players: Vec<Player>,
    alternating: bool,
}

impl Field {
    pub fn new(
        facts: &Facts,
        progress: &Progress,
        stage: u32,
        seeds: &[EntrantId],
        affiliation: &HashMap<EntrantId, usize>,
    ) -> Field {
        let fresh = |&id| Player {
            id,
            halves: 0,
            met: Vec::new(),
            byes: 0,
            balance: 0,
            float: 0,
            delegation: affiliation.get(&id).copied(),
        };
        let mut players: Vec<Player> = seeds.iter().map(fresh).collect();
        let index: HashMap<EntrantId, usize> = seeds.iter().copied().zip(0..).collect();
        let last_round = facts.rounds_drawn(stage);
        // Matches come round by round, so the points so far are those that each was paired on.
        for state in progress.of_stage(stage) {
            let seats = state.seats.map(|seat| index.get(&seat.entrant()?).copied());
            let before = seats.map(|seat| seat.map(|at| players[at].halves));
            for side in Side::BOTH {
                let Some(player) = seats[side].map(|at| &mut players[at]) else { continue };
                let has_bye = state.drawn.bye == Some(Bye::Pairing);
                if state.drawn.round == last_round && (state.pair().is_some() || has_bye) {
                    player.float = before[side.other()].cmp(&before[side]) as i32;
                }
                player.halves += state.points(side);
                player.byes +=
                    u32::from(has_bye || state.forfeited && state.winner == Some(player.id));
                player.met.extend(state.seats[side.other()].entrant());
                player.balance += if state.was_played() { [1, -1][side] } else { 0 };
            }
        }
        let gone: HashSet<_> =
            facts.withdrawals.iter().map(|withdrawal| withdrawal.entrant).collect();
        players.retain(|player| !gone.contains(&player.id));
        for player in &mut players {
            player.halves = player.halves.saturating_sub(facts.penalty(stage, player.id));
        }
        players.sort_by_key(|player| std::cmp::Reverse(player.halves));
        Field { players, alternating: facts.settings.opening == Opening::Alternating }
    }

    /// A booked bye gives way to whatever the plan says of that entrant.
    pub fn round(
        mut self,
        round: u32,
        plan: &Plan,
        booked: impl Iterator<Item = (EntrantId, Bye)>,
    ) -> Result<Vec<Match>, Obstacle> {
        let mut unnamed: HashMap<_, _> =
            self.players.iter().map(|player| (player.id, Some(player.clone()))).collect();
        let mut name = |id| {
            let player = unnamed.get_mut(&id).ok_or(Obstacle::NotInDraw(id))?;
            player.take().ok_or(Obstacle::NamedTwice(id))
        };
        let mut matches = Vec::new();
        for &[south, north] in &plan.pairings {
            let again = name(south)?.met.contains(&name(north)?.id);
            add(&mut matches, round, [Some(south), Some(north)], Why::by_hand(again));
        }
        for &(entrant, _) in &plan.byes {
            name(entrant)?;
        }
        let booked: Vec<_> = booked.filter(|&(entrant, _)| name(entrant).is_ok()).collect();
        self.players.retain(|player| unnamed[&player.id].is_some());
        if let Some(player) = self.players.first().filter(|_| plan.wholly_by_hand) {
            return Err(Obstacle::LeftOut(player.id));
        }

        let pool = Pool::new(&self.players, self.alternating);
        for (higher, lower) in pair(&pool) {
            let (seats, why) = pool.seat(higher, lower);
            add(&mut matches, round, seats, why);
        }
        for &(entrant, bye) in plan.byes.iter().chain(&booked) {
            let sources = [Source::Entrant(entrant), Source::Nobody];
            Match::add(&mut matches, Bracket::Main, round, sources).bye = Some(bye);
        }
        Ok(matches)
    }
}

fn add(matches: &mut Vec<Match>, round: u32, seats: [Option<EntrantId>; 2], why: Why) {
    let added = Match::add(matches, Bracket::Main, round, seats.map(Source::from));
    added.bye = seats[1].is_none().then_some(Bye::Pairing);
    added.why = Some(why);
}
