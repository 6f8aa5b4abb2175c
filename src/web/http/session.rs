//! The browser's cookie: whom it signs in, and the token that its forms must carry.

use std::net::IpAddr;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use axum_extra::extract::CookieJar;
use headers::{HeaderMapExt, IfNoneMatch};

use super::extract::Peer;
use super::failure::{Failure, Reply};
use super::form::Form;
use super::language::switching;
use super::packed::is_unchanged;
use super::replies::{NOTICE_COOKIE, cookie, redirect};
use crate::app::{Actor, Credential, Error, Reader, SESSION_DAYS, accounts, secrets};
use crate::archive::Role;
use crate::text::{Language, t};
use crate::tournament::EventId;
use crate::web::{Site, paths, render};

const SESSION_SECONDS: i64 = SESSION_DAYS * 24 * 60 * 60;

/// Any browser that asks for a desk page. It has a cookie even before it signs in, to bind forms to.
pub struct Visitor {
    pub site: Site,
    pub address: IpAddr,
    pub secret: String,
    /// Whether the browser has yet to be given the secret.
    pub is_new: bool,
    /// What the request before this one did.
    pub notice: Option<String>,
    /// Where a change of language comes back to.
    pub here: String,
    /// Taken once, so that all the forms of a page have one token.
    pub stamp: u64,
    pub if_none_match: Option<IfNoneMatch>,
}

/// A browser that is signed in.
pub struct Desk {
    pub visitor: Visitor,
    pub actor: Actor,
}

/// Cookies ignore the port, so a demo must not sign anyone out of the real thing.
fn cookie_name(site: &Site) -> &'static str {
    if site.demo.is_some() { "sungkahan_demo_session" } else { "sungkahan_session" }
}

/// Only for sharing out work: a handler still has to authenticate.
pub async fn seems_signed_in(site: &Site, headers: &HeaderMap) -> bool {
    match CookieJar::from_headers(headers).get(cookie_name(site)) {
        Some(session) => accounts::seems_signed_in(&site.app, session.value()).await,
        None => false,
    }
}

impl Visitor {
    /// Replaces the browser's cookie with this session, or with nothing.
    pub fn with_session(&self, session: Option<&str>, response: Response) -> Response {
        let seconds = if session.is_some() { SESSION_SECONDS } else { 0 };
        (AppendHeaders([cookie(cookie_name(&self.site), session.unwrap_or(""), seconds)]), response)
            .into_response()
    }

    /// A form's token: proof of this browser's cookie, and a stamp that differs on each page.
    pub fn token(&self) -> String {
        format!("{}-{}", self.proof(), self.stamp)
    }

    fn proof(&self) -> String {
        secrets::hash(&format!("form:{}", self.secret))
    }

    pub fn languages(&self) -> Vec<(Language, String)> {
        Language::ALL.map(|language| (language, switching(language, &self.here))).into()
    }

    pub fn require_token(&self, form: &Form) -> Reply<()> {
        let is_right =
            secrets::equal(form.token().split('-').next().unwrap_or_default(), &self.proof());
        is_right
            .then_some(())
            .ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, t("error-form-token")))
    }

    pub fn show(&self, form: &Form, page: &impl Template) -> Reply {
        Ok((form.status(), self.with_cookies(render(page)?)).into_response())
    }

    fn with_cookies(&self, html: String) -> Response {
        let new =
            self.is_new.then(|| cookie(cookie_name(&self.site), &self.secret, SESSION_SECONDS));
        let shown = self.notice.as_ref().map(|_| cookie(NOTICE_COOKIE, "", 0));
        let cookies = AppendHeaders(new.into_iter().chain(shown));
        (cookies, Html(html)).into_response()
    }
}

impl Desk {
    pub fn token(&self) -> String {
        self.visitor.token()
    }

    pub fn show(&self, form: &Form, page: &impl Template) -> Reply {
        self.visitor.show(form, page)
    }

    /// For a page that has no form to show again, and so no fault.
    pub fn show_plain(&self, page: &impl Template) -> Reply {
        self.show(&Form::default(), page)
    }

    /// For a page that `live.js` polls. That takes only the `main` element, and has no need of a newer token.
    pub fn show_live(&self, page: &impl Template) -> Reply {
        let html = render(page)?;
        let main = html
            .split_once("<main")
            .map_or(&*html, |(_, rest)| rest.rsplit_once("</main>").map_or(rest, |(main, _)| main));
        let etag = format!(
            "W/\"{}\"",
            &secrets::hash(&main.replace(&self.token(), &self.visitor.proof()))[..20]
        );
        let reply = match is_unchanged(self.visitor.if_none_match.as_ref(), &etag) {
            true => StatusCode::NOT_MODIFIED.into_response(),
            false => self.visitor.with_cookies(html),
        };
        Ok(([(header::ETAG, etag)], reply).into_response())
    }

    /// Where this official runs the day from: their table, or the desk.
    pub fn home(&self, event: EventId) -> String {
        self.actor
            .table(event)
            .map_or(paths::DESK_EVENT.at(event), |table| paths::TABLE.at_two(event, table))
    }

    /// A volunteer has no use for the pages of a whole event, and is sent to their table in it, or to
    /// choose among their tables.
    pub fn to_own_table(&self, event: Option<EventId>) -> Option<Response> {
        let seats = self.actor.seats();
        let own = seats.iter().find(|seat| Some(seat.0) == event || seats.len() == 1);
        let to = own.map_or(paths::CARD_CODE.to_string(), |&(event, _)| self.home(event));
        (!seats.is_empty()).then(|| redirect(to))
    }

    pub fn as_official(&self, role: Role) -> Reader<'_> {
        Reader::Official(&self.actor, role)
    }
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Visitor, Response> {
        let jar = CookieJar::from_headers(&parts.headers);
        let value =
            |name| jar.get(name).map(|cookie| cookie.value()).filter(|value| !value.is_empty());
        let secret = value(cookie_name(site));
        let Ok(Peer(address)) = Peer::from_request_parts(parts, site).await;
        Ok(Visitor {
            site: site.clone(),
            address,
            secret: secret.map_or_else(secrets::random, String::from),
            is_new: secret.is_none(),
            stamp: site.last_forms.stamp(),
            if_none_match: parts.headers.typed_get(),
            here: if parts.method.is_safe() {
                parts.uri.to_string()
            } else {
                paths::DESK.to_string()
            },
            notice: value(NOTICE_COOKIE)
                .and_then(|hex| String::from_utf8(hex::decode(hex).ok()?).ok()),
        })
    }
}

impl FromRequestParts<Site> for Desk {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Desk, Response> {
        let visitor = Visitor::from_request_parts(parts, site).await?;
        match accounts::authenticate(&site.app, Credential::Session, &visitor.secret).await {
            Ok(actor) => Ok(Desk { visitor, actor }),
            Err(Error::Unauthenticated) => {
                let next: String =
                    form_urlencoded::byte_serialize(parts.uri.path().as_bytes()).collect();
                Err(redirect(format!("{}?next={next}", paths::SIGN_IN)))
            }
            Err(error) => Err(Failure::from(error).into_response()),
        }
    }
}
