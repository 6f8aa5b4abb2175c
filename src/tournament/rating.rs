//! Glicko-2 ratings. They are never stored, so a correction or a merge carries through.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::Deserialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::{EntrantId, EventId, MatchId, MemberId, PlayerId};
use crate::game::{Game, Outcome};

/// A rating is provisional until it rests on this many games.
pub const SETTLED_GAMES: u32 = 5;
/// The deviation grows by one period for each span of these between a player's events.
const IDLE_DAYS: i64 = 30;

/// A game that was really played, and counts.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct RatedGame {
    pub game: Game,
    /// The first day of its event.
    pub date: NaiveDate,
    pub event: EventId,
    pub match_id: MatchId,
    /// South and North.
    pub entrants: [EntrantId; 2],
    pub members: [Option<MemberId>; 2],
    pub players: [PlayerId; 2],
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub tally: Tally,
    last_played: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl RatedGame {
    /// 2, 1 or 0, for the player in this seat.
    pub fn halves(&self, seat: usize) -> u32 {
        self.outcome.winner().map_or(1, |side| if side as usize == seat { 2 } else { 0 })
    }
}

impl Tally {
    pub fn add(&mut self, halves: u32) {
        *[&mut self.lost, &mut self.drawn, &mut self.won][halves as usize] += 1;
    }

    pub fn games(&self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl Rating {
    pub fn points(&self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn deviation(&self) -> i64 {
        self.glicko.deviation.round() as i64
    }

    pub fn is_provisional(&self) -> bool {
        self.tally.games() < SETTLED_GAMES
    }
}

pub type Ratings = HashMap<(Game, PlayerId), Rating>;

/// Takes in the games of the next event by date. It is one rating period, so their order makes no difference.
pub fn rate(ratings: &mut Ratings, games: &[RatedGame]) {
    for (rated, player) in
        games.iter().flat_map(|rated| rated.players.map(|player| (rated, player)))
    {
        let rating = ratings.entry((rated.game, player)).or_default();
        let idle =
            rating.last_played.replace(rated.date).map_or(0, |last| (rated.date - last).num_days());
        (0..idle / IDLE_DAYS).for_each(|_| rating.glicko = decay_deviation(&rating.glicko));
    }
    let mut results = HashMap::<_, Vec<_>>::new();
    for (rated, seat) in games.iter().flat_map(|rated| [(rated, 0), (rated, 1)]) {
        let [own, opponent] = [seat, 1 - seat].map(|seat| (rated.game, rated.players[seat]));
        let halves = rated.halves(seat);
        ratings.entry(own).or_default().tally.add(halves);
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][halves as usize];
        results.entry(own).or_default().push((ratings[&opponent].glicko, outcome));
    }
    for (player, results) in results {
        let rating = &mut ratings.entry(player).or_default().glicko;
        *rating = glicko2_rating_period(rating, &results, &Glicko2Config::new());
    }
}
