//! A division's bracket and standings.

use askama::Template;

use crate::app::Result;
use crate::app::views::DivisionView;
use crate::text;
use crate::tournament::standings::Standing;
use crate::web::links::Links;
use crate::web::parts::bracket::{Cards, Tree};
use crate::web::{Words, parts, render};

#[derive(Template)]
#[template(path = "public/matches.html")]
struct MatchesPage<'a> {
    links: Links,
    view: &'a DivisionView,
    trees: Vec<Tree<'a>>,
}

#[derive(Template)]
#[template(path = "public/standings.html")]
struct StandingsPage<'a> {
    links: Links,
    view: &'a DivisionView,
    standings: Vec<Standing>,
}

pub fn matches(view: &DivisionView, links: Links) -> Result<String> {
    render(&MatchesPage { links, view, trees: Cards::new(view, links, None).trees() })
}

pub fn standings(view: &DivisionView, links: Links) -> Result<String> {
    render(&StandingsPage { links, view, standings: view.standings() })
}
