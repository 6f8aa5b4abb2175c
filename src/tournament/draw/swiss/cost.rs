//! What each possible pairing costs. Players go by their rank, from 0.

use super::{Cause, Why};
use crate::tournament::EntrantId;

/// In strict order of priority: rematches; second byes; the bye's score; the squared gap in
/// scores; uneven first moves; repeated floats; a shared delegation; distance from the natural order.
pub type Cost = [u64; 8];

/// The players to be paired, best first. If they are odd, the rank after the last stands for the bye.
pub struct Pool<'a> {
    pub players: &'a [Player],
    alternating: bool,
    /// Each rank's opponent if nothing but the standings mattered.
    pub natural: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn new(players: &'a [Player], alternating: bool) -> Pool<'a> {
        let mut natural = vec![0; players.len().next_multiple_of(2)];
        let mut join = |one: usize, other: usize| (natural[one], natural[other]) = (other, one);
        let mut ranks: Vec<usize> = (0..players.len()).collect();
        if players.len() % 2 == 1
            && let Some(bye) = (0..players.len()).rev().min_by_key(|&rank| players[rank].byes)
        {
            join(ranks.remove(bye), players.len());
        }
        // The top half of each score meets the bottom half; its last, if odd, meets the next score's first.
        let mut left_over = None;
        for mut group in ranks.chunk_by(|&one, &next| players[one].halves == players[next].halves) {
            if let Some(higher) = left_over {
                join(higher, group[0]);
                group = &group[1..];
            }
            let half = group.len() / 2;
            (0..half).for_each(|at| join(group[at], group[half + at]));
            left_over = group.get(2 * half).copied();
        }
        Pool { players, alternating, natural }
    }

    /// For two ranks, the higher first.
    pub fn cost(&self, higher: usize, lower: usize) -> Cost {
        let one = &self.players[higher];
        let distance =
            (self.natural[higher].abs_diff(lower) + self.natural[lower].abs_diff(higher)) as u64;
        let Some(other) = self.players.get(lower) else {
            let from_bottom = (lower - higher) as u64;
            let float = u64::from(one.float < 0);
            return [0, one.byes.into(), one.halves.into(), 0, 0, float, 0, from_bottom];
        };
        let gap = u64::from(one.halves.abs_diff(other.halves));
        let (first, second) = (one.balance.min(other.balance), one.balance.max(other.balance));
        let imbalance = if self.alternating { (first + 1).pow(2) + (second - 1).pow(2) } else { 0 };
        let floats =
            if gap > 0 { u64::from(one.float < 0) + u64::from(other.float > 0) } else { 0 };
        let meetings = one.met.iter().filter(|&&id| id == other.id).count() as u64;
        let affiliation = one.delegation.is_some() && one.delegation == other.delegation;
        [meetings, 0, 0, gap * gap, imbalance as u64, floats, affiliation.into(), distance]
    }

    /// Who sits South and North, and why the two are paired.
    pub(super) fn seat(&self, higher: usize, lower: usize) -> ([Option<EntrantId>; 2], Why) {
        let cost = self.cost(higher, lower);
        let natural = self.natural[higher];
        let forgone = self.cost(higher.min(natural), higher.max(natural));
        let causes = [
            (0, Cause::Rematch),
            (4, Cause::FirstMoves),
            (5, Cause::Float),
            (6, Cause::Delegation),
        ];
        let cause =
            match causes.into_iter().find(|&(priority, _)| forgone[priority] > cost[priority]) {
                _ if natural == lower => Cause::Natural,
                Some((_, cause)) => cause,
                None => Cause::Others,
            };
        let mut seats = [self.players.get(higher), self.players.get(lower)];
        // South moves first. When the two are equally due, every other table is turned round.
        if self.alternating
            && let [Some(one), Some(other)] = seats
            && (one.balance, higher % 2) > (other.balance, 0)
        {
            seats.reverse();
        }
        let halves = seats.map(|seat| seat.map_or(0, |player| player.halves));
        let why = Why { halves, cause, repeat: cost[0] + cost[1] > 0 };
        (seats.map(|seat| seat.map(|player| player.id)), why)
    }
}

/// What pairing needs to know of an entrant.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: EntrantId,
    pub halves: u32,
    pub met: Vec<EntrantId>,
    /// Pairing byes and forfeit wins.
    pub byes: u32,
    /// First moves had, less first moves faced.
    pub balance: i32,
    /// Whether they were paired up (1) or down (-1) in the last round. A bye is down.
    pub float: i32,
    pub delegation: Option<usize>,
}
