//! Birth dates, limits and ratings.

use chrono::NaiveDate;
use proptest::prelude::*;
use sungkahan::internal::game::{Game, Outcome};
use sungkahan::internal::people::{Breach, Limits};
use sungkahan::internal::sheets::{DateOrder, Dated, read_date};
use sungkahan::internal::tournament::rating::{RatedGame, Ratings, rate};
use sungkahan::internal::tournament::{EntrantId, EventId, MatchId, PlayerId};

use crate::support::seeded;

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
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
        ..Limits::default()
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
    let rated = |events: &[&[RatedGame]], id| {
        let mut ratings = Ratings::new();
        events.iter().for_each(|games| rate(&mut ratings, games));
        assert!(ratings.keys().all(|(game, _)| *game == Game::Sungka));
        ratings[&(Game::Sungka, PlayerId(id))]
    };
    // Two newcomers at 1500 ± 350.
    let first = won(1, "2027-01-01", [1, 2]);
    let figures =
        [1, 2].map(|id| rated(&[&[first]], id)).map(|one| (one.points(), one.deviation()));
    assert_eq!(figures, [(1662, 290), (1338, 290)]);

    assert_eq!(rated(&[&[first, won(1, "2027-01-01", [2, 1])]], 2).points(), 1500);
    let revenge = |date| rated(&[&[first], &[won(2, date, [2, 1])]], 2);
    assert!(revenge("2027-01-02").points() > 1500);
    assert!(revenge("2032-01-01").deviation() > revenge("2027-01-02").deviation());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn spaces_round_a_date_change_nothing(text in "[ ,.()'’/:0-9a-cJrñ李-]{0,24}") {
        prop_assert_eq!(read_date(&format!(" {text} "), 2027), read_date(&text, 2027));
    }
}
