//! An event's public pages as files that link to each other, with no server.

use std::collections::HashSet;
use std::io;

use super::assets;
use super::links::{Links, Mode};
use super::page::Page;
use super::parts::blocks::Part;
use crate::app::{App, Error, EventView, LogScope, ROWS_A_PAGE, Reader, Result};
use crate::archive::{Fact, Row, read_chain};
use crate::game::Game;
use crate::text::{Language, t};
use crate::tournament::{EventId, MatchId};

/// Hands each file to `add`, by name.
pub async fn write(
    app: &App,
    id: EventId,
    mut add: impl FnMut(&str, &[u8]) -> io::Result<()>,
) -> Result<()> {
    if !app.is_published(id).await? {
        return Err(Error::Conflict(t("site-is-draft")));
    }
    let view = app.event(Reader::Public, id).await?;
    let rows = read_chain(&app.log(Reader::Public, id).await?)
        .map_err(|_| Error::internal("the log's chain is broken"))?;
    let (mode, mut written) = (Mode::Static(id), HashSet::new());
    let links = Links { mode, ..Links::PUBLIC };
    for page in pages(&view, &rows) {
        for language in Language::ALL {
            let name = match page {
                Page::Logo(_) => links.logo(&view.event),
                Page::Theme(_) => links.theme(&view.event),
                page => Some(language.speak(|| links.page(page))),
            };
            let Some(name) = name.filter(|name| written.insert(name.clone())) else { continue };
            match language.speak_through(page.render(app, Reader::Snapshot, mode)).await {
                Ok(rendered) => add(&name, &rendered.body).map_err(Error::internal)?,
                // Not every entry has a record, nor every draw a bracket.
                Err(Error::NotFound) => break,
                Err(error) => return Err(error),
            }
        }
    }
    assets::files().try_for_each(|(name, bytes)| add(&name, &bytes)).map_err(Error::internal)
}

fn pages(view: &EventView, rows: &[Row]) -> Vec<Page> {
    let id = view.event.id;
    let mut pages = [
        Page::Event,
        Page::Find,
        Page::Medals,
        Page::Report,
        Page::Archive,
        Page::Theme,
        Page::Logo,
    ]
    .map(|page| page(id))
    .to_vec();
    pages.extend(Game::ALL.map(Page::Lesson));
    for division in &view.divisions {
        pages.extend([Page::Division, Page::Standings, Page::Rules].map(|page| page(division.id)));
        pages.extend(division.entrants().map(|entrant| Page::Entrant(entrant.id)));
        for draw in &division.facts.draws {
            pages.extend([Page::Draw(draw.id, None), Page::BracketPicture(draw.id)]);
            let parts = Part::all(division, draw).len();
            pages.extend(
                (1..=parts).filter(|_| parts > 1).map(|part| Page::Draw(draw.id, Some(part))),
            );
        }
        let played = division.progress.matches.iter().filter(|state| state.drawn.number.is_some());
        pages.extend(played.flat_map(|state| of_match(state.drawn.id)));
    }
    for delegation in view.delegations() {
        let mut seen = HashSet::new();
        let firsts = delegation
            .entrants
            .iter()
            .filter(|(division, one)| seen.insert((division.id, &one.details.delegation)));
        pages.extend(firsts.map(|(_, entrant)| Page::Delegation(entrant.id)));
    }
    let actors: HashSet<_> = rows.iter().map(|row| row.actor).collect();
    let own = |actor| {
        (LogScope::Official(id, actor), rows.iter().filter(|row| row.actor == actor).count())
    };
    for (scope, count) in actors.into_iter().map(own).chain([(LogScope::Event(id), rows.len())]) {
        pages.extend((1..=count.div_ceil(ROWS_A_PAGE)).map(|page| Page::Log(scope, page)));
    }
    // The log also leads to what has since been replaced or taken back.
    for row in rows {
        match &row.fact {
            Fact::Entry { entry, .. } => {
                pages.extend(of_match(entry.match_id));
                pages.extend(
                    [Page::Replay, Page::Record]
                        .map(|page| page(entry.id))
                        .into_iter()
                        .filter(|_| entry.report.verdict.is_some()),
                );
                pages.extend(entry.ruling.map(|_| Page::Ruling(entry.id)));
            }
            Fact::LineUp { line_up, .. } => pages.extend(of_match(line_up.match_id)),
            _ => {}
        }
    }
    pages
}

fn of_match(id: MatchId) -> [Page; 2] {
    [Page::Match(id), Page::Log(LogScope::Match(id), 1)]
}
