use std::collections::HashMap;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Opening, Rules, Singles, burnt};
use sungkahan::{Game, Hole, Position, Record, Records, Side, Spot, Step, Verdict};

use super::house_rules::any_rules;
use crate::support::{GAME, seeded};

/// Whole games under every rule option, from the usual set-up or a burnt one.
fn games() -> impl Strategy<Value = Record> {
    (any::<([bool; 4], u64)>(), 0..=100u16, prop::collection::vec(any::<usize>(), 64)).prop_map(
        |(([katra, house_rule, together, is_burnt], seed), percent, picks)| {
            let rules = match (katra, house_rule) {
                (true, true) => {
                    Rules { singles: Singles::Each, ..Rules::usual(Game::KatraBoaoaka) }
                }
                (true, false) => Rules::usual(Game::KatraBoaoaka),
                (false, true) => any_rules(&mut StdRng::seed_from_u64(seed)),
                (false, false) => Rules::default(),
            };
            let south = rules.counters() * percent / 100;
            let set_up = burnt::next_set_up([south, rules.counters() - south], rules)
                .filter(|_| is_burnt && !katra);
            let opening = if together { Opening::Simultaneous } else { Opening::Alternating };
            let mut picks = picks.into_iter().cycle();
            play_out(rules, set_up.unwrap_or(rules.set_up()), opening, |n| {
                picks.next().unwrap() % n
            })
        },
    )
}

fn contents(position: &Position) -> HashMap<Hole, u8> {
    let spots =
        (1..=10).flat_map(|n| [Spot::Pit(n), Spot::Back(n), Spot::Front(n)]).chain([Spot::Store]);
    let holes = spots.flat_map(|spot| Side::BOTH.map(|side| Hole { side, spot }));
    holes.filter_map(|hole| Some((hole, position.count(hole)?))).collect()
}

/// Text made of the notation's own pieces, which gets much further into the reader than noise.
fn near_records() -> impl Strategy<Value = String> {
    let pieces = [
        "S",
        "N",
        "n",
        "1",
        "3",
        "7",
        "66",
        "0",
        "9",
        "b",
        "f2",
        "Sb3cw",
        "Nf1ccw",
        "-",
        "–",
        "&",
        " ",
        " ",
        "\n",
        ".",
        ")",
        ",",
        "{",
        "}",
        "{x}",
        "[",
        "]",
        "\"",
        "“",
        "pass",
        "*",
        "½",
        "1-0",
        "54-44",
        "/",
        "ñ",
        "\u{A0}",
        "S1-6 & N1-6 ",
        "[Result \"1-0\"]",
        "[Ending \"time\"]",
        "[Game \"Katra Boaoaka\"]",
        "[A \"b\"]",
        "[Pits \"3\"][Shells \"1\"]",
        "[Pits \"10\"]",
        "[Finish \"row-empty\"]",
        "[Penalty \"S65535 N1\"]",
        "[Position \"",
        "[Position \"0,0,0,0,0,0,98/0 0,0,0,0,0,0,0/0\"]",
        "[Start \"x,x,x,x,x,x,x/97 x,x,x,x,x,x,1/0\"]",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12)
        .prop_map(|pieces| pieces.concat())
}

/// Whatever is read can be replayed, shown, and written so that it reads back the same.
fn check_whatever_is_read(bytes: &[u8]) -> Result<(), TestCaseError> {
    let read: Vec<_> = Records::new(bytes).unwrap().map(Result::unwrap).collect();
    prop_assert!(!read.is_empty());
    for record in read {
        match record {
            Ok(record) => {
                prop_assert_eq!(record.frames().last().unwrap().position, record.replay().position);
                prop_assert_eq!(record.to_string().parse(), Ok(record));
            }
            Err(error) => prop_assert!(error.to_string().starts_with("Line ")),
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counters_are_conserved_and_the_steps_lead_to_each_board(record in games()) {
        let mut frames = record.frames();
        let mut board = contents(&frames.next().unwrap().position);
        let counters: u8 = board.values().sum();
        for frame in frames {
            let mut hands = [0; 2];
            for step in frame.steps {
                match step {
                    Step::Lift { by, hole, count } => {
                        prop_assert_eq!((hands[by], board.insert(hole, 0)), (0, Some(count)));
                        hands[by] = count;
                    }
                    Step::Drop { by, hole } => {
                        hands[by] -= 1;
                        *board.get_mut(&hole).expect("a burnt pit is never sown") += 1;
                    }
                    Step::Capture { from, to, count } => {
                        prop_assert_eq!(board.insert(from, 0), Some(count));
                        *board.get_mut(&to).unwrap() += count;
                    }
                    _ => {}
                }
            }
            prop_assert_eq!(&board, &contents(&frame.position));
            prop_assert_eq!(board.values().sum::<u8>(), counters);
        }
    }

    #[test]
    fn a_played_game_verifies_and_reads_back_the_same(record in games()) {
        prop_assert_eq!(record.replay().verdict, Verdict::Verified);
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn no_near_record_makes_the_reader_panic(text in near_records()) {
        check_whatever_is_read(text.as_bytes())?;
    }

    #[test]
    fn no_damage_to_a_record_makes_the_reader_panic(damage in prop::collection::vec(any::<(u8, u8)>(), 1..4)) {
        let mut bytes = format!("[South “Niño”] [Result \"60-38\"] {GAME}").into_bytes();
        for (at, byte) in damage {
            let at = usize::from(at) % bytes.len();
            bytes[at] = byte;
        }
        check_whatever_is_read(&bytes)?;
    }

    #[test]
    fn no_noise_makes_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        check_whatever_is_read(&bytes)?;
    }
}
