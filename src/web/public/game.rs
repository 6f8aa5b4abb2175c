//! A match, and the replay of one of its games.

use super::prelude::*;
use super::visit::file;
use crate::app::{MatchView, Version};
use crate::game::Opening;
use crate::tournament::Entry;
use crate::web::parts;
use crate::web::parts::card::{Audience, Card, Cards};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, in_reading_order};
use crate::web::parts::picture_links::has_picture;
use crate::web::parts::replay_view::ReplayView;

#[derive(Template)]
#[template(path = "public/match.html")]
struct MatchPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    heading: MatchHeading,
    card: Option<Card<'a>>,
    items: Vec<Item>,
}

shows!(MatchPage: view, with_result);

impl MatchPage<'_> {
    fn with_result(&self, usual: LinkPreview) -> LinkPreview {
        // One game of several would be taken for the match's result.
        let state = self.view.progress.get(self.heading.id);
        let decided = state.filter(|state| state.winner.is_some() && state.entries.len() == 1);
        let last = decided.and_then(|state| state.entries.last());
        last.and_then(|entry| telling(self.view, entry, &usual.picture)).unwrap_or(usual)
    }
}

#[derive(Template)]
#[template(path = "public/replay.html")]
struct ReplayPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    heading: MatchHeading,
    item: Item,
    replay_view: ReplayView,
    version: &'a Version,
    other_opening: Option<Message>,
    record: String,
}

shows!(ReplayPage: view, with_board);

impl ReplayPage<'_> {
    fn with_board(&self, usual: LinkPreview) -> LinkPreview {
        let own = (self.links.is_served() && has_picture(self.version))
            .then(|| paths::GAME_PICTURE.at((self.version.entry.id, Shape::Wide)));
        let told = telling(self.view, &self.version.entry, own.as_ref().unwrap_or(&usual.picture));
        told.filter(|_| self.version.stands).unwrap_or(usual)
    }
}

/// `None` for a result that waits for an arbiter.
fn telling(view: &DivisionView, entry: &Entry, picture: &str) -> Option<LinkPreview> {
    let news =
        t("news-game").with("division", &view.name).nest("game", view.words().summary(entry));
    view.facts.is_settled(entry).then(|| LinkPreview::telling(picture.into(), [news], &view.event))
}

pub async fn match_page(visit: Visit, id: MatchId) -> Result<Rendered> {
    let (view, links) = (&visit.match_view(id).await?, visit.links());
    let card =
        view.state().map(|state| Cards::new(&view.division, links, Audience::Public).card(state));
    let items =
        in_reading_order(view).into_iter().map(|version| Item::new(view, version, links)).collect();
    let heading = MatchHeading::of(view);
    html(&view.division, &MatchPage { links, view: &view.division, heading, card, items })
}

pub async fn replay(visit: Visit, id: EntryId) -> Result<Rendered> {
    let ((view, version), links) = (&visit.entry(id).await?, visit.links());
    let record = version.record().ok_or(Error::NotFound)?;
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let other_opening =
        record.opening().filter(|&opening| opening != settings.opening && version.stands);
    // A static site has too many replays for the solver, and a child's game is shown without its blunder.
    let replay_view = ReplayView::of_entry(division, version).ok_or(Error::NotFound)?;
    let replay_view = replay_view
        .with_turning_points(&record, links.is_served() && !settings.youth)
        .with_play_on(&record, settings.opening, links);
    let page = ReplayPage {
        links,
        view: division,
        heading: MatchHeading::of(view),
        item: Item::new(view, version, links),
        version,
        replay_view,
        other_opening: other_opening.map(|opening| match opening {
            Opening::Simultaneous => t("opening-was-simultaneous"),
            Opening::Alternating => t("opening-was-alternating"),
        }),
        record: record.to_string(),
    };
    html(division, &page)
}

/// The record in the clean form, tagged with who played it and where.
pub async fn record(visit: Visit, id: EntryId) -> Result<Rendered> {
    let (MatchView { division, .. }, version) = &visit.entry(id).await?;
    let record = division.words().named_record(version).ok_or(Error::NotFound)?.to_string();
    Ok(file(division, "text/plain; charset=utf-8", record).saved_as(format!("game-{id}.txt")))
}
