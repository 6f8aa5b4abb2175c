use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::tap_log::{Reading, Start, Tap, TapLog};
use sungkahan::internal::game::{Opening, Rules, burnt};
use sungkahan::{Game, Position, Side, Verdict};

/// South's pits are 0 to 6, and North's 8 to 14.
fn in_step(holes: &[usize]) -> Reading {
    let tap_log = TapLog {
        start: Some(Start::InStep),
        taps: holes.iter().copied().map(Tap::Hole).collect(),
        ..TapLog::default()
    };
    tap_log.read(Rules::default(), Position::set_up(Game::Sungka))
}

fn moves(reading: &Reading) -> String {
    reading.record.to_string().lines().last().unwrap().into()
}

#[test]
fn any_game_comes_back_from_its_taps() {
    let mut dice = StdRng::seed_from_u64(9);
    for round in 0..200 {
        let game = if round % 4 == 0 { Game::KatraBoaoaka } else { Game::Sungka };
        let set_up = if round % 4 == 1 {
            burnt::next_set_up([30, 68], Rules::default()).unwrap()
        } else {
            Position::set_up(game)
        };
        let (rules, opening) = (
            Rules { game, ..Rules::default() },
            [Opening::Simultaneous, Opening::Alternating][round % 3 / 2],
        );
        let played = play_out(rules, set_up, opening, |choices| dice.random_range(0..choices));
        let record = TapLog::of(&played).read(rules, set_up).record;
        let text = |record: &sungkahan::Record| {
            record.to_string().split_once("\n\n").unwrap().1.to_owned()
        };
        assert_eq!(text(&record), text(&played));
    }
}

#[test]
fn the_end_of_a_turn_in_step_is_found_however_its_taps_are_ordered() {
    for holes in [[0, 8, 5, 13, 13, 14], [8, 0, 13, 5, 13, 14], [0, 5, 8, 13, 13, 14]] {
        assert_eq!(moves(&in_step(&holes)), "1. S1-6 & N1-6 2. N6-7");
    }
    assert_eq!(
        [&[][..], &[8], &[0, 8], &[0, 8, 13]].map(|holes| in_step(holes).both_choose),
        [true, false, true, false]
    );
    for (holes, side) in [(&[][..], Side::South), (&[0], Side::North), (&[0, 8, 5], Side::North)] {
        let reading = in_step(holes);
        assert_eq!(
            (reading.choosing, reading.record.replay().verdict),
            (Some(side), Verdict::Unfinished)
        );
    }
}

#[test]
fn a_fault_is_traced_to_its_tap_and_later_taps_are_kept() {
    let reading = in_step(&[8, 0, 13, 0, 13, 14]);
    assert_eq!(reading.tap_of(reading.record.replay().fault.unwrap().at_move), Some(3));
    assert!(moves(&reading).ends_with("N6-7"));
}

#[test]
fn no_list_of_taps_can_make_a_record_that_does_not_read_back() {
    let mut dice = StdRng::seed_from_u64(10);
    for round in 0..2000 {
        let game = [Game::Sungka, Game::KatraBoaoaka][round % 4 / 3];
        let tap = |dice: &mut StdRng| match dice.random_range(0..30) {
            0 => Tap::Position(vec![Some(dice.random()); dice.random_range(0..40)]),
            1 => Tap::Position([7, 7, 7, 7, 7, 7, 7, 0].repeat(2).into_iter().map(Some).collect()),
            _ => Tap::Hole(dice.random_range(0..18)),
        };
        let taps = (0..dice.random_range(0..12)).map(|_| tap(&mut dice)).collect();
        let tap_log = TapLog {
            start: Some([Start::InStep, Start::Raced][round % 2]),
            taps,
            ..TapLog::default()
        };
        let record =
            tap_log.read(Rules { game, ..Rules::default() }, Position::set_up(game)).record;
        assert_eq!(
            record.to_string().parse::<sungkahan::Record>().unwrap().replay(),
            record.replay(),
            "{tap_log:?}"
        );
    }
}
