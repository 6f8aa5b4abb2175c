//! The list of events, and one event.

use super::division;
use super::prelude::*;
use crate::app::{Delegation, Event, Highlight, Season, seasons};
use crate::game::{Direction, Game, Position, Rules};
use crate::tournament::{Entry, Status};
use crate::web::parts::board::{BoardLayout, Pile};
use crate::web::parts::upcoming::{AtTable, at_tables};

const LATEST: usize = 3;

#[derive(Template)]
#[template(path = "public/home.html")]
struct HomePage<'a> {
    links: Links<'a>,
    events: &'a [Event],
    seasons: Vec<Season>,
    board_layout: BoardLayout,
    piles: Vec<Pile>,
}

#[derive(Template)]
#[template(path = "public/event.html")]
struct EventPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    tables: Vec<AtTable<'a>>,
    /// The newest first, each with its division.
    latest: Vec<(&'a DivisionView, &'a Entry)>,
    delegations: Vec<Delegation<'a>>,
    highlights: Vec<Highlight>,
}

shows!(EventPage: view);

pub async fn home(visit: Visit, (): ()) -> Result<Rendered> {
    let (events, links) = (&events::events(&visit.app, visit.reader()).await?, visit.links());
    let board_layout = BoardLayout::new(Rules::default(), Direction::default());
    let piles = board_layout.piles(&Position::set_up(Game::Sungka), &[]);
    let seasons = seasons::list(&visit.app, visit.reader()).await?;
    html(Scope::Everything, &HomePage { links, events, seasons, board_layout, piles })
}

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, links) = (&visit.event(id).await?, visit.links());
    if let [only] = view.divisions.as_slice()
        && only.is_whole_event()
    {
        return division::matches(&visit, only, None, None).await;
    }
    let page = EventPage {
        links,
        view,
        tables: at_tables(&view.divisions),
        latest: latest_results(view),
        delegations: view.delegations(),
        highlights: visit.final_highlights(view).await?,
    };
    let until = view.divisions.iter().filter_map(|one| one.terms.next_change(visit.now)).min();
    Ok(html(id, &page)?.until(until))
}

/// A division that is over shows its champion instead.
fn latest_results(view: &EventView) -> Vec<(&DivisionView, &Entry)> {
    let playing = view.divisions.iter().filter(|division| !division.is_finished());
    let mut all: Vec<_> = playing
        .flat_map(|division| division.facts.entries.iter().map(move |entry| (division, entry)))
        .filter(|(_, entry)| entry.status != Status::Held)
        .collect();
    all.sort_unstable_by_key(|(_, entry)| std::cmp::Reverse(entry.id));
    all.truncate(LATEST);
    all
}
