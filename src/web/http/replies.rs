//! Redirects, and the cookies that go with them.

use axum::http::header;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::text::{Message, sentences};
use crate::web::paths;

pub(super) const NOTICE_COOKIE: &str = "sungkahan_notice";

pub fn cookie(name: &str, value: &str, seconds: i64) -> (header::HeaderName, String) {
    // `Secure` is added only behind a TLS proxy, since a venue's network is plain HTTP.
    let cookie = Cookie::build((name, value))
        .path(paths::DESK.0)
        .max_age(time::Duration::seconds(seconds))
        .http_only(true)
        .same_site(SameSite::Lax);
    (header::SET_COOKIE, cookie.to_string())
}

/// Words for the next page. Only a secret is not from the catalogue.
pub struct Notice(String);

impl Notice {
    pub fn secret(secret: String) -> Notice {
        Notice(secret)
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Notice {
        Notice(message.to_string())
    }
}

/// One sentence after another.
impl From<Vec<Message>> for Notice {
    fn from(all: Vec<Message>) -> Notice {
        Notice(sentences(all))
    }
}

/// Redirects, and has the next page say what was done.
pub fn done(to: impl ToString, notice: impl Into<Notice>) -> Response {
    let notice: String = notice.into().0.chars().take(400).collect();
    let notice = cookie(NOTICE_COOKIE, &hex::encode(notice), 30);
    (AppendHeaders([notice]), Redirect::to(&to.to_string())).into_response()
}

/// The same, if there is anything to say.
pub fn redirect_with_notice(to: impl ToString, notice: Option<Message>) -> Response {
    match notice {
        Some(notice) => done(to, notice),
        None => redirect(to),
    }
}

pub fn redirect(to: impl ToString) -> Response {
    Redirect::to(&to.to_string()).into_response()
}
