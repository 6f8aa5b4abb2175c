//! Whether each strength of the practice board's computer beats the one below.

use std::process::ExitCode;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::computer::{Choice, Strength};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Hole, Opening, Outcome, Play, Rules, Side};

mod report;

/// Each is played from both seats.
const OPENINGS: usize = 100;

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    /// Takes whatever puts most in the store at once.
    Child,
    Computer(Strength),
}

impl Player {
    fn choose(self, play: &Play, side: Side, dice: &mut StdRng) -> Vec<Choice> {
        let all = play.choices(side);
        let stored = |&&(spot, _): &&Choice| {
            let mut after = *play;
            after.play(Hole { side, spot }, None, &mut ()).unwrap();
            after.position().score()[side]
        };
        match self {
            Player::Random => vec![all[dice.random_range(0..all.len())]],
            Player::Child => vec![*all.iter().max_by_key(stored).unwrap()],
            Player::Computer(strength) => {
                strength.choose(play, side, |options| dice.random_range(0..options))
            }
        }
    }
}

/// Just after a random simultaneous turn.
fn opened(dice: &mut StdRng) -> Play {
    let rules = Rules::default();
    let record = play_out(rules, rules.set_up(), Opening::Simultaneous, |options| {
        dice.random_range(0..options)
    });
    let frame = record.frames().nth(1).unwrap();
    Play::new(rules, frame.position).resumed(frame.position, frame.next.unwrap_or(Side::South))
}

fn main() -> ExitCode {
    let [easy, medium, hard] = Strength::ALL.map(Player::Computer);
    let (mut dice, mut is_met, mut times) = (StdRng::seed_from_u64(23), true, Vec::new());
    let openings: Vec<_> = (0..OPENINGS).map(|_| opened(&mut dice)).collect();
    for (one, other, least) in [
        (easy, Player::Random, 101),
        (Player::Child, easy, 101),
        (medium, easy, 160),
        (hard, medium, 160),
    ] {
        let mut won = 0;
        for (mut play, seat) in
            openings.iter().flat_map(|&play| Side::BOTH.map(|seat| (play, seat)))
        {
            while let Some(side) = play.next() {
                let (player, started) = (if side == seat { one } else { other }, Instant::now());
                let choices = player.choose(&play, side, &mut dice);
                times.extend(
                    matches!(player, Player::Computer(Strength::Hard)).then(|| started.elapsed()),
                );
                choices
                    .into_iter()
                    .for_each(|(spot, _)| play.play(Hole { side, spot }, None, &mut ()).unwrap());
            }
            won += usize::from(Outcome::of(play.position().score()).winner() == Some(seat));
        }
        println!(
            "{one:?} beats {other:?} in {won} of {}, target {least}{}",
            2 * OPENINGS,
            if won < least { "  MISSED" } else { "" }
        );
        is_met &= won >= least;
    }
    is_met &= report::report("A turn of the strongest", times, 100, 300);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
