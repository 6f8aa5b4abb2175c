//! Pages that are the same for everyone. Each renders from a view and links, with no request.

mod division;
mod entrant;
mod event;
mod game;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{Html, IntoResponse};

use super::Site;
use super::cache::{Cached, Packed, REVALIDATE};
use super::extract::Id;
use super::failure::Reply;
use super::links::Links;
use super::session::Desk;
use crate::app::views::Reader;
use crate::app::{App, Result, Subject};
use crate::archive::Role;
use crate::tournament::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    Event(EventId),
    Division(DivisionId),
    Standings(DivisionId),
    Draw(DrawId),
    Entrant(EntrantId),
    Match(MatchId),
    Replay(EntryId),
}

impl Page {
    /// The page, and the event that it shows.
    async fn render(
        self,
        app: &App,
        reader: Reader<'_>,
        links: Links,
    ) -> Result<(String, Option<EventId>)> {
        Ok(match self {
            Page::Home => (event::home(&app.events(reader).await?, links)?, None),
            Page::Event(id) => (event::page(&app.event(reader, id).await?, links)?, Some(id)),
            Page::Division(id) => {
                let view = app.division(reader, Subject::Division(id)).await?;
                (division::matches(&view, None, links)?, Some(view.event.id))
            }
            Page::Standings(id) => {
                let view = app.division(reader, Subject::Division(id)).await?;
                (division::standings(&view, links)?, Some(view.event.id))
            }
            Page::Draw(id) => {
                let view = app.division(reader, Subject::Draw(id)).await?;
                (division::matches(&view, Some(id), links)?, Some(view.event.id))
            }
            Page::Entrant(id) => {
                let view = app.division(reader, Subject::Entrant(id)).await?;
                (entrant::page(&view, id, links)?, Some(view.event.id))
            }
            Page::Match(id) => {
                let view = app.match_view(reader, id).await?;
                (game::match_page(&view, links)?, Some(view.division.event.id))
            }
            Page::Replay(id) => {
                let (view, version) = app.entry_view(reader, id).await?;
                (game::replay(&view, &version, links)?, Some(view.division.event.id))
            }
        })
    }
}

pub async fn home(site: State<Site>, headers: HeaderMap) -> Reply {
    serve(site, Id(()), headers, |()| Page::Home).await
}

pub async fn serve<T>(
    State(site): State<Site>,
    Id(id): Id<T>,
    headers: HeaderMap,
    page: fn(T) -> Page,
) -> Reply {
    let (page, revisions) = (page(id), &site.app.revisions);
    let packed = match site.cache.get(page, revisions) {
        Some(packed) => packed,
        None => {
            let revision = revisions.current();
            let (html, event) = page.render(&site.app, Reader::Public, Links::Public).await?;
            let packed = Packed::new(html.as_bytes());
            site.cache.put(page, Cached { packed: packed.clone(), event, revision });
            packed
        }
    };
    Ok(packed.respond(&headers, "text/html; charset=utf-8", REVALIDATE))
}

pub async fn preview<T>(desk: Desk, Id(id): Id<T>, page: fn(T) -> Page) -> Reply {
    let (html, _) =
        page(id).render(&desk.app, desk.as_official(Role::Scorer), Links::Preview).await?;
    Ok(Html(html).into_response())
}
