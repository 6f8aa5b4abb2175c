//! The official report of an event, to print and sign.

use std::collections::HashMap;

use askama::Template;

use crate::app::Result;
use crate::app::views::{Delegation, DivisionView, EventView};
use crate::text::{self, Message, t};
use crate::tournament::medals::Haul;
use crate::tournament::standings::of_stage;
use crate::tournament::{Ending, Entry, EntryId};
use crate::web::links::Links;
use crate::web::parts::table::Row;
use crate::web::{Words, render};

#[derive(Template)]
#[template(path = "public/report.html")]
struct ReportPage<'a> {
    links: Links,
    view: &'a EventView,
    tally: Vec<(usize, Delegation<'a>, Haul)>,
    divisions: Vec<Chapter<'a>>,
    is_final: bool,
}

shows!(ReportPage: view.event);

struct Chapter<'a> {
    view: &'a DivisionView,
    is_final: bool,
    rows: Vec<Row<'a>>,
    games: Message,
    /// Each with the game that it was on, as that was entered.
    rulings: Vec<(EntryId, Message, Message)>,
}

pub fn page(view: &EventView, ruled: &[Entry], links: Links) -> Result<String> {
    let divisions: Vec<_> =
        view.divisions.iter().map(|division| chapter(division, ruled)).collect();
    let is_final = !divisions.is_empty() && divisions.iter().all(|chapter| chapter.is_final);
    let mut tally = view.tally();
    tally.retain(|(.., haul)| !haul.is_empty());
    render(&ReportPage { links, view, tally, divisions, is_final })
}

fn chapter<'a>(view: &'a DivisionView, ruled: &[Entry]) -> Chapter<'a> {
    let own = ruled.iter().filter(|entry| view.progress.get(entry.match_id).is_some());
    let rulings: Vec<_> = own
        .filter_map(|entry| {
            Some((entry.id, view.summary(entry), text::entry::ruling(entry.ruling?)))
        })
        .collect();
    let count = |test: fn(&&Entry) -> bool| view.facts.entries.iter().filter(test).count();
    let games = t("report-games")
        .with("played", count(|entry| !entry.report.ending.ends_match()))
        .with("proved", count(|entry| entry.report.is_proven()))
        .with("forfeits", count(|entry| entry.report.ending == Ending::Forfeit))
        .with("ruled", rulings.len())
        .with("open", view.queue().count());
    // A place comes from an entrant's last stage, and their record from all of them.
    let mut records = HashMap::<_, [usize; 3]>::new();
    for row in (1..=view.facts.current_stage())
        .flat_map(|stage| of_stage(&view.facts, &view.progress, stage))
    {
        records
            .entry(row.entrant)
            .or_default()
            .iter_mut()
            .zip(row.card.record())
            .for_each(|(sum, more)| *sum += more);
    }
    let rows = view.standings().into_iter().map(|row| Row {
        still_in: view.is_in_knockout() && !row.settled,
        record: records.get(&row.entrant).copied().unwrap_or_default(),
        ..Row::new(view, &row, false)
    });
    Chapter {
        view,
        is_final: view.is_finished() && view.facts.protests.is_empty(),
        rows: rows.collect(),
        games,
        rulings,
    }
}
