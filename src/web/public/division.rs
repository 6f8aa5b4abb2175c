//! A division's matches and standings.

use askama::Template;

use crate::app::Result;
use crate::app::views::DivisionView;
use crate::text;
use crate::tournament::DrawId;
use crate::web::links::Links;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::Layout;
use crate::web::parts::table::{Table, tables};
use crate::web::{Words, parts, render};

#[derive(Template)]
#[template(path = "public/matches.html")]
struct MatchesPage<'a> {
    links: Links,
    view: &'a DivisionView,
    layout: Option<Layout<'a>>,
}

#[derive(Template)]
#[template(path = "public/standings.html")]
struct StandingsPage<'a> {
    links: Links,
    view: &'a DivisionView,
    tables: Vec<Table<'a>>,
}

/// The matches of one draw; with none given, or one that has been taken back, of the latest.
pub fn matches(view: &DivisionView, draw: Option<DrawId>, links: Links) -> Result<String> {
    let cards = Cards::new(view, links, Audience::Public);
    let layout = Layout::new(view, draw, &cards).or_else(|| Layout::new(view, None, &cards));
    render(&MatchesPage { links, view, layout })
}

pub fn standings(view: &DivisionView, links: Links) -> Result<String> {
    render(&StandingsPage { links, view, tables: tables(view) })
}
