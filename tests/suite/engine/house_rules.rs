use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::diagnosis::{Mistake, diagnose};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Capture, CaptureAfter, Finish, Opening, Rules};
use sungkahan::{BadPosition, Game, Position, Record, Verdict};

use crate::support::GAME;

pub fn any_rules(dice: &mut StdRng) -> Rules {
    Rules {
        pits: dice.random_range(Rules::PITS),
        shells: dice.random_range(Rules::SHELLS),
        capture: *[Capture::Standard, Capture::OppositeOnly, Capture::Always].choose(dice).unwrap(),
        capture_after: *[CaptureAfter::Any, CaptureAfter::Round].choose(dice).unwrap(),
        finish: *[Finish::AllStored, Finish::RowEmpty].choose(dice).unwrap(),
        ..Rules::default()
    }
}

fn read(text: &str) -> Record {
    text.parse().unwrap()
}

#[test]
fn a_penalty_is_in_the_score_and_not_on_the_board() {
    let replay = read(&format!("[Penalty \"n1, s 12\"] {GAME} 49-49")).replay();
    assert_eq!(
        (replay.verdict, replay.score, replay.position.score()),
        (Verdict::Verified, [49, 49], [60, 38])
    );
    assert!(replay.to_string().contains("South has paid a penalty of 11"), "{replay}");
    assert_eq!(read(&format!("[Penalty \"N99\"] {GAME}")).replay().score, [98, 0]);
}

#[test]
fn other_values_of_the_new_tags_stay_plain() {
    let tags = [
        ("Shells", "cowries"),
        ("Shells", "98"),
        ("Pits", "14"),
        ("Finish", "3 pm"),
        ("Penalty", "none"),
    ];
    for (name, value) in tags {
        let record = read(&format!("[{name} \"{value}\"] {GAME} 60-38"));
        assert_eq!((record.replay().verdict, record.tag(name)), (Verdict::Verified, Some(value)));
    }
}

#[test]
fn the_library_still_takes_a_lone_position_for_the_usual_board() {
    assert_eq!("5,5,5,5,5/0 5,5,5,5,5/0".parse::<Position>(), Err(BadPosition::Shape));
    let short = "5,5,5,5,5,5,5/0 5,5,5,5,5,5,5/0".parse::<Position>();
    assert_eq!(short, Err(BadPosition::Total { found: 70, expected: Game::Sungka.counters() }));
}

#[test]
fn what_cannot_be_read_names_the_boards_own_numbers() {
    let error = |text: &str| text.parse::<Record>().unwrap_err().to_string();
    assert!(error("[Pits \"5\"] S6").contains("such as S5-3, with pits from 1 to 5"));
    assert!(
        error("[Pits \"5\"] [Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"]")
            .contains("with 5 pits")
    );
    assert!(error("[Pits \"5\"] [Position \"5,5,5,5,5/1 5,5,5,5,5/0\"]").contains("50"));
    assert_eq!(read("[Pits \"10\"] S1101"), read("[Pits \"10\"] S1-10-1"));
}

#[test]
fn a_last_turn_that_looks_like_a_full_count_is_written_so_that_it_stays_a_turn() {
    let record = read("[Pits \"3\"] [Shells \"1\"] 33");
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn a_table_that_plays_its_own_way_is_suspected_before_any_slip() {
    let (mut dice, mut faulty, mut named) = (StdRng::seed_from_u64(5), 0, 0);
    for _ in 0..150 {
        let played = Rules { pits: 6, shells: 6, ..any_rules(&mut dice) };
        let text =
            play_out(played, played.set_up(), Opening::Simultaneous, |n| dice.random_range(0..n))
                .to_string();
        let untagged: Vec<_> = text
            .lines()
            .filter(|line| !line.starts_with("[Capture") && !line.starts_with("[Finish"))
            .collect();
        let Some(all) = diagnose(&read(&untagged.join("\n"))) else { continue };
        let first = all.found.iter().find(|found| found.mistake != Mistake::Miscount).unwrap();
        assert!(matches!(first.mistake, Mistake::HouseRule(_)), "{text}");
        assert_eq!(first.replay.verdict, Verdict::Verified, "{text}");
        faulty += 1;
        named +=
            usize::from(all.found.iter().any(|found| found.mistake == Mistake::HouseRule(played)));
    }
    // Where a rule never came into play, fewer differences explain the game.
    assert!(faulty > 80 && 2 * named > faulty, "{named} of {faulty}");
}
