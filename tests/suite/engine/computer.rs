//! The practice board's games and its computer. `benches/computer.rs` measures the strengths.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::computer::Strength;
use sungkahan::internal::game::practice::{MOST_MOVES, Practice};
use sungkahan::internal::game::{Game, Opening, Play, Record, Rules, Side, Spot, Verdict};

#[test]
fn the_strongest_gives_up_a_capture_for_a_longer_turn() {
    // Pit 1 captures 5 at once. Pits 7 and 6 earn bonus moves first, and the capture is still there.
    let position = "1,0,0,0,0,2,1/44 0,0,0,0,0,4,1/45".parse().unwrap();
    let play = Play::new(Rules::default(), position);
    let spots = |strength: Strength| -> Vec<_> {
        strength
            .choose(&play, Side::South, |options| options - 1)
            .into_iter()
            .map(|(spot, _)| spot)
            .collect()
    };
    assert_eq!(spots(Strength::Medium), [Spot::Pit(1)]);
    assert_eq!(spots(Strength::Hard), [7, 6, 7, 1].map(Spot::Pit));
}

#[test]
fn every_practice_game_ends_in_a_record_that_proves_itself() {
    let tags = [
        "[Pits \"4\"]",
        "[Pits \"10\"]\n[Shells \"2\"]",
        "[Pits \"5\"]\n[Finish \"row-empty\"]",
        "[Game \"Katra Boaoaka\"]",
        "[Game \"Sungka\"]",
    ];
    let mut dice = StdRng::seed_from_u64(5);
    for (number, tags) in tags.iter().cycle().take(15).enumerate() {
        let (opening, own) =
            ([Opening::Simultaneous, Opening::Alternating][number % 2], Side::BOTH[number / 2 % 2]);
        let strength = if number == 0 { Strength::Hard } else { Strength::ALL[number % 2] };
        let start: Record = tags.parse().unwrap();
        let mut practice = Practice::new(&start, opening);
        practice.set_direction(own, (start.game() == Game::KatraBoaoaka).then(Default::default));
        let record = loop {
            practice.answer(own.other(), strength, |options| dice.random_range(0..options));
            let turn = practice.turn();
            if let Some(record) = turn.finished() {
                break record;
            }
            assert!(turn.movers.contains(&own), "{tags}: the computer has stopped");
            let holes = turn.position.to_string().split([',', '/', ' ']).count() / 2;
            let mut lifted =
                std::iter::repeat_with(|| own as usize * holes + dice.random_range(0..holes));
            let longer =
                lifted.by_ref().take(1_000).find_map(|at| practice.with_taps([at])).unwrap();
            assert!(longer.undone(Some(own.other())).unwrap().taps().eq(practice.taps()));
            practice = longer;
        };
        let replay = record.to_string().parse::<Record>().unwrap().replay();
        assert_eq!(replay.verdict, Verdict::Verified, "{record}");
        assert!(replay.moves <= MOST_MOVES);
    }
}
