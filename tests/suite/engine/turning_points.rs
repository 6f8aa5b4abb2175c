use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::solver::solve;
use sungkahan::internal::game::turning_points::{Kind, ProvenGame};
use sungkahan::internal::game::{Game, Opening, Outcome, Play, Record, RuleSet, Rules, Side};

use crate::support::{DECIDED, GAME, miscopied};

fn points(record: &str) -> Option<Vec<(Kind, Side, usize)>> {
    let all = ProvenGame::of(&record.parse().unwrap())?.turning_points();
    Some(all.into_iter().map(|point| (point.kind, point.side, point.at_move)).collect())
}

#[test]
fn a_turn_is_bonus_moves_and_the_win_is_certain_past_half() {
    let found = points(DECIDED).unwrap();
    assert_eq!(found[0], (Kind::LongestTurn(9), Side::South, 1));
    assert_eq!(found.last(), Some(&(Kind::WinCertain(54), Side::South, 9)));
    // South's last seven moves are in a row only because North has nothing to lift.
    assert_eq!(points(GAME).unwrap()[0], (Kind::LongestTurn(3), Side::North, 5));
}

#[test]
fn a_record_that_proves_nothing_has_no_story() {
    assert_eq!([points(&miscopied()), points("1. S1-4 2. N2")], [None, None]);
}

#[test]
fn the_move_that_threw_a_game_away_is_the_last_from_which_it_was_not_lost() {
    let (rules, mut dice, mut found) = (RuleSet::Beginners.rules(), StdRng::seed_from_u64(3), 0);
    for _ in 0..25 {
        let record: Record = play_out(rules, rules.set_up(), Opening::Alternating, |options| {
            dice.random_range(0..options)
        });
        let Some(point) = ProvenGame::of(&record).unwrap().thrown_away() else { continue };
        let frames: Vec<_> = record.frames().collect();
        let loses_after = |moves: usize| {
            let play = Play::new(rules, frames[moves].position)
                .resumed(frames[moves].position, frames[moves].next.unwrap_or(Side::South));
            let count = solve(&play, || false).map_or(play.position().score(), Result::unwrap);
            Outcome::of(count).winner() == Some(point.side.other())
        };
        assert!(
            !loses_after(point.at_move - 1) && (point.at_move..frames.len()).all(loses_after),
            "{record}"
        );
        found += 1;
    }
    assert!(found >= 15, "{found}");
}

#[test]
fn katra_has_a_longest_move_and_a_largest_capture() {
    let rules = Rules::usual(Game::KatraBoaoaka);
    let record = play_out(rules, rules.set_up(), Opening::Alternating, |options| options / 2);
    let found = points(&record.to_string()).unwrap();
    let [(Kind::LongestMove(_), ..), (Kind::LargestCapture(count), side, at_move)] = found[..]
    else {
        panic!("{found:?}")
    };
    let held: Vec<_> =
        record.frames().map(|frame| usize::from(frame.position.score()[side])).collect();
    assert_eq!(held[at_move] - held[at_move - 1], count);
    assert!(held.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= count));
}

#[test]
fn an_opening_played_at_once_is_left_out_and_said_to_be() {
    let (rules, mut dice) =
        (Rules { pits: 4, shells: 4, ..Rules::default() }, StdRng::seed_from_u64(1));
    let mut found = 0;
    for _ in 0..25 {
        let record = play_out(rules, rules.set_up(), Opening::Simultaneous, |options| {
            dice.random_range(0..options)
        });
        let opening = record.frames().nth(1).unwrap().moves;
        for point in ProvenGame::of(&record).unwrap().turning_points() {
            assert!(point.at_move > opening, "{record}");
            assert_eq!(point.is_after_opening, !matches!(point.kind, Kind::WinCertain(_)));
            found += 1;
        }
    }
    assert!(found >= 25, "{found}");
}
