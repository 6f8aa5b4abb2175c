//! A season as a workbook: its rankings, every place behind them, and its events' fingerprints.

use crate::app::prelude::*;
use crate::app::seasons::ranking::{Ranked, SeasonView};
use crate::sheets::{Cell, Table, write_xlsx};

pub fn workbook(view: &SeasonView) -> Result<Vec<u8>> {
    let text = |text: &str| Cell::text(Some(text));
    let number = |number: u64| Cell::Number(number as f64);
    let table = |name: Message, headings: &[Message], rows: Vec<Vec<Cell>>| Table {
        name: name.to_string(),
        headings: headings.iter().map(Message::to_string).collect(),
        rows,
    };
    let (mut players, mut results) = (Vec::new(), Vec::new());
    for division in &view.divisions {
        for row in &division.rows {
            let who = [text(&division.name), text(&row.name), Cell::text(row.delegation.as_ref())];
            players.push([&who[..], &[number(row.rank.into()), number(row.points)]].concat());
            for &(finish, points, counts) in &row.results {
                let event = &view.events[finish.event].places.name;
                let place = view.placed(finish).place;
                let earned = [
                    text(event),
                    number(place.into()),
                    number(points),
                    number(if counts { points } else { 0 }),
                ];
                results.push([&who[..], &earned].concat());
            }
        }
    }
    let delegations = view.delegations.iter().map(|Ranked { rank, name, points, .. }| {
        vec![text(name), number((*rank).into()), number(*points)]
    });
    let events = view.events.iter().map(|event| {
        let places = &event.places;
        vec![
            text(&places.name),
            Cell::text(places.starts_on),
            number(places.games as u64),
            number(places.proved as u64),
            Cell::text(Some(&places.fingerprint)),
            Cell::text(event.confirmed.as_ref()),
        ]
    });
    let who = [t("nav-division"), t("field-name"), t("column-delegation")];
    let tables = [
        table(t("players"), &[&who[..], &[t("season-rank"), t("points")]].concat(), players),
        table(
            t("delegations"),
            &[t("column-delegation"), t("season-rank"), t("points")],
            delegations.collect(),
        ),
        table(
            t("results"),
            &[&who[..], &[t("event"), t("place"), t("points"), t("season-counted")]].concat(),
            results,
        ),
        table(
            t("events"),
            &[
                t("event"),
                t("event-first-day"),
                t("games"),
                t("season-proved"),
                t("season-fingerprint"),
                t("season-signed"),
            ],
            events.collect(),
        ),
    ];
    write_xlsx(&tables).map_err(Error::internal)
}
