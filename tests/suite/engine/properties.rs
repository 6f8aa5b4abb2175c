use std::collections::HashMap;

use proptest::prelude::*;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Capture, Opening, Rules, Singles, burnt};
use sungkahan::{Game, Hole, Position, Record, Records, Side, Spot, Step, Verdict};

use crate::support::{GAME, seeded};

/// Whole games under every rule option, from the usual set-up or a burnt one.
fn games() -> impl Strategy<Value = Record> {
    (any::<[bool; 4]>(), 7..=91u16, prop::collection::vec(any::<usize>(), 64)).prop_map(
        |([katra, house_rule, together, is_burnt], south, picks)| {
            let rules = Rules {
                game: if katra { Game::KatraBoaoaka } else { Game::Sungka },
                capture: if house_rule { Capture::OppositeOnly } else { Capture::Standard },
                singles: if house_rule { Singles::Each } else { Singles::Total },
            };
            let set_up = burnt::next_set_up([south, 98 - south]).filter(|_| is_burnt && !katra);
            let opening = if together { Opening::Simultaneous } else { Opening::Alternating };
            let mut picks = picks.into_iter().cycle();
            play_out(rules, set_up.unwrap_or(Position::set_up(rules.game)), opening, |n| {
                picks.next().unwrap() % n
            })
        },
    )
}

fn contents(position: &Position) -> HashMap<Hole, u8> {
    let spots =
        (1..=8).flat_map(|n| [Spot::Pit(n), Spot::Back(n), Spot::Front(n)]).chain([Spot::Store]);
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
    #![proptest_config(seeded(200))]

    #[test]
    fn counters_are_conserved_and_the_steps_lead_to_each_board(record in games()) {
        let mut frames = record.frames();
        let mut board = contents(&frames.next().unwrap().position);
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
            prop_assert_eq!(u16::from(board.values().sum::<u8>()), record.game().counters());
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
