//! What declaring a public page gives it: a cached route, a preview, and files in a static site.

use std::pin::Pin;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use serde::de::DeserializeOwned;

use super::prelude::*;
use super::saved::Contents;
use crate::app::work::{Lane, in_turn};
use crate::web::http::extract::Id;
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::http::packed::{NO_STORE, REVALIDATE};
use crate::web::http::route::{Route, get};
use crate::web::http::session::Desk;
use crate::web::paths::{Fills, PREVIEW, Path};
use crate::web::{FRAMEABLE, Site, render};

pub type Making = Pin<Box<dyn Future<Output = Result<Rendered>> + Send>>;

/// One page of a static site: its path, and how to make it.
pub type Saved = (String, Box<dyn Fn(Visit) -> Making + Send + Sync>);

type ListSaved = dyn Fn(&Contents) -> Vec<Saved> + Send;

pub struct Page {
    pub routes: Vec<Route>,
    pub saved: Box<ListSaved>,
}

/// `saved` lists the ids for which a static site has the page.
pub fn page<I, F>(path: Path<I>, make: fn(Visit, I) -> F, saved: fn(&Contents) -> Vec<I>) -> Page
where
    I: Fills<I> + Copy + DeserializeOwned + Send + Sync + 'static,
    F: Future<Output = Result<Rendered>> + Send + 'static,
{
    page_in(Lane::Pages, path, make, saved)
}

/// For one that can take long to make.
pub fn page_in<I, F>(
    lane: Lane,
    path: Path<I>,
    make: fn(Visit, I) -> F,
    saved: fn(&Contents) -> Vec<I>,
) -> Page
where
    I: Fills<I> + Copy + DeserializeOwned + Send + Sync + 'static,
    F: Future<Output = Result<Rendered>> + Send + 'static,
{
    let making = move |ids| move |visit| -> Making { Box::pin(make(visit, ids)) };
    let public = move |Id(ids), State(site), headers| {
        serve(site, headers, (path.at(ids), lane), making(ids))
    };
    let previewed =
        move |desk, Id(ids), headers| preview(desk, headers, (path.at(ids), lane), making(ids));
    let previewed = get::<I, _, 2>(path, previewed);
    let one = move |ids| saved_page(path, make, ids);
    Page {
        routes: vec![
            get::<I, _, 1>(path, public),
            Route { path: format!("{PREVIEW}{}", path.0), ..previewed },
        ],
        saved: Box::new(move |contents| saved(contents).into_iter().map(one).collect()),
    }
}

pub fn saved_page<I, F>(path: Path<I>, make: fn(Visit, I) -> F, ids: I) -> Saved
where
    I: Fills<I> + Copy + Send + Sync + 'static,
    F: Future<Output = Result<Rendered>> + Send + 'static,
{
    (path.at(ids), Box::new(move |visit| Box::pin(make(visit, ids))))
}

impl Page {
    /// For one that shows no draft.
    pub fn without_preview(mut self) -> Page {
        self.routes.retain(|route| !route.path.starts_with(PREVIEW));
        self
    }
}

pub async fn serve<F: Future<Output = Result<Rendered>> + Send + 'static>(
    site: Site,
    headers: HeaderMap,
    (path, lane): (String, Lane),
    make: impl FnOnce(Visit) -> F,
) -> Reply {
    let is_embedded = Links { here: Some(&path), ..Links::PUBLIC }.is_embedded();
    let key = (path.clone(), lane);
    let packed = site.cache.get(&site.app, key, || make(Visit::public(&site.app, path))).await?;
    let framing = is_embedded.then_some([(header::CONTENT_SECURITY_POLICY, FRAMEABLE)]);
    Ok((framing, packed.respond(&headers, REVALIDATE)).into_response())
}

/// A page that is never cached, with the status of its form's refusal if there is one.
pub fn with_form_status(form: &Form, page: &impl Template) -> Reply {
    Ok((form.status(), Html(render(page)?)).into_response())
}

pub async fn preview(
    desk: Desk,
    headers: HeaderMap,
    (path, lane): (String, Lane),
    make: impl FnOnce(Visit) -> Making,
) -> Reply {
    let making = make(Visit::preview(&desk.actor, path));
    let packed =
        in_turn(&desk.actor.app, lane, async { making.await.map(Rendered::pack) }).await??;
    Ok(packed.respond(&headers, NO_STORE))
}
