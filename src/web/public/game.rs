//! A match, and the replay of one of its games.

use askama::Template;

use crate::app::{DivisionView, Error, MatchView, Result, Version};
use crate::game::Opening;
use crate::text::{Message, t};
use crate::tournament::EntryId;
use crate::web::links::Links;
use crate::web::parts;
use crate::web::parts::card::{Audience, Card, Cards};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, in_reading_order};
use crate::web::parts::replay_view::ReplayView;
use crate::web::{Words, render};

#[derive(Template)]
#[template(path = "public/match.html")]
struct MatchPage<'a> {
    links: Links,
    view: &'a DivisionView,
    heading: MatchHeading,
    card: Option<Card<'a>>,
    items: Vec<Item>,
}

shows!(MatchPage: view.event);

#[derive(Template)]
#[template(path = "public/replay.html")]
struct ReplayPage<'a> {
    links: Links,
    view: &'a DivisionView,
    heading: MatchHeading,
    item: Item,
    replay_view: ReplayView,
    id: EntryId,
    other_opening: Option<Message>,
    record: String,
}

shows!(ReplayPage: view.event);

pub fn match_page(view: &MatchView, links: Links) -> Result<String> {
    let card =
        view.state().map(|state| Cards::new(&view.division, links, Audience::Public).card(state));
    let items =
        in_reading_order(view).into_iter().map(|version| Item::new(view, version, links)).collect();
    render(&MatchPage { links, view: &view.division, heading: MatchHeading::of(view), card, items })
}

pub fn replay(view: &MatchView, version: &Version, links: Links) -> Result<String> {
    let record = version.record().ok_or(Error::NotFound)?;
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let other_opening =
        record.opening().filter(|&opening| opening != settings.opening && version.stands);
    render(&ReplayPage {
        links,
        view: division,
        heading: MatchHeading::of(view),
        item: Item::new(view, version, links),
        id: version.entry.id,
        replay_view: ReplayView::of_entry(division, version).ok_or(Error::NotFound)?,
        other_opening: other_opening.map(|opening| match opening {
            Opening::Simultaneous => t("opening-was-simultaneous"),
            Opening::Alternating => t("opening-was-alternating"),
        }),
        record: record.to_string(),
    })
}

/// The record in the clean form, tagged with who played it and where.
pub fn record(view: &MatchView, version: &Version) -> Result<String> {
    Ok(view.division.named_record(version).ok_or(Error::NotFound)?.to_string())
}
