//! Which language a request is answered in.

use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use super::form::Form;
use super::replies::{cookie, redirect};
use crate::text::Language;
use crate::web::paths;

const COOKIE: &str = "sungkahan_language";
const YEAR_SECONDS: i64 = 365 * 24 * 60 * 60;

/// What the path of a public page starts with.
pub fn prefix(language: Language) -> String {
    if language == Language::English { String::new() } else { format!("/{}", language.code()) }
}

/// A public page goes by its path alone, so that it can be cached. The desk goes by the official's
/// choice, or else by their browser.
pub async fn choose(request: Request, next: Next) -> Response {
    let (path, headers) = (request.uri().path(), request.headers());
    let language = if path.starts_with(paths::DESK.0) {
        let chosen = CookieJar::from_headers(headers)
            .get(COOKIE)
            .and_then(|chosen| Language::of_tag(chosen.value()));
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
        chosen.or_else(|| {
            let mut tags = accept_language::parse_with_quality(accepted?);
            tags.retain(|&(_, quality)| quality > 0.0);
            tags.iter().find_map(|(tag, _)| Language::of_tag(tag))
        })
    } else {
        Language::ALL.into_iter().find(|language| path.split('/').nth(1) == Some(language.code()))
    };
    language.unwrap_or_default().speak_through(next.run(request)).await
}

#[derive(Default, Deserialize)]
struct Switch {
    to: String,
    back: String,
}

pub async fn switch(query: Form) -> impl IntoResponse {
    let Switch { to, back } = query.read_or_default();
    let language = Language::of_tag(&to).unwrap_or_default();
    let is_ours =
        back.starts_with(paths::DESK.0) && back.bytes().all(|byte| byte.is_ascii_graphic());
    let back = if is_ours { &back } else { paths::DESK.0 };
    ([cookie(COOKIE, language.code(), YEAR_SECONDS)], redirect(back))
}

/// The link that switches the desk to a language, and comes back to this address.
pub fn switching(language: Language, back: &str) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("to", language.code()).append_pair("back", back);
    format!("{}?{}", paths::LANGUAGE, query.finish())
}
