//! The files of `static/`, held in the binary.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::http::HeaderMap;
use axum::response::Response;
use rust_embed::Embed;

use super::http::extract::Id;
use super::http::failure::Reply;
use super::http::form::Form;
use super::http::packed::{FOREVER, Packed, REVALIDATE};
use super::paths;
use crate::app::Error;

#[derive(Embed)]
#[folder = "static"]
struct Files;

/// These are served as one `style.css`, in this order, to spare a phone the requests.
const STYLES: [&str; 23] = [
    "tokens.css",
    "base.css",
    "old_browsers.css",
    "layout.css",
    "forms.css",
    "components.css",
    "bracket.css",
    "standings.css",
    "replay.css",
    "disputes.css",
    "hall.css",
    "recorder.css",
    "practice.css",
    "rules.css",
    "paper.css",
    "people.css",
    "masthead.css",
    "finding.css",
    "lesson.css",
    "awards.css",
    "seasons.css",
    "timetable.css",
    "print.css",
];

static ASSETS: LazyLock<HashMap<String, Packed>> = LazyLock::new(|| {
    let pack = |(name, bytes): (String, Vec<u8>)| {
        let content_type = match name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        (name, Packed::new(&bytes, content_type))
    };
    files().map(pack).collect()
});

/// Each by the name under which it is served.
pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let bytes =
        |name: &str| Files::get(name).map(|file| file.data.into_owned()).unwrap_or_default();
    let others = Files::iter().filter(|name| !STYLES.contains(&name.as_ref()));
    let style = ("style.css".to_owned(), STYLES.map(bytes).concat());
    others.map(move |name| (name.to_string(), bytes(&name))).chain([style])
}

pub fn url(name: &str) -> String {
    let version = ASSETS.get(name).map_or("", |packed| &packed.hash);
    format!("{}?v={version}", paths::ASSET.at(name))
}

#[derive(serde::Deserialize)]
struct Version {
    v: String,
}

pub async fn serve(Id(name): Id<String>, query: Form, headers: HeaderMap) -> Reply {
    Ok(respond(&name, &query.read::<Version>()?.v, &headers).ok_or(Error::NotFound)?)
}

pub fn respond(name: &str, version: &str, headers: &HeaderMap) -> Option<Response> {
    let packed = ASSETS.get(name)?;
    Some(packed.respond(headers, if version == packed.hash { FOREVER } else { REVALIDATE }))
}
