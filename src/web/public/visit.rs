//! What a public page is made from. It has no request, so a static site can make one too.

use std::sync::Arc;

use askama::Template;
use chrono::{DateTime, Utc};

use super::saved::Contents;
use crate::app::{
    Actor, App, DivisionView, Entrant, Error, EventView, Highlight, MatchView, Pace, Reader,
    Result, Scope, Subject, Version, division, events, results, tables,
};
use crate::tournament::{EntrantId, EntryId, EventId, MatchId, SeasonId};
use crate::web::http::cache::{Content, Rendered};
use crate::web::links::{Links, Mode};
use crate::web::render;

pub struct Visit {
    pub app: App,
    visitor: Visitor,
    path: String,
    pub now: DateTime<Utc>,
}

enum Visitor {
    Public,
    Preview(Actor),
    /// Its thousands of pages share one reading of the event.
    StaticSite(Arc<Contents>),
    SeasonSite(SeasonId),
}

impl Visit {
    pub fn public(app: &App, path: String) -> Visit {
        Visit { app: app.clone(), visitor: Visitor::Public, path, now: app.now() }
    }

    pub fn preview(official: &Actor, path: String) -> Visit {
        Visit { visitor: Visitor::Preview(official.clone()), ..Visit::public(&official.app, path) }
    }

    pub fn to_save(app: &App, contents: Arc<Contents>, path: String) -> Visit {
        Visit { visitor: Visitor::StaticSite(contents), ..Visit::public(app, path) }
    }

    pub fn to_save_season(app: &App, id: SeasonId, path: String) -> Visit {
        Visit { visitor: Visitor::SeasonSite(id), ..Visit::public(app, path) }
    }

    pub fn links(&self) -> Links<'_> {
        let mode = match &self.visitor {
            Visitor::Public => Mode::Public,
            Visitor::Preview(_) => Mode::Preview,
            Visitor::StaticSite(contents) => Mode::Static(contents.view.event.id),
            Visitor::SeasonSite(id) => Mode::StaticSeason(*id),
        };
        let season = self.contents().and_then(|contents| contents.season.as_ref());
        Links { mode, here: Some(&self.path), now: Some(self.now), season }
    }

    pub fn reader(&self) -> Reader<'_> {
        match &self.visitor {
            Visitor::Public => Reader::Public,
            Visitor::Preview(official) => Reader::Preview(official),
            Visitor::StaticSite(_) | Visitor::SeasonSite(_) => Reader::Snapshot,
        }
    }

    fn contents(&self) -> Option<&Contents> {
        if let Visitor::StaticSite(contents) = &self.visitor { Some(contents) } else { None }
    }

    /// The id in the link to this entrant's delegation. The server takes any of its entrants, so the first in
    /// the division will do. A static site has the page under one id only.
    pub fn delegation_id(&self, view: &DivisionView, id: EntrantId) -> EntrantId {
        let is_mate =
            |other: &&Entrant| other.details.delegation == view.entrants.get(id).delegation;
        let saved = self.contents().and_then(|contents| contents.delegations.get(&id).copied());
        saved.or_else(|| Some(view.entrants.iter().find(is_mate)?.id)).unwrap_or(id)
    }

    pub async fn event(&self, id: EventId) -> Result<EventView> {
        match self.contents() {
            Some(contents) => Ok(contents.view.clone()),
            None => events::event(&self.app, self.reader(), id).await,
        }
    }

    /// With when the clock alone outdates it. A saved page has none, since it would soon be untrue.
    pub async fn pace(&self, id: EventId) -> Result<(Option<Arc<Pace>>, Option<DateTime<Utc>>)> {
        if self.links().is_served() { tables::pace(&self.app, id).await } else { Ok((None, None)) }
    }

    /// Empty until all of the event is finished.
    pub async fn final_highlights(&self, view: &EventView) -> Result<Vec<Highlight>> {
        let is_finished = view.divisions.iter().all(DivisionView::is_finished);
        if is_finished { events::highlights(&self.app, view).await } else { Ok(Vec::new()) }
    }

    pub async fn event_of(&self, subject: Subject) -> Result<EventView> {
        match self.contents().filter(|contents| contents.division(subject).is_some()) {
            Some(contents) => Ok(contents.view.clone()),
            None => events::event_of(&self.app, self.reader(), subject).await,
        }
    }

    pub async fn division(&self, subject: Subject) -> Result<DivisionView> {
        match self.contents().and_then(|contents| contents.division(subject)) {
            Some(view) => Ok(view.clone()),
            None => division::view(&self.app, self.reader(), subject).await,
        }
    }

    pub async fn match_view(&self, id: MatchId) -> Result<MatchView> {
        match self.contents() {
            Some(contents) => contents.match_view(&self.app, id).await,
            None => results::match_view(&self.app, self.reader(), id).await,
        }
    }

    pub async fn entry(&self, id: EntryId) -> Result<(MatchView, Version)> {
        let Some(match_id) = self.contents().and_then(|contents| contents.match_of(id)) else {
            return results::entry_view(&self.app, self.reader(), id).await;
        };
        let view = self.match_view(match_id).await?;
        let version = view.entries().find(|version| version.entry.id == id).cloned();
        Ok((view, version.ok_or(Error::NotFound)?))
    }

    /// A page that shows only this division, and may lead to its sign-up form while that is open.
    pub fn of_division(&self, view: &DivisionView, page: &impl Template) -> Result<Rendered> {
        Ok(html(view, page)?.until(view.terms.next_change(self.now)))
    }
}

/// A page that a change within `scope` outdates: an event's id, a division, or everything.
pub fn html(scope: impl Into<Scope>, page: &impl Template) -> Result<Rendered> {
    let mut html = render(page)?;
    // Link previews need the title again, and a template cannot use its block twice.
    let title =
        html.split_once("<title>").and_then(|(_, rest)| rest.split_once(" · Sungkahan</title>"));
    if let Some((title, _)) = title {
        let tag = format!("<meta property=\"og:title\" content=\"{title}\">");
        let end = html.find("</title>").unwrap_or_default() + "</title>".len();
        html.insert_str(end, &tag);
    }
    Ok(file(scope, "text/html; charset=utf-8", html))
}

pub fn file(
    scope: impl Into<Scope>,
    content_type: &'static str,
    body: impl Into<Vec<u8>>,
) -> Rendered {
    Rendered::new(scope.into(), Content::Plain(body.into(), content_type))
}
