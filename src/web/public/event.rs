//! The list of events, and one event.

use askama::Template;

use super::division;
use crate::app::{Delegation, Event, EventView, Result};
use crate::game::{Direction, Game, Position};
use crate::text;
use crate::web::links::Links;
use crate::web::parts::board::{BoardLayout, Pile};
use crate::web::parts::upcoming::{AtTable, at_tables};
use crate::web::{Words, render};

#[derive(Template)]
#[template(path = "public/home.html")]
struct HomePage<'a> {
    links: Links,
    events: &'a [Event],
    board_layout: BoardLayout,
    piles: Vec<Pile>,
}

#[derive(Template)]
#[template(path = "public/event.html")]
struct EventPage<'a> {
    links: Links,
    view: &'a EventView,
    tables: Vec<AtTable<'a>>,
    delegations: Vec<Delegation<'a>>,
}

shows!(EventPage: view.event);

pub fn home(events: &[Event], links: Links) -> Result<String> {
    let board_layout = BoardLayout::new(Game::Sungka, Direction::default());
    let piles = board_layout.piles(&Position::set_up(Game::Sungka), &[]);
    render(&HomePage { links, events, board_layout, piles })
}

pub fn page(view: &EventView, links: Links) -> Result<String> {
    match view.divisions.as_slice() {
        [only] if only.is_whole_event() => division::matches(only, None, None, links),
        _ => render(&EventPage {
            links,
            view,
            tables: at_tables(view),
            delegations: view.delegations(),
        }),
    }
}
