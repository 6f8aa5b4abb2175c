//! Pages that are the same for everyone. Each renders from a view and links, with no request.

/// Says which event a page is of, so that it wears that event's logo and colour.
macro_rules! shows {
    ($page:ident: $($field:ident).+) => {
        impl $page<'_> {
            fn shown_event(&self) -> Option<&crate::app::Event> {
                Some(&self.$($field).+)
            }
        }
    };
}

pub mod check;
mod delegation;
mod division;
mod entrant;
mod event;
mod find;
mod game;
mod lesson;
mod log;
mod medals;
mod page;
mod picture;
mod player;
mod report;
mod rules;
mod ruling;
pub mod screen;
pub mod sign_up;
mod theme;
mod watch;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::IntoResponse;

use super::page::{Page, Rendered};

use super::http::cache::REVALIDATE;
use super::http::extract::Id;
use super::http::failure::Reply;
use super::http::replies::redirect;
use super::http::session::Desk;
use super::links::{Links, Mode};
use super::{FRAMEABLE, Site};
use crate::app::Reader;
use crate::text::Language;
use crate::tournament::PlayerId;

pub async fn home(site: State<Site>, headers: HeaderMap) -> Reply {
    serve(site, Id(()), headers, |()| Page::Home).await
}

/// The page of one who has been merged into another leads there.
pub async fn player(site: State<Site>, Id(id): Id<PlayerId>, headers: HeaderMap) -> Reply {
    match site.app.merged_into(id).await? {
        Some(other) => Ok(redirect(Links::PUBLIC.player(&other))),
        None => serve(site, Id(id), headers, Page::Player).await,
    }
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
    let render = || page.render(&site.app, Reader::Public, Mode::Public);
    let packed =
        site.cache.get((page, Language::current()), revisions, site.app.now(), render).await?;
    let framing = page.is_embedded().then_some([(header::CONTENT_SECURITY_POLICY, FRAMEABLE)]);
    Ok((disposition(page), framing, packed.respond(&headers, REVALIDATE)).into_response())
}

pub async fn preview<T>(desk: Desk, Id(id): Id<T>, page: fn(T) -> Page) -> Reply {
    let page = page(id);
    let Rendered { body, content_type, .. } =
        page.render(&desk.app, Reader::Preview(&desk.actor), Mode::Preview).await?;
    Ok((disposition(page), [(header::CONTENT_TYPE, content_type)], body).into_response())
}

fn disposition(page: Page) -> Option<[(HeaderName, String); 1]> {
    Some([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", page.file_name()?))])
}
