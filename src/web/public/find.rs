//! "Where do I play?": everyone in an event, for a script to search.

use std::collections::HashMap;

use super::prelude::*;
use crate::app::Entrant;
use crate::people::unnumbered;
use crate::people::words::words;
use crate::web::parts::upcoming::{NextMatches, Upcoming};

/// With more entrants than this the page has only their names, which lead to the rest.
const MOST_IN_FULL: usize = 1_100;

#[derive(Template)]
#[template(path = "public/find.html")]
struct FindPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    cards: Vec<Card<'a>>,
}

shows!(FindPage: view);

/// One player in all their divisions, or one team.
struct Card<'a> {
    /// Whose name it has: a child's short one, if any division gives them that.
    entrant: &'a Entrant,
    /// What a search is tried on.
    words: String,
    /// The words of each child's short name, which their full name must find too.
    children: Vec<String>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    division: &'a DivisionView,
    entrant: &'a Entrant,
    members: String,
    next: Option<Upcoming>,
}

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, links) = (&visit.event(id).await?, visit.links());
    let count = view.entrants().count();
    let (pace, until) = visit.pace(id).await?;
    let mut players = HashMap::<_, Vec<_>>::new();
    for division in &view.divisions {
        let next_matches =
            (count <= MOST_IN_FULL).then(|| NextMatches::new(division).at_pace(pace.as_deref()));
        for entrant in division.entrants.iter() {
            let members: Vec<_> =
                division.entrants.roster(entrant.id).map(|member| &*member.name).collect();
            let next = next_matches.as_ref().map(|next_matches| next_matches.of(entrant.id));
            let row = Row { division, entrant, members: members.join(", "), next };
            players.entry(entrant.player).or_default().push(row);
        }
    }
    let mut cards: Vec<_> = players.into_values().map(Card::new).collect();
    cards.sort_by(|one, other| (&one.words, one.entrant.id).cmp(&(&other.words, other.entrant.id)));
    Ok(html(id, &FindPage { links, view, cards })?.until(until))
}

impl<'a> Card<'a> {
    /// There is at least one row.
    fn new(mut rows: Vec<Row<'a>>) -> Card<'a> {
        let named = rows.iter().find(|row| row.division.facts.settings.youth).unwrap_or(&rows[0]);
        let entrant = named.entrant;
        let text = format!("{} {}", entrant.details.label(), named.members);
        let youth = rows.iter().filter(|row| row.division.facts.settings.youth);
        let names = youth.flat_map(|row| {
            let members = row.division.entrants.roster(row.entrant.id).map(|member| &member.name);
            members.chain([&row.entrant.details.name])
        });
        let children = names.map(|name| words(unnumbered(name)).join(" ")).collect();
        // The division in which they are called comes first.
        rows.sort_by_key(|row| {
            row.next.as_ref().map(|next| (next.table.is_none(), next.match_id.is_none()))
        });
        Card { entrant, words: words(&text).join(" "), children, rows }
    }
}
