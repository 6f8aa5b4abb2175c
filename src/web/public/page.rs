//! What declaring a public page gives it: a cached route, a preview, and files in a static site.

use std::pin::Pin;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::IntoResponse;
use serde::de::DeserializeOwned;

use super::saved::Contents;
use super::visit::Visit;
use crate::app::Result;
use crate::text::Language;
use crate::web::http::cache::{REVALIDATE, Rendered};
use crate::web::http::extract::Id;
use crate::web::http::failure::Reply;
use crate::web::http::route::{Route, get};
use crate::web::http::session::Desk;
use crate::web::links::{Links, Mode};
use crate::web::paths::{Fills, PREVIEW, Path};
use crate::web::{FRAMEABLE, Site};

type Making = Pin<Box<dyn Future<Output = Result<Rendered>> + Send>>;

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
    let making = move |ids| move |visit| -> Making { Box::pin(make(visit, ids)) };
    let public =
        move |Id(ids), State(site), headers| serve(site, headers, path.at(ids), making(ids));
    let previewed = move |desk, Id(ids)| preview(desk, path.at(ids), making(ids));
    let previewed = get::<I, _, 2>(path, previewed);
    let one = move |ids: I| -> Saved { (path.at(ids), Box::new(making(ids))) };
    Page {
        routes: vec![
            get::<I, _, 1>(path, public),
            Route { path: format!("{PREVIEW}{}", path.0), ..previewed },
        ],
        saved: Box::new(move |contents| saved(contents).into_iter().map(one).collect()),
    }
}

impl Page {
    /// For one that shows no draft.
    pub fn without_preview(mut self) -> Page {
        self.routes.retain(|route| !route.path.starts_with(PREVIEW));
        self
    }
}

pub async fn serve<F: Future<Output = Result<Rendered>>>(
    site: Site,
    headers: HeaderMap,
    path: String,
    make: impl FnOnce(Visit) -> F,
) -> Reply {
    let (app, key) = (&site.app, (path.clone(), Language::current()));
    let is_embedded = Links { here: Some(&path), ..Links::PUBLIC }.is_embedded();
    let render = || make(Visit::new(app, Mode::Public, None, path));
    let packed = site.cache.get(key, &app.revisions, app.now(), render).await?;
    let framing = is_embedded.then_some([(header::CONTENT_SECURITY_POLICY, FRAMEABLE)]);
    let page = packed.respond(&headers, REVALIDATE);
    Ok((disposition(packed.file_name), framing, page).into_response())
}

async fn preview(desk: Desk, path: String, make: impl FnOnce(Visit) -> Making) -> Reply {
    let Rendered { body, content_type, file_name, .. } =
        make(Visit::new(&desk.app, Mode::Preview, Some(desk.actor), path)).await?;
    Ok((disposition(file_name), [(header::CONTENT_TYPE, content_type)], body).into_response())
}

fn disposition(file_name: Option<String>) -> Option<[(HeaderName, String); 1]> {
    Some([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", file_name?))])
}
