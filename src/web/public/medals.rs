//! The medal tally, and each finished division's podium.

use askama::Template;

use crate::app::{Delegation, EventView, Result};
use crate::text;
use crate::tournament::medals::MedalCount;
use crate::web::links::Links;
use crate::web::{Words, render};

#[derive(Template)]
#[template(path = "public/medals.html")]
struct MedalsPage<'a> {
    links: Links,
    view: &'a EventView,
    tally: Vec<(usize, Delegation<'a>, MedalCount)>,
    finished: usize,
}

shows!(MedalsPage: view.event);

pub fn page(view: &EventView, links: Links) -> Result<String> {
    let finished = view.divisions.iter().filter(|division| !division.awards().is_empty()).count();
    render(&MedalsPage { links, view, tally: view.tally(), finished })
}
