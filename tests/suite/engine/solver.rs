use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sungkahan::internal::game::solver::{OutOfReach, solve};
use sungkahan::internal::game::{Capture, Play, Rules, burnt};
use sungkahan::{Game, Hole, Position, Record, Score, Side};

fn children(play: Play) -> impl Iterator<Item = Play> {
    let side = play.presumed_next();
    play.choices(side).into_iter().map(move |(spot, direction)| {
        let mut next = play;
        next.play(Hole { side, spot }, direction, &mut ()).unwrap();
        next
    })
}

/// Plain minimax, with no pruning.
fn exhaustively(play: Play, known: &mut HashMap<String, Score>) -> Score {
    let key = format!("{} {:?}", play.position(), play.next());
    if !known.contains_key(&key) {
        let best = children(play)
            .map(|next| exhaustively(next, known))
            .max_by_key(|score| score[play.presumed_next()]);
        known.insert(key.clone(), best.unwrap_or(play.position().score()));
    }
    known[&key]
}

#[test]
fn every_reference_ending_gets_its_score() {
    let cases: Vec<Value> = include_str!("../../fixtures/endings.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(cases.len(), 28);
    for case in cases {
        let last =
            case["record"].as_str().unwrap().parse::<Record>().unwrap().frames().last().unwrap();
        let play =
            Play::new(Rules::default(), last.position).resumed(last.position, last.next.unwrap());
        assert_eq!(
            json!(solve(&play, || false).unwrap().unwrap()),
            case["expect"]["best_play"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn it_agrees_with_trying_everything_under_each_rule_and_with_burnt_pits() {
    let mut dice = StdRng::seed_from_u64(6);
    let mut compared = 0;
    for round in 0..80 {
        let rules = Rules {
            capture: [Capture::Standard, Capture::OppositeOnly][round % 2],
            ..Rules::default()
        };
        let held = if round < 30 { 49 } else { dice.random_range(10..88) };
        let mut play =
            Play::new(rules, burnt::next_set_up([held, 98 - held], Rules::default()).unwrap());
        while play.position().score().iter().sum::<u16>() < 93 {
            let options: Vec<_> = children(play).collect();
            play = options[dice.random_range(0..options.len())];
        }
        if !play.position().is_over() {
            assert_eq!(
                solve(&play, || false),
                Some(Ok(exhaustively(play, &mut HashMap::new()))),
                "{}",
                play.position()
            );
            compared += 1;
        }
    }
    assert!(compared > 60);
}

#[test]
fn it_agrees_with_trying_everything_on_other_boards_and_under_house_rules() {
    let (mut dice, mut compared) = (StdRng::seed_from_u64(7), 0);
    for _ in 0..300 {
        let rules = super::house_rules::any_rules(&mut dice);
        let mut play = Play::new(rules, rules.set_up()).resumed(rules.set_up(), Side::South);
        while play.position().score().iter().sum::<u16>() + 5 < rules.counters() {
            let options: Vec<_> = children(play).collect();
            play = options[dice.random_range(0..options.len())];
        }
        if !play.position().is_over() {
            let best = exhaustively(play, &mut HashMap::new());
            assert_eq!(solve(&play, || false), Some(Ok(best)), "{rules:?} {}", play.position());
            compared += 1;
        }
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn it_gives_up_when_told_to_and_takes_only_sungka_with_a_side_to_move() {
    let start = Play::new(Rules::default(), Position::set_up(Game::Sungka));
    assert_eq!(solve(&start, || false), None);
    assert_eq!(
        solve(&start.resumed(start.position(), Side::South), || true),
        Some(Err(OutOfReach))
    );

    let only_north =
        Play::new(Rules::default(), "0,0,0,0,0,0,0/50 0,0,0,0,0,0,1/47".parse().unwrap());
    assert_eq!(solve(&only_north, || false), Some(Ok([50, 48])));
    let katra = Position::set_up(Game::KatraBoaoaka);
    assert_eq!(solve(&start.resumed(katra, Side::South), || false), None);
}
