//! Single and double elimination.

use super::{Bracket, Match, Source};
use crate::tournament::{EntrantId, Format, Stage};

/// The bracket for two or more `seeds`, not yet numbered.
pub fn knockout(stage: &Stage, seeds: &[EntrantId]) -> Vec<Match> {
    let first_round =
        slots(seeds.len()).into_iter().map(|seed| seeds.get(seed).copied().into()).collect();
    let mut builder = BracketBuilder(Vec::new());
    match stage.format {
        Format::DoubleElimination => builder.double(first_round, stage.second_final),
        Format::SingleElimination | Format::RoundRobin | Format::Swiss => {
            builder.single(first_round, stage.places)
        }
    }
    builder.0
}

/// The seeds of the first round from top to bottom, counted from 0: 1, 8, 4, 5, 2, 7, 3, 6.
pub(super) fn slots(entrants: usize) -> Vec<usize> {
    let mut order = vec![0, 1];
    while order.len() < entrants {
        let last = order.len() * 2 - 1;
        order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    order
}

struct BracketBuilder(Vec<Match>);

/// Where a round stands in its bracket, and what is at stake in it.
struct Round {
    bracket: Bracket,
    number: u32,
    from_end: u32,
    winner_place: Option<u32>,
    loser_place: Option<u32>,
}

impl Round {
    fn new(bracket: Bracket, number: u32, from_end: u32) -> Round {
        Round { bracket, number, from_end, winner_place: None, loser_place: None }
    }

    fn losers_take(self, place: usize) -> Round {
        Round { loser_place: Some(place as u32), ..self }
    }

    fn decides(self, place: u32) -> Round {
        Round { winner_place: Some(place), loser_place: Some(place + 1), ..self }
    }
}

impl BracketBuilder {
    /// Pairs neighbours in `field`. Returns the winners and the losers.
    fn add(&mut self, round: Round, field: &[Source]) -> (Vec<Source>, Vec<Source>) {
        let pairs = field.as_chunks().0.iter().map(|&pair| {
            let added = Match::add(&mut self.0, round.bracket, round.number, pair);
            added.from_end = Some(round.from_end);
            (added.winner_place, added.loser_place) = (round.winner_place, round.loser_place);
            (Source::Winner(added.id), Source::Loser(added.id))
        });
        pairs.unzip()
    }

    fn single(&mut self, mut field: Vec<Source>, places: u32) {
        let rounds = field.len().ilog2();
        let mut losers = Vec::new();
        for number in 1..rounds {
            let round = Round::new(Bracket::Main, number, rounds + 1 - number)
                .losers_take(field.len() / 2 + 1);
            let beaten;
            (field, beaten) = self.add(round, &field);
            if losers.len() == 4 && places >= 6 {
                self.fifth_to_eighth(&losers, places);
            }
            losers = beaten;
        }
        if places >= 4 {
            self.add(Round::new(Bracket::Placement, 1, 2).decides(3), &losers);
        }
        self.add(Round::new(Bracket::Main, rounds, 1).decides(1), &field);
    }

    fn fifth_to_eighth(&mut self, quarterfinal_losers: &[Source], places: u32) {
        let round = |number| Round::new(Bracket::Placement, number, 3);
        let (winners, losers) = self.add(round(1).losers_take(7), quarterfinal_losers);
        if places == 8 {
            self.add(round(2).decides(7), &losers);
        }
        self.add(round(2).decides(5), &winners);
    }

    fn double(&mut self, field: Vec<Source>, second_final: bool) {
        let rounds = field.len().ilog2();
        let mut alive = field.len();
        let mut losers_round = 0;
        let mut eliminate = |builder: &mut BracketBuilder, field: Vec<Source>| {
            (losers_round, alive) = (losers_round + 1, alive - field.len() / 2);
            let round = Round::new(Bracket::Losers, losers_round, 2 * rounds - losers_round);
            builder.add(round.losers_take(alive + 1), &field).0
        };
        let main = |number| Round::new(Bracket::Main, number, rounds + 2 - number);
        let (mut unbeaten, mut once_beaten) = self.add(main(1), &field);
        for number in 2..=rounds {
            once_beaten = eliminate(self, once_beaten);
            let dropping;
            (unbeaten, dropping) = self.add(main(number), &unbeaten);
            let met = once_beaten.iter().zip(drop_order(dropping, number));
            once_beaten =
                eliminate(self, met.flat_map(|(&survivor, dropped)| [dropped, survivor]).collect());
        }
        let grand = |number| Round::new(Bracket::Final, number, 1).decides(1);
        let (winner, loser) = self.add(grand(1), &[unbeaten, once_beaten].concat());
        if second_final {
            self.add(grand(2), &[loser, winner].concat());
        }
    }
}

/// Each round's losers drop in a different order, which puts off rematches.
fn drop_order(mut losers: Vec<Source>, round: u32) -> Vec<Source> {
    let (reversed, shifted) =
        [(true, false), (true, true), (false, true), (false, false)][(round as usize - 2) % 4];
    if reversed {
        losers.reverse();
    }
    if shifted {
        let half = losers.len() / 2;
        losers.rotate_left(half);
    }
    losers
}
