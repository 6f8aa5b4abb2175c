use serde_json::{Value, json};
use sungkahan::internal::game::{Play, Rules, burnt};
use sungkahan::{Action, Game, Hole, Illegal, Position, Record, Side, Spot, Step, Verdict};

use crate::support::{GAME, miscopied};

fn replay(text: &str) -> sungkahan::Replay {
    text.parse::<Record>().unwrap().replay()
}

#[test]
fn every_reference_record_gets_its_answer() {
    let cases: Vec<Value> = [
        include_str!("../../fixtures/records.jsonl"),
        include_str!("../../fixtures/house-rules.jsonl"),
        include_str!("../../fixtures/other-boards.jsonl"),
    ]
    .iter()
    .flat_map(|file| file.lines())
    .map(|line| serde_json::from_str(line).unwrap())
    .collect();
    assert_eq!(cases.len(), 211 + 303 + 132);
    for case in cases {
        let answer = match case["record"]
            .as_str()
            .unwrap()
            .parse::<Record>()
            .map(|record| record.replay())
        {
            Ok(replay) => json!({
                "verdict": replay.verdict, "position": replay.position.to_string(), "score": replay.score,
                "moves": replay.moves, "gaps": replay.gaps, "at_move": replay.fault.map(|fault| fault.at_move),
            }),
            Err(_) => json!({"verdict": Verdict::Unreadable}),
        };
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&answer[field], expected, "{field} of {}", case["name"]);
        }
    }
}

/// A game that ends sooner counts as one line of play.
fn count_moves(play: Play, depth: u32) -> u64 {
    if play.position().is_over() {
        return 1;
    }
    let side = play.presumed_next();
    let choices = play.choices(side);
    if depth == 1 {
        return choices.len() as u64;
    }
    let after = choices.into_iter().map(|(spot, direction)| {
        let mut next = play;
        next.play(Hole { side, spot }, direction, &mut ()).unwrap();
        count_moves(next, depth - 1)
    });
    after.sum()
}

#[test]
fn the_move_trees_have_their_known_sizes() {
    let sizes = |game, depth| -> Vec<u64> {
        let start = Play::new(Rules { game, ..Rules::default() }, Position::set_up(game));
        (1..=depth).map(|depth| count_moves(start, depth)).collect()
    };
    assert_eq!(sizes(Game::Sungka, 7), [7, 36, 230, 1406, 8295, 48305, 276510]);
    assert_eq!(sizes(Game::KatraBoaoaka, 4), [32, 744, 8168, 80476]);
}

#[test]
fn burnt_houses_are_refilled_from_pit_seven() {
    let next =
        |count| burnt::next_set_up(count, Rules::default()).map(|position| position.to_string());
    assert_eq!(next([37, 61]).unwrap(), "x,x,7,7,7,7,7/2 7,7,7,7,7,7,7/12");
    assert_eq!(next([91, 7]).unwrap(), "7,7,7,7,7,7,7/42 x,x,x,x,x,x,7/0");
    assert_eq!(
        burnt::next_set_up([49, 49], Rules::default()),
        Some(Position::set_up(Game::Sungka))
    );
    assert_eq!(next([92, 6]), None, "six shells fill no pit");
    assert_eq!(next([50, 40]), None, "not a full count");
}

#[test]
fn faults_are_named_in_the_words_of_the_table() {
    for (record, message) in [
        (miscopied().as_str(), "Move 12 (turn 5): South's pit 3 is empty."),
        ("S1 N1", "Move 2 (turn 2): it is South's move, but the record gives it to North."),
        (
            "[Start \"x,7,7,7,7,7,7/4 7,7,7,7,7,7,7/3\"] S1",
            "Move 1 (turn 1): South's pit 1 is burnt.",
        ),
        ("Sb3", "Move 1 (turn 1): South's first move needs a direction, cw or ccw."),
        (
            &format!("{GAME} 61-36"),
            "Move 56 (turn 25): the game is already over. If the last word is meant as the count, it must add up to 98.",
        ),
        (
            "S1 & N1-6 N6",
            "Move 2 (turn 1, played by both at once): South has another move to make, and none is written.",
        ),
        (
            "S1-6 & N1-6-2 N6",
            "Move 5 (turn 1, played by both at once): North has already finished this turn.",
        ),
        (
            "S1-6 & S1-6",
            "Move 3 (turn 1, played by both at once): it is North's move, but the record gives it to South.",
        ),
    ] {
        assert_eq!(replay(record).to_string(), message);
    }
}

#[test]
fn a_fault_inside_the_simultaneous_turn_keeps_the_set_up() {
    let broken = replay("N1-6 & S1-1");
    assert_eq!((broken.moves, broken.position), (0, Position::set_up(Game::Sungka)));
    let fault = broken.fault.unwrap();
    assert_eq!(
        (fault.at_move, fault.reason),
        (4, Illegal::Empty(Hole { side: Side::South, spot: Spot::Pit(1) }))
    );
}

#[test]
fn a_claim_on_an_early_stop_must_be_possible() {
    let verdict = |stores: &str, claim: &str| {
        replay(&format!("[Result \"{claim}\"] [Position \"{stores}\"] S1")).verdict
    };
    let level_at_best = "1,0,0,0,0,0,0/49 1,1,0,0,0,0,0/46";
    assert_eq!(verdict(level_at_best, "1/2-1/2"), Verdict::Unfinished);
    assert_eq!(verdict(level_at_best, "1-0"), Verdict::Unfinished);
    assert_eq!(verdict(level_at_best, "0-1"), Verdict::Mismatch);
    assert_eq!(verdict(level_at_best, "49-47"), Verdict::Unfinished);
    assert_eq!(verdict(level_at_best, "48-50"), Verdict::Mismatch);
    assert_eq!(verdict(level_at_best, "52-47"), Verdict::Mismatch);
    assert_eq!(verdict("1,0,0,0,0,0,0/50 1,1,0,0,0,0,0/45", "1/2-1/2"), Verdict::Mismatch);
}

#[test]
fn gaps_are_told_apart_by_where_they_fall() {
    let end = "[Position \"0,0,0,0,0,0,1/57 0,0,0,0,0,0,0/40\"] S7";
    assert!(replay(end).to_string().ends_with("It is verified from the opening position."));
    assert!(replay(&format!("S5 {end}")).to_string().ends_with("leaves a gap in the proof."));
}

#[test]
fn frames_give_each_step_and_keep_comments() {
    let record: Record =
        "{before} [Position \"1,0,0,0,0,0,0/40 0,0,0,0,0,5,1/51\"] S1 {takes five}"
            .parse()
            .unwrap();
    let frames: Vec<_> = record.frames().collect();
    let hole = |side, spot| Hole { side, spot };
    let (by, store) = (Side::South, hole(Side::South, Spot::Store));
    assert_eq!(frames.len(), 3);
    assert_eq!(frames[0].comments, ["before"]);
    assert_eq!(frames[1].action, Action::SetPosition);
    assert_eq!(frames[2].comments, ["takes five"]);
    assert_eq!(
        frames[2].steps,
        [
            Step::Lift { by, hole: hole(by, Spot::Pit(1)), count: 1 },
            Step::Drop { by, hole: hole(by, Spot::Pit(2)) },
            Step::Capture { from: hole(Side::North, Spot::Pit(6)), to: store, count: 5 },
            Step::Capture { from: hole(by, Spot::Pit(2)), to: store, count: 1 },
        ]
    );
}
