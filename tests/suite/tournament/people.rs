//! Names, birth dates, limits and ratings.

use chrono::NaiveDate;
use proptest::prelude::*;
use sungkahan::internal::game::{Game, Outcome};
use sungkahan::internal::sheets::{DateOrder, Dated, read_date};
use sungkahan::internal::tournament::limits::{Breach, Limits};
use sungkahan::internal::tournament::rating::{RatedGame, rate};
use sungkahan::internal::tournament::{EntrantId, EventId, MatchId, PlayerId, names};

use crate::support::seeded;

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

#[test]
fn a_short_name_is_the_first_name_and_an_initial() {
    for (name, short) in [
        ("Maria Santos", "Maria S."),
        ("Santos, Maria Clara", "Maria S."),
        ("Ana Liza dela Cruz", "Ana D."),
        ("Dela Cruz, Juan", "Juan D."),
        ("Juan Reyes, Jr.", "Juan R."),
        ("Ma. Cristina Ñañez III", "Ma. Cristina Ñ."),
        ("Maria Santos (2)", "Maria S."),
        ("Tala", "Tala"),
        ("Dina Uy (Grade 5)", "Dina U."),
        ("Dina Uy - Grade 5", "Dina U."),
        ("Dina Uy, Grade 5", "Dina U."),
        ("DELA CRUZ JUAN P.", "JUAN D."),
    ] {
        assert_eq!(names::short(name), short, "{name}");
    }
}

#[test]
fn a_search_ignores_accents_case_and_order() {
    let finds = |search| names::is_found(&names::sought(search), "José dela Cruz-Peñaflor O'Brien");
    assert!(
        ["jose penaflor", "PENAFLOR, josé", "pen jo", "delacruz", "obrien", ""]
            .into_iter()
            .all(finds)
    );
    assert!(!["josefa", "jose santos", "flor"].into_iter().any(finds));
}

#[test]
fn names_are_alike_by_order_middle_name_or_one_letter() {
    let alike = |other| names::are_alike(&names::key("Maria Peñaflor"), &names::key(other));
    assert!(
        [
            "PENAFLOR, MARIA",
            "Peñaflor Maria",
            "Maria C. Peñaflor",
            "Maria Penafor",
            "Maria Penaflar"
        ]
        .into_iter()
        .all(alike)
    );
    assert!(!["Maria Santos", "Marco Peñaflor", "Maria"].into_iter().any(alike));
    assert!(!names::are_alike("contestant 1", "contestant 2"));
}

#[test]
fn a_date_is_read_in_any_usual_spelling() {
    for cell in [
        "2012-08-13",
        "2012/8/13",
        "13/08/2012",
        "8/13/12",
        "13.8.2012",
        "13-Aug-12",
        "13 August 2012",
        "Aug. 13, 2012",
        "August 13th 2012",
        "Monday, August 13, 2012",
        "ika-13 ng Agosto 2012",
        "13 août 2012",
        "2012-08-13 00:00:00",
        "2012-08-13T00:00:00Z",
        "8/13/2012 12:00:00 AM",
        "20120813",
        "08132012",
        "41134",
        "13Aug2012",
    ] {
        assert_eq!(
            read_date(cell, 2027).and_then(|date| date.in_order(None)),
            Some(day("2012-08-13")),
            "{cell}"
        );
    }
    assert_eq!(
        read_date("03/04/2012", 2027),
        Some(Dated::Either(day("2012-04-03"), day("2012-03-04")))
    );
    assert_eq!(
        read_date("13/4/68", 2027),
        Some(Dated::Only(DateOrder::DayFirst, day("1968-04-13")))
    );
    for cell in ["31/02/2012", "2012", "12", "Maria", "0917 000 0001", "May 2012"] {
        assert_eq!(read_date(cell, 2027), None, "{cell}");
    }
}

#[test]
fn an_age_is_counted_on_the_stated_day() {
    let limits = Limits {
        min_age: Some(8),
        max_age: Some(11),
        age_on: Some(day("2027-08-01")),
        gender: None,
    };
    let breach = |born| limits.breach(Some(day(born)), None);
    assert_eq!(["2015-08-02", "2019-08-01"].map(breach), [None; 2]);
    assert_eq!(["2015-08-01", "2019-08-02", "2028-01-01"].map(breach), [Some(Breach::Age); 3]);
}

fn won(event: i64, date: &str, players: [i64; 2]) -> RatedGame {
    RatedGame {
        game: Game::Sungka,
        date: day(date),
        event: EventId(event),
        match_id: MatchId(1),
        entrants: players.map(EntrantId),
        members: [None; 2],
        players: players.map(PlayerId),
        outcome: Outcome::South,
    }
}

#[test]
fn a_rating_is_glicko_2_with_each_event_one_period() {
    // Two newcomers at 1500 ± 350.
    let first = rate(&[won(1, "2027-01-01", [1, 2])], Game::Sungka);
    let figures =
        [1, 2].map(|id| (first[&PlayerId(id)].points(), first[&PlayerId(id)].deviation()));
    assert_eq!(figures, [(1662, 290), (1338, 290)]);
    assert!(rate(&[won(1, "2027-01-01", [1, 2])], Game::KatraBoaoaka).is_empty());

    let revenge = |event, date| {
        rate(&[won(1, "2027-01-01", [1, 2]), won(event, date, [2, 1])], Game::Sungka)[&PlayerId(2)]
    };
    assert_eq!(revenge(1, "2027-01-01").points(), 1500);
    assert!(revenge(2, "2027-01-02").points() > 1500);
    assert!(revenge(2, "2032-01-01").deviation() > revenge(2, "2027-01-02").deviation());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_text_makes_them_panic(text in "[ ,.()'’/:0-9a-cJrñ李-]{0,24}") {
        names::are_alike(&names::key(&text), &names::key(&names::short(&text)));
        read_date(&text, 2027);
        prop_assert_eq!(names::veil(&text, &Default::default()), text);
    }
}
