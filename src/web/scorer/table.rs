//! One table: the match that is at it, and what to do next.

use crate::text::entry::Mark;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::hall::TableMatch;
use crate::web::parts::practice_state::Beginning;

#[derive(Template)]
#[template(path = "scorer/table.html")]
struct TablePage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    table: u32,
    is_in_use: bool,
    /// The recorder, on a game that does not count.
    practice: String,
    table_match: Option<TableMatch<'a>>,
    /// The match that was here before, and its last result.
    last: Option<(TableMatch<'a>, Message, Option<Mark>)>,
}

pub async fn page(desk: Desk, Id((event, table)): Id<(EventId, u32)>) -> Reply {
    if desk.actor.role(event).is_none() && tables::is_volunteer(&desk.actor).await? {
        return Ok(done(paths::CARD_CODE, t("card-lost")));
    }
    let (view, last) = &tables::table(&desk.visitor.site.halls, &desk.actor, event, table).await?;
    let last = last.and_then(|id| view.find(id)).and_then(|(division, state)| {
        let entry = state.entries.last()?;
        let table_match = TableMatch::new(view, (division, state), None);
        Some((table_match, division.words().summary(entry), Mark::shown(entry)))
    });
    let table_match = TableMatch::at_table(view, table);
    let practice = match view.event.divisions.first().filter(|_| table_match.is_none()) {
        Some(first) => Beginning::of(&first.facts.settings).link(paths::PRACTICE_RECORDER),
        None => paths::PRACTICE_RECORDER.to_string(),
    };
    let (event, is_in_use) = (&view.event.event, view.is_in_use(table));
    desk.show_live(&TablePage { desk: &desk, event, table, is_in_use, practice, table_match, last })
}
