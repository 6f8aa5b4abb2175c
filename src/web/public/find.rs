//! "Where do I play?": everyone in an event, for a script to search.

use askama::Template;

use crate::app::views::{DivisionView, EventView};
use crate::app::{Entrant, Result};
use crate::text;
use crate::tournament::names;
use crate::web::links::Links;
use crate::web::parts::upcoming::{Agenda, Upcoming};
use crate::web::{Words, render};

/// With more entrants than this the page has only their names, which lead to the rest.
const MOST_IN_FULL: usize = 1_100;

#[derive(Template)]
#[template(path = "public/find.html")]
struct FindPage<'a> {
    links: Links,
    view: &'a EventView,
    rows: Vec<Row<'a>>,
}

shows!(FindPage: view.event);

struct Row<'a> {
    division: &'a DivisionView,
    entrant: &'a Entrant,
    members: String,
    /// What a search is tried on.
    words: String,
    next: Option<Upcoming>,
}

pub fn page(view: &EventView, links: Links) -> Result<String> {
    let count: usize = view.divisions.iter().map(|division| division.entrants().count()).sum();
    let mut rows = Vec::new();
    for division in &view.divisions {
        let agenda = (count <= MOST_IN_FULL).then(|| Agenda::new(division));
        rows.extend(division.entrants().map(|entrant| {
            let members: Vec<_> = division.roster(entrant.id).map(|member| &*member.name).collect();
            let members = members.join(", ");
            let words = names::words(&format!("{} {members}", entrant.details.label())).join(" ");
            Row {
                division,
                entrant,
                members,
                words,
                next: agenda.as_ref().map(|agenda| agenda.of(entrant.id)),
            }
        }));
    }
    // Of one person's divisions, that in which they are called comes first.
    rows.sort_by_cached_key(|row| {
        (
            row.words.clone(),
            row.next.as_ref().map(|next| (next.table.is_none(), next.match_id.is_none())),
        )
    });
    render(&FindPage { links, view, rows })
}
