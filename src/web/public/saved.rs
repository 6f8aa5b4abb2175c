//! The ids for which an event's static site has a page. One that is not found is left out.

use std::collections::{BTreeMap, HashSet};

use crate::app::{EventView, ROWS_A_PAGE};
use crate::archive::{Fact, Row};
use crate::game::Game;
use crate::tournament::{DivisionId, DrawId, EntrantId, Entry, EntryId, EventId, MatchId, UserId};
use crate::web::parts::blocks::Part;

pub struct Contents {
    pub view: EventView,
    /// The log also leads to what has since been replaced or taken back.
    pub log: Vec<Row>,
}

pub fn never<I>(_: &Contents) -> Vec<I> {
    Vec::new()
}

pub fn games(_: &Contents) -> Vec<Game> {
    Game::ALL.into()
}

pub fn event(of: &Contents) -> Vec<EventId> {
    vec![of.view.event.id]
}

pub fn divisions(of: &Contents) -> Vec<DivisionId> {
    of.view.divisions.iter().map(|division| division.id).collect()
}

pub fn entrants(of: &Contents) -> Vec<EntrantId> {
    of.view.divisions.iter().flat_map(|division| division.entrants().map(|one| one.id)).collect()
}

/// Links name a delegation by its first entrant in a division.
pub fn delegations(of: &Contents) -> Vec<EntrantId> {
    let mut seen = HashSet::new();
    let all = of.view.delegations().into_iter().flat_map(|delegation| delegation.entrants);
    let firsts = all.filter(|(division, one)| seen.insert((division.id, &one.details.delegation)));
    firsts.map(|(_, one)| one.id).collect()
}

pub fn draws(of: &Contents) -> Vec<DrawId> {
    of.view.divisions.iter().flat_map(|division| &division.facts.draws).map(|one| one.id).collect()
}

pub fn draw_parts(of: &Contents) -> Vec<(DrawId, usize)> {
    let counts = of.view.divisions.iter().flat_map(|division| {
        division.facts.draws.iter().map(move |draw| (draw.id, Part::all(division, draw).len()))
    });
    let split = counts.filter(|&(_, parts)| parts > 1);
    split.flat_map(|(id, parts)| (1..=parts).map(move |part| (id, part))).collect()
}

pub fn matches(of: &Contents) -> Vec<MatchId> {
    let drawn = of.view.divisions.iter().flat_map(|division| &division.progress.matches);
    let played = drawn.filter(|state| state.drawn.number.is_some()).map(|state| state.drawn.id);
    let lined_up = of.log.iter().filter_map(|row| {
        let Fact::LineUp { line_up, .. } = &row.fact else { return None };
        Some(line_up.match_id)
    });
    played.chain(entries(of).map(|entry| entry.match_id)).chain(lined_up).collect()
}

pub fn records(of: &Contents) -> Vec<EntryId> {
    entries(of).filter(|entry| entry.report.verdict.is_some()).map(|entry| entry.id).collect()
}

pub fn rulings(of: &Contents) -> Vec<EntryId> {
    entries(of).filter(|entry| entry.ruling.is_some()).map(|entry| entry.id).collect()
}

pub fn log_pages(of: &Contents) -> Vec<(EventId, usize)> {
    (1..=of.log.len().div_ceil(ROWS_A_PAGE)).map(|page| (of.view.event.id, page)).collect()
}

pub fn officials_log_pages(of: &Contents) -> Vec<(EventId, UserId, usize)> {
    let (event, mut rows) = (of.view.event.id, BTreeMap::<_, usize>::new());
    of.log.iter().for_each(|row| *rows.entry(row.actor).or_default() += 1);
    let pages = |(user, rows): (_, usize)| {
        (1..=rows.div_ceil(ROWS_A_PAGE)).map(move |page| (event, user, page))
    };
    rows.into_iter().flat_map(pages).collect()
}

fn entries(of: &Contents) -> impl Iterator<Item = &Entry> {
    of.log.iter().filter_map(|row| {
        let Fact::Entry { entry, .. } = &row.fact else { return None };
        Some(entry)
    })
}
