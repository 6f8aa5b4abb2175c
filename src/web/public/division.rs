//! A division's matches and standings.

use askama::Template;

use crate::app::{DivisionView, Error, Result};
use crate::text;
use crate::tournament::DrawId;
use crate::web::links::Links;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::{Extent, Layout};
use crate::web::parts::table::{Table, tables};
use crate::web::{Words, parts, render};

#[derive(Template)]
#[template(path = "public/matches.html")]
struct MatchesPage<'a> {
    links: Links,
    view: &'a DivisionView,
    layout: Option<Layout<'a>>,
}

shows!(MatchesPage: view.event);

#[derive(Template)]
#[template(path = "public/standings.html")]
struct StandingsPage<'a> {
    links: Links,
    view: &'a DivisionView,
    tables: Vec<Table<'a>>,
}

shows!(StandingsPage: view.event);

/// The matches of one draw; with none given, or one that has been taken back, of the latest.
pub fn matches(
    view: &DivisionView,
    draw: Option<DrawId>,
    part: Option<usize>,
    links: Links,
) -> Result<String> {
    let cards = Cards::new(view, links, Audience::Public);
    let layout = Layout::new(view, draw, Extent::Part(part), &cards);
    if layout.is_none()
        && part.is_some()
        && view.facts.draws.iter().any(|standing| Some(standing.id) == draw)
    {
        return Err(Error::NotFound);
    }
    let layout = layout.or_else(|| Layout::new(view, None, Extent::Part(None), &cards));
    render(&MatchesPage { links, view, layout })
}

pub fn standings(view: &DivisionView, links: Links) -> Result<String> {
    render(&StandingsPage { links, view, tables: tables(view) })
}
