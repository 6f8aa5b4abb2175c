use sungkahan::{Claim, Outcome, ReadError, Record, Records, Unreadable, Verdict};

use crate::support::{DECIDED, GAME};

fn read_all(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Records::new(bytes).unwrap().map(Result::unwrap).collect()
}

fn verdicts(text: &str) -> Vec<Verdict> {
    let verdict = |read: Result<Record, _>| {
        read.map_or(Verdict::Unreadable, |record| record.replay().verdict)
    };
    read_all(text.as_bytes()).into_iter().map(verdict).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let text =
        format!("[South “Maria Peñaflor”]\r\n[Result \"½–½\"]\r\n{}", GAME.replace('-', "–"));
    let clean: Record = text.parse().unwrap();
    assert_eq!(clean.tag("south"), Some("Maria Peñaflor"));
    assert_eq!(clean.claim(), Some(Claim::Winner(Outcome::Draw)));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{FEFF}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        assert_eq!(read_all(&bytes), [Ok(clean.clone())]);
    }
}

#[test]
fn typed_forms_read_as_the_clean_one() {
    for (typed, clean) in [
        ("s1;pass,\tn2.", "S1 N2"),
        ("S5 N pass S4", "S5 S4"),
        ("S6-S6", "S6-6"),
        ("S b3 CCW nF5cw", "Sb3ccw Nf5cw"),
        ("5 1 4.", "5 1 4"),
        ("1. 5 2. 1.", "5 1"),
        ("1. S5 2. N1 3.", "S5 N1"),
        ("S5 N1 *", "S5 N1"),
        ("S5 N1 54 – 44.", "[Result \"54-44\"] S5 N1"),
        ("S5 ½-½", "[Result \"1/2-1/2\"] S5"),
        ("S54-44", "S5-4-4-4"),
        ("S5 12-34", "S5 1-2-3-4"),
        ("[Result 1-0] S5 60-38", "[Result \"60-38\"] S5"),
        (
            "[Position \"7, 7, 7, 7, 7, 7, 7 / 0  7,7,7,7,7,7,7/0\"]",
            "[Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"]",
        ),
    ] {
        assert_eq!(typed.parse::<Record>(), Ok(clean.parse().unwrap()), "{typed}");
    }
}

#[test]
fn other_tags_and_comments_are_written_back() {
    let record: Record =
        "[event \"Cup [2027]\"] [South \"Jose \"Pepe\" Dizon\"] s17 {slow} n3".parse().unwrap();
    let written = "[Game \"Sungka\"]\n[event \"Cup [2027]\"]\n[South \"Jose \"Pepe\" Dizon\"]\n\n1. S1-7 {slow} 2. N3\n";
    assert_eq!(record.to_string(), written);
}

#[test]
fn a_file_is_cut_into_records() {
    use Verdict::*;
    let won = "[Result \"60-38\"]";
    assert_eq!(verdicts(&format!("{won}\n{GAME}\n[Event \"x\"]\n{DECIDED}")), [Verified, Decided]);
    assert_eq!(
        verdicts(&format!("[Game \"Sungka\"] [Game \"Sungka\"] {GAME}")),
        [Unfinished, Verified]
    );
    assert_eq!(
        verdicts(&format!("{GAME}\n[Result \"0-1\"]\n")),
        [Mismatch],
        "closing tags join the last record"
    );
    assert_eq!(verdicts(&format!("{GAME}\n[Game \"Sungka\"]")), [Verified, Unfinished]);
    assert_eq!(verdicts(&format!("S9\n{won} {GAME}")), [Unreadable, Verified]);
    assert_eq!(
        verdicts(&format!("S5 {{never closed\n{won}\n{GAME} {{fine}}")),
        [Unreadable, Verified]
    );
    assert_eq!(verdicts(&format!("{DECIDED} {{see [Game \"x\"]}}")), [Decided]);
    assert_eq!(verdicts(" \n"), [Unreadable]);
}

#[test]
fn a_long_file_is_read_across_many_buffers() {
    let one = format!("[Game \"Sungka\"]\n[Result \"60-38\"]\n{GAME} {{a comment}}\n");
    assert_eq!(verdicts(&one.repeat(2500)), [Verdict::Verified; 2500]);
}

#[test]
fn an_error_gives_its_line_and_column_in_the_file() {
    let read = read_all("S5\r\n[South \"Niño\"]\r\n1. S5 {ñ} 2. N8".as_bytes());
    let message =
        "Line 3, column 15: expected a move such as S6-3, with pits from 1 to 7, but found “8”.";
    assert_eq!(read[1].as_ref().unwrap_err().to_string(), message);
}

#[test]
fn what_cannot_be_read_says_why() {
    let reason = |text: &str| text.parse::<Record>().unwrap_err().reason;
    assert_eq!(reason(""), Unreadable::Empty);
    assert_eq!(reason("S5 [Event \"next\"] S5"), Unreadable::SecondRecord);
    assert_eq!(reason("[Result \"1-0\"] S5 0-1"), Unreadable::Repeated("Result"));
    assert_eq!(
        reason("[Position \"x,14,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"]"),
        Unreadable::OtherBurntPits
    );
    assert_eq!(reason("Sb3cw & Nb3cw"), Unreadable::MisplacedAmpersand);
    assert_eq!(reason("[Result \"60-38] S5"), Unreadable::BadTag);
    assert_eq!(reason("[Game \"Sungka\"] Sb3cw"), Unreadable::KatraMoves);
    assert!(matches!(reason("S5-"), Unreadable::ExpectedMove(..)));
}

#[test]
fn a_doubled_bracket_is_no_part_of_a_tags_name() {
    for text in ["[[Event] S1", "[ [Event \"Cup\"] S1"] {
        assert_eq!(text.parse::<Record>().unwrap_err().reason, Unreadable::BadTag, "{text}");
    }
}

#[test]
fn limits_hold_exactly_and_do_not_stop_the_file() {
    assert!("1".repeat(5000).parse::<Record>().is_ok());
    assert_eq!("1".repeat(5001).parse::<Record>().unwrap_err().reason, Unreadable::TooManyMoves);
    let padded = |length: usize| format!("S5{}", " ".repeat(length - 2));
    assert!(padded(65_536).parse::<Record>().is_ok());
    assert_eq!(padded(65_537).parse::<Record>().unwrap_err().reason, Unreadable::TooLong);
    let file = format!("{}[Game \"Sungka\"] {GAME}", padded(1_000_000));
    assert_eq!(verdicts(&file), [Verdict::Unreadable, Verdict::Verified]);
}

#[test]
fn a_bad_pit_after_a_hyphen_is_pointed_at() {
    let error = "S1-6-9".parse::<Record>().unwrap_err();
    assert_eq!((error.line, error.column), (1, 6));
}
