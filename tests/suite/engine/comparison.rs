use sungkahan::internal::game::comparison::{Comparison, Finding, compare};
use sungkahan::{Record, Verdict};

use crate::support::{DECIDED, GAME, miscopied};

fn compared(first: &str, second: &str) -> Comparison {
    compare([&first.parse::<Record>().unwrap(), &second.parse().unwrap()])
}

#[test]
fn the_sheets_part_at_the_first_real_difference() {
    let parts_at =
        |first: &str, second: &str| compared(first, second).parting.map(|parting| parting.at_move);
    assert_eq!(parts_at(GAME, &miscopied()), Some(12));
    assert_eq!(parts_at("S1-6 & N1-6 N6-7", "{mine} n16 & s16, 67"), None);
    assert_eq!(parts_at("S1-6 & N1-6", "S1-6 N1-6"), Some(3));
    assert_eq!(parts_at("S1-2", "S1-2-7"), Some(3));
    assert_eq!(parts_at("Sb3cw Nb3cw Sb5", "Sb3cw Nb3cw Sb5cw"), None);
    assert_eq!(parts_at("Sb3cw Nb3cw", "Sb3cw Nb3ccw"), Some(2));
    assert_eq!(parts_at("S1-2", "S1 [Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"] S2"), Some(2));
}

#[test]
fn each_sheet_is_tested_against_both_claims() {
    let both = compared(&format!("{GAME} 60-38"), &format!("{} 38-60", miscopied()));
    let verdicts = both.replays.map(|row| row.map(|replay| replay.verdict));
    assert_eq!(verdicts, [[Verdict::Verified, Verdict::Mismatch], [Verdict::Illegal; 2]]);

    let (slip, mirrored) = (miscopied(), DECIDED.replace('S', "N"));
    for (first, second, finding) in [
        (format!("{GAME} 60-38"), format!("{DECIDED} 1-0"), Finding::SameWinner),
        (format!("{GAME} 60-38"), format!("{mirrored} 0-1"), Finding::TwoGames),
        (format!("{slip} 38-60"), format!("{GAME} 60-38"), Finding::OnlyOne(1)),
        (format!("{GAME} 38-60"), format!("{slip} 60-38"), Finding::Crossed(0)),
        (format!("{GAME} 38-60"), format!("{slip} 40-58"), Finding::Neither),
        (format!("{GAME} 61-37"), format!("{GAME} 59-39"), Finding::Miscounted),
        (slip.clone(), "S1-2".into(), Finding::OnlyOneLegal(1)),
        ("S1-3".into(), "S1-2".into(), Finding::BothUnfinished),
    ] {
        assert_eq!(compared(&first, &second).finding, finding);
    }
}
