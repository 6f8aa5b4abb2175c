use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use sungkahan::internal::game::diagnosis::{Diagnosis, Mistake, diagnose};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Capture, Opening, Rules, burnt};
use sungkahan::{Action, Game, Position, Record, Verdict};

use crate::support::{GAME, miscopied};

fn found(text: &str) -> Vec<Diagnosis> {
    diagnose(&text.parse().unwrap()).unwrap_or_else(|| panic!("not faulty: {text}")).found
}

fn kinds(text: &str) -> Vec<&'static str> {
    found(text).iter().map(|one| one.mistake.kind()).collect()
}

/// The holes that a record lifts, as far as it is legal.
fn lifted(record: &Record) -> Vec<String> {
    let holes = record.frames().flat_map(|frame| match frame.action {
        Action::Move(hole) => vec![hole],
        Action::Together(holes) => holes,
        _ => Vec::new(),
    });
    holes.map(|hole| hole.to_string()).collect()
}

fn game(rules: Rules, set_up: Position, opening: Opening, dice: &mut StdRng) -> Record {
    play_out(rules, set_up, opening, |choices| dice.random_range(0..choices))
}

/// A game's tags, and its moves on one line without turn numbers.
fn parts(record: &Record) -> (String, String) {
    let text = record.to_string();
    let (tags, moves) = text.split_once("\n\n").unwrap();
    (
        tags.into(),
        moves.split_whitespace().filter(|word| !word.ends_with('.')).collect::<Vec<_>>().join(" "),
    )
}

/// Whether the true game is among the first three stories; `None` if the slip does no harm.
fn is_found(truth: &Record, slipped: &str) -> Option<bool> {
    let all = diagnose(&slipped.parse().unwrap())?;
    for one in &all.found {
        assert_eq!(
            one.mended.to_string().parse::<Record>().unwrap().replay(),
            one.replay,
            "{slipped}"
        );
        assert!(!matches!(one.replay.verdict, Verdict::Illegal | Verdict::Mismatch), "{slipped}");
    }
    Some(all.found.iter().take(3).any(|one| lifted(&one.mended) == lifted(truth)))
}

#[track_caller]
fn assert_nearly_all(results: impl Iterator<Item = bool>, at_least: usize) {
    let results: Vec<_> = results.collect();
    let named = results.iter().filter(|&&named| named).count();
    assert!(
        results.len() >= at_least && named * 100 >= results.len() * 95,
        "{named} of {}",
        results.len()
    );
}

#[test]
fn the_planted_mistake_is_among_the_first_three() {
    let cases = include_str!("../../fixtures/slips.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let is_cause = |one: &Diagnosis| match one.mistake {
            Mistake::Missown(..) => case["cause"]["at_move"] == one.place.unwrap().at_move,
            _ => case["cause"]["pits"] == lifted(&one.mended).concat().replace(['S', 'N'], ""),
        };
        found(case["record"].as_str().unwrap()).iter().take(3).any(is_cause)
    });
    assert_nearly_all(cases, 120);
}

#[test]
fn slips_inside_the_simultaneous_turn_are_found() {
    let mut dice = StdRng::seed_from_u64(1);
    let results = (0..90).filter_map(|round| {
        let truth = game(
            Rules::default(),
            Position::set_up(Game::Sungka),
            Opening::Simultaneous,
            &mut dice,
        );
        let (tags, mut moves) = parts(&truth);
        let end = moves.match_indices(' ').nth(2).unwrap().0;
        let digits: Vec<_> =
            moves[..end].match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let (at, pit) = (digits[dice.random_range(0..digits.len())], dice.random_range(1..=7));
        match round % 3 {
            0 => moves.replace_range(at..=at, &pit.to_string()),
            1 => moves.insert_str(at, &format!("{pit}-")),
            _ if moves[at + 1..].starts_with('-') => moves.replace_range(at..at + 2, ""),
            _ if moves[..at].ends_with('-') => moves.replace_range(at - 1..=at, ""),
            _ => return None,
        }
        is_found(&truth, &format!("{tags} {moves}"))
    });
    assert_nearly_all(results, 60);
}

#[test]
fn slips_in_katra_are_found() {
    let (mut dice, game_type) = (StdRng::seed_from_u64(2), Game::KatraBoaoaka);
    let results = (0..60).filter_map(|round| {
        let rules = Rules { game: game_type, ..Rules::default() };
        let truth = game(rules, Position::set_up(game_type), Opening::Alternating, &mut dice);
        let (tags, moves) = parts(&truth);
        let mut moves: Vec<_> = moves.split(' ').map(String::from).collect();
        // The last move of Katra can often be replaced by others that also win.
        let at = dice.random_range(0..moves.len().checked_sub(3)?);
        let other = format!("{}f{}", &moves[at][..1], dice.random_range(1..=8));
        match round % 3 {
            0 => moves[at].replace_range(..3, &other),
            1 => moves.insert(at, other),
            _ => drop(moves.remove(at)),
        }
        is_found(&truth, &format!("{tags} {}", moves.join(" ")))
    });
    assert_nearly_all(results, 45);
}

#[test]
fn mistakes_that_run_through_a_record_are_named() {
    let map = |text: &str, from: &str, to: &str| -> String {
        text.chars().map(|c| from.find(c).map_or(c, |at| to.as_bytes()[at].into())).collect()
    };
    let (tags, moves) = parts(&format!("{GAME} 60-38").parse().unwrap());
    let backwards = |text: &str| map(text, "123567", "765321");
    let north_backwards: Vec<_> = moves
        .split(' ')
        .map(|turn| if turn.starts_with('N') { backwards(turn) } else { turn.into() })
        .collect();
    for (moves, kind) in [
        (backwards(&moves), "wrong-end"),
        (north_backwards.join(" "), "wrong-end"),
        (moves.replace(" & ", " "), "in-step"),
        (moves.replace("S6-6-3", "N6-6-3"), "wrong-side"),
    ] {
        let first = &found(&format!("{tags} {moves}"))[0];
        assert_eq!(
            (first.mistake.kind(), lifted(&first.mended)),
            (kind, lifted(&GAME.parse().unwrap()))
        );
    }
    assert_eq!(kinds(&format!("{GAME} 38-60")), ["miscount", "scores-swapped", "sides-swapped"]);

    let mut dice = StdRng::seed_from_u64(3);
    let rules = Rules { capture: Capture::OppositeOnly, ..Rules::default() };
    let (_, moves) =
        parts(&game(rules, Position::set_up(Game::Sungka), Opening::Alternating, &mut dice));
    assert_eq!(found(&moves)[0].mistake, Mistake::HouseRule(rules));

    // With burnt pits the board is lopsided, so swapped letters are illegal and not just reversed.
    let set_up = burnt::next_set_up([30, 68], Rules::default()).unwrap();
    let (tags, moves) = parts(&game(Rules::default(), set_up, Opening::Alternating, &mut dice));
    assert_eq!(kinds(&format!("{tags} {}", map(&moves, "SN", "NS")))[0], "sides-swapped");
}

/// A first turn with both hands going at an uneven pace: each side's choices, and the board.
fn race(dice: &mut StdRng) -> ([Vec<String>; 2], String) {
    let mut board = [7, 7, 7, 7, 7, 7, 7, 0, 7, 7, 7, 7, 7, 7, 7, 0];
    let (mut hands, mut choices) = ([Some((0, 0)); 2], [Vec::new(), Vec::new()]);
    let (pace, mut clocks) =
        ([1.0, dice.random_range(0.75..1.25)], [dice.random::<f64>(), dice.random()]);
    while hands != [None; 2] {
        let side = usize::from(hands[0].is_none() || (hands[1].is_some() && clocks[1] < clocks[0]));
        clocks[side] += pace[side] * dice.random_range(0.7..1.3);
        let Some((mut at, held)) = hands[side] else { continue };
        let (row, store) = (side * 8..side * 8 + 7, side * 8 + 7);
        hands[side] = if held == 0 {
            let full: Vec<usize> = row.filter(|&pit| board[pit] > 0).collect();
            let pit = full[dice.random_range(0..full.len())];
            choices[side].push((pit % 8 + 1).to_string());
            Some((pit, std::mem::take(&mut board[pit])))
        } else {
            at = (at + 1 + usize::from((at + 1) % 16 == (store + 8) % 16)) % 16;
            board[at] += 1;
            if held > 1 || at == store {
                Some((at, held - 1))
            } else if board[at] > 1 {
                Some((at, std::mem::take(&mut board[at])))
            } else {
                if row.contains(&at) && board[14 - at] > 0 {
                    board[store] +=
                        std::mem::take(&mut board[14 - at]) + std::mem::take(&mut board[at]);
                }
                None
            }
        };
    }
    let half = |pits: &[u8]| {
        format!("{}/{}", format!("{:?}", &pits[..7]).trim_matches(['[', ']']), pits[7])
    };
    (choices, format!("{} {}", half(&board[..8]), half(&board[8..])))
}

#[test]
fn a_raced_opening_that_was_written_as_in_step_is_recognised() {
    let mut dice = StdRng::seed_from_u64(4);
    let results = (0..60).filter_map(|_| {
        let ([south, north], board) = race(&mut dice);
        let board: Position = board.parse().unwrap();
        let (tags, moves) = parts(&game(Rules::default(), board, Opening::Alternating, &mut dice));
        let text =
            format!("{} S{} & N{} {moves}", tags.lines().last()?, south.join("-"), north.join("-"));
        let all = diagnose(&text.parse().unwrap())?;
        let is_cause =
            |one: &Diagnosis| one.mistake == Mistake::Raced && one.boards[1].position() == board;
        let named = all.found.iter().find(|one| is_cause(one));
        assert!(
            named.is_none_or(
                |one| one.replay.verdict == Verdict::Verified && one.replay.late_gaps == 0
            )
        );
        Some(named.is_some())
    });
    assert_nearly_all(results, 25);
}

#[test]
fn a_race_is_found_as_well_when_only_the_second_half_has_its_letter() {
    let (mut dice, mut raced) = (StdRng::seed_from_u64(4), 0);
    for _ in 0..8 {
        let (choices, board) = race(&mut dice);
        let [south, north] = choices.map(|pits| pits.join("-"));
        let played =
            game(Rules::default(), board.parse().unwrap(), Opening::Alternating, &mut dice);
        let (tags, moves) = parts(&played);
        let races = |letter| {
            let text =
                format!("{} {letter}{north} & S{south} {moves}", tags.lines().last().unwrap());
            let all = diagnose(&text.parse().unwrap()).unwrap_or_default().found;
            let races = all.iter().filter(|one| one.mistake == Mistake::Raced);
            races.map(|one| one.boards[1].position()).collect::<Vec<_>>()
        };
        let lettered = races("N");
        assert_eq!(races(""), lettered);
        raced += lettered.len();
    }
    assert!(raced > 0);
}

#[test]
fn a_complete_legal_record_always_leads_with_the_count() {
    let mut dice = StdRng::seed_from_u64(5);
    let mut false_stories = 0;
    for _ in 0..30 {
        let truth =
            game(Rules::default(), Position::set_up(Game::Sungka), Opening::Alternating, &mut dice);
        let [south, north] = truth.replay().score;
        let all = found(&format!("{} {}-{}", parts(&truth).1, south + 1, north - 1));
        assert_eq!((all[0].mistake, all[0].replay.score), (Mistake::Miscount, [south, north]));
        let differs = south.cmp(&north) != (south + 1).cmp(&(north - 1));
        assert!(all.iter().all(|one| one.replay.complete && one.changes_winner == differs));
        false_stories += all.len() - 1;
    }
    assert!(false_stories > 0, "the danger that this guards against did not arise");
    assert!(found(&format!("{GAME} 38-60")).iter().all(|one| one.changes_winner));
}

#[test]
fn a_mended_record_keeps_its_tags_and_comments_and_needs_no_letters() {
    let mended = found(&format!("[Event \"Cup\"] {{first}} {} {{last}} 60-38", miscopied()))[0]
        .mended
        .to_string();
    assert!(
        ["Cup", "{first}", "5. S1-7-7", "{last}"].iter().all(|part| mended.contains(part)),
        "{mended}"
    );

    let unlettered = parts(&miscopied().parse().unwrap()).1.replace(['S', 'N'], "");
    // After a level opening only a letter can say who moves.
    let unlettered = unlettered.replacen("6-7-6", "N6-7-6", 1);
    assert_eq!(is_found(&GAME.parse().unwrap(), &format!("{unlettered} 60-38")), Some(true));
}

#[test]
fn two_mistakes_leave_nothing_that_fits_and_a_sound_record_needs_nothing() {
    assert_eq!(kinds(&format!("{} 60-38", miscopied().replace("10. N5-1", "10. N2-1"))), [""; 0]);
    assert!(
        diagnose(&GAME.parse().unwrap()).is_none() && diagnose(&"S1-2".parse().unwrap()).is_none()
    );
}

#[test]
fn the_work_is_bounded_for_any_record() {
    // Each position wipes out the guess before it, so thousands of guesses run on to the very end.
    let block = "[Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"] S1-2-7 ";
    let all = diagnose(&format!("{} N7", block.repeat(1150)).parse().unwrap()).unwrap();
    assert!(all.found.len() <= 10);
    assert!(all.cut_short);
}
