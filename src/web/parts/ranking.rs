//! A season's ranking of one division, or of the delegations, with each figure leading to its event.

use std::ops::Range;

use crate::app::{CountedEvent, EventPoints, Ranked, ResultId, SeasonView};
use crate::text::{Message, t};
use crate::web::links::Links;
use crate::web::paths;

pub const RANKS_A_PAGE: usize = 100;
/// The number of the delegations' ranking. The divisions' count from 1.
pub const DELEGATIONS: usize = 0;

pub struct RankingTable<'a> {
    pub number: usize,
    pub name: Message,
    pub rows: Vec<RankingRow<'a>>,
    /// How many rows it has on all its pages.
    pub length: usize,
    pub is_provisional: bool,
}

pub struct RankingRow<'a> {
    pub rank: u32,
    pub name: &'a str,
    pub delegation: Option<&'a str>,
    pub points: u64,
    pub figures: Vec<Figure<'a>>,
    /// One of their results. A delegation has none.
    pub id: Option<ResultId>,
}

pub struct Figure<'a> {
    pub event: &'a str,
    pub points: u64,
    pub counts: bool,
    pub link: Option<String>,
}

/// The divisions' rankings that have anyone in them, then the delegations'. Each with its number, name and length.
pub fn listed(view: &SeasonView) -> Vec<(usize, Message, usize)> {
    let divisions = (1..)
        .zip(&view.divisions)
        .map(|(number, one)| (number, t("name").with("name", &one.name), one.rows.len()));
    let all = divisions.chain([(DELEGATIONS, t("delegations"), view.delegations.len())]);
    all.filter(|&(.., length)| length > 0).collect()
}

/// The rows of a page, which counts from 1.
pub fn page_rows(page: usize) -> Range<usize> {
    page.wrapping_sub(1).saturating_mul(RANKS_A_PAGE)..page.saturating_mul(RANKS_A_PAGE)
}

impl<'a> RankingTable<'a> {
    /// `None` if it has none of those rows.
    pub fn new(
        view: &'a SeasonView,
        links: Links,
        number: usize,
        rows: Range<usize>,
    ) -> Option<RankingTable<'a>> {
        let figure = |event: &'a CountedEvent, path: String, points, counts| Figure {
            event: &event.places.name,
            link: event_link(view, links, event, &path),
            points,
            counts,
        };
        let (.., name, length) = listed(view).into_iter().find(|one| one.0 == number)?;
        let (shown, divisions) = (rows.start..rows.end.min(length), &view.divisions);
        let (rows, divisions): (Vec<_>, _) = match number.checked_sub(1) {
            Some(at) => {
                let rows = divisions[at].rows.get(shown)?.iter().map(|row| {
                    let figures = row.results.iter().map(|&(finish, points, counts)| {
                        let path = paths::ENTRANT_PAGE.at(view.placed(finish).entrant);
                        figure(&view.events[finish.event], path, points, counts)
                    });
                    let id = row.finishes().next().map(|finish| view.result_id(finish));
                    RankingRow::new(row, figures.collect(), id)
                });
                (rows.collect(), &divisions[at..=at])
            }
            None => {
                let rows = view.delegations.get(shown)?.iter().map(|row| {
                    let figures = row.results.iter().map(|&(EventPoints(at), points, counts)| {
                        let event = &view.events[at];
                        figure(event, paths::MEDALS.at(event.places.id), points, counts)
                    });
                    RankingRow::new(row, figures.collect(), None)
                });
                (rows.collect(), &divisions[..])
            }
        };
        let mut parts = divisions.iter().flat_map(|division| &division.parts);
        let is_provisional = parts.any(|&(event, at)| {
            view.events[event].places.divisions[at].placed.iter().any(|one| one.provisional)
        });
        (!rows.is_empty()).then_some(RankingTable { number, name, rows, length, is_provisional })
    }

    /// Every ranking, down to so many rows.
    pub fn all(view: &'a SeasonView, links: Links, most: usize) -> Vec<RankingTable<'a>> {
        let numbers = listed(view).into_iter().map(|(number, ..)| number);
        numbers.filter_map(|number| RankingTable::new(view, links, number, 0..most)).collect()
    }
}

impl<'a> RankingRow<'a> {
    fn new<T>(
        row: &'a Ranked<T>,
        figures: Vec<Figure<'a>>,
        id: Option<ResultId>,
    ) -> RankingRow<'a> {
        RankingRow {
            rank: row.rank,
            name: &row.name,
            delegation: row.delegation.as_deref(),
            points: row.points,
            figures,
            id,
        }
    }
}

/// To a page of one of the season's events, by its path in the event's own database. `None` if its pages are withheld.
fn event_link(view: &SeasonView, links: Links, event: &CountedEvent, path: &str) -> Option<String> {
    let is_shown = links.is_preview() || !view.withheld.contains(&event.id);
    is_shown.then(|| match event.is_own && links.is_served() {
        true => links.to(path),
        false => links.in_season((view.season.id, event.id), event.places.id, path),
    })
}

pub fn event_home(view: &SeasonView, links: Links, event: &CountedEvent) -> Option<String> {
    event_link(view, links, event, &paths::EVENT.at(event.places.id))
}

/// How points are given, in words.
pub fn how_counted(view: &SeasonView) -> Vec<Message> {
    let details = &view.season.details;
    let points: Vec<_> = details.points.iter().map(u32::to_string).collect();
    let best = details.best.map(|best| t("season-best-count").count(best as usize));
    [t("season-points-are").with("points", points.join(", "))].into_iter().chain(best).collect()
}
