//! Pages that are the same for everyone. Each renders from a view and links, with no request.

pub mod check;
mod division;
mod entrant;
mod event;
mod game;
mod log;
mod player;
mod rules;
mod ruling;
pub mod sign_up;
mod watch;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::IntoResponse;

use super::Site;
use super::cache::{Cached, Packed, REVALIDATE};
use super::extract::Id;
use super::failure::Reply;
use super::links::Links;
use super::session::Desk;
use crate::app::views::{LogScope, Reader};
use crate::app::{App, Result, Subject};
use crate::game::Game;
use crate::tournament::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, PlayerId};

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
    Record(EntryId),
    Ruling(EntryId),
    Log(LogScope, usize),
    Archive(EventId),
    Rules(DivisionId),
    Player(PlayerId),
    Ranking(Game, usize),
    /// With how far its taps had got, since those raise no revision.
    Watch(MatchId, u64),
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
            Page::Record(id) => {
                let (view, version) = app.entry_view(reader, id).await?;
                (game::record(&view, &version)?, Some(view.division.event.id))
            }
            Page::Ruling(id) => {
                let view = app.match_of(reader, id).await?;
                (
                    ruling::page(&view, id, &app.voided_with(reader, id).await?, links)?,
                    Some(view.division.event.id),
                )
            }
            Page::Log(scope, page) => {
                let view = app.log_view(reader, scope, page).await?;
                (log::page(&view, scope, page, links)?, Some(view.event.event.id))
            }
            Page::Rules(id) => {
                let view = app.division(reader, Subject::Division(id)).await?;
                (rules::page(&view, links)?, Some(view.event.id))
            }
            Page::Watch(id, _) => {
                let view = app.match_view(reader, id).await?;
                (watch::page(&view, links)?, Some(view.division.event.id))
            }
            Page::Player(id) => (player::page(&app.player(id).await?, links)?, None),
            Page::Ranking(game, page) => {
                (player::ranking(&app.ranking(game).await?, page, links)?, None)
            }
            Page::Archive(id) => (app.archive(reader, id).await?, Some(id)),
        })
    }

    fn content_type(self) -> &'static str {
        match self {
            Page::Record(_) => "text/plain; charset=utf-8",
            Page::Archive(_) => "application/json",
            _ => "text/html; charset=utf-8",
        }
    }

    /// For a download, the header that names its file.
    fn disposition(self) -> Option<[(HeaderName, String); 1]> {
        let file = match self {
            Page::Record(id) => format!("game-{id}.txt"),
            Page::Archive(id) => format!("event-{id}-archive.json"),
            _ => return None,
        };
        Some([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file}\""))])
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
    let revisions = &site.app.revisions;
    let page = match page(id) {
        Page::Watch(id, _) => Page::Watch(id, revisions.taps(id)),
        page => page,
    };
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
    Ok((page.disposition(), packed.respond(&headers, page.content_type(), REVALIDATE))
        .into_response())
}

pub async fn preview<T>(desk: Desk, Id(id): Id<T>, page: fn(T) -> Page) -> Reply {
    let page = page(id);
    let (body, _) = page.render(&desk.app, Reader::Preview(&desk.actor), Links::Preview).await?;
    Ok((page.disposition(), [(header::CONTENT_TYPE, page.content_type())], body).into_response())
}
