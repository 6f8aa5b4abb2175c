//! The browser's cookie: whom it signs in, and the token that its forms must carry.

use std::net::IpAddr;

use askama::Template;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;

use super::desk::sign_in::{offer_to_resend, sign_in_to_resend};
use super::extract::Peer;
use super::failure::{Failure, Reply};
use super::form::Form;
use super::language::{EnglishOnly, switching};
use super::{Site, extract, paths, render};
use crate::app::{Actor, App, Credential, Error, Reader, SESSION_DAYS, secrets};
use crate::archive::Role;
use crate::text::{Language, t};
use crate::tournament::EventId;

const SESSION_COOKIE: &str = "sungkahan_session";
const NOTICE_COOKIE: &str = "sungkahan_notice";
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
    /// Where a change of language comes back to; `None` on a page that is only in English.
    pub here: Option<String>,
}

/// A browser that is signed in.
pub struct Desk {
    pub visitor: Visitor,
    pub app: App,
    pub actor: Actor,
}

/// A form from a [`Visitor`] or a [`Desk`], with the right token.
pub struct Posted<T = Desk>(pub T, pub Form);

pub fn cookie(name: &str, value: &str, seconds: i64) -> (header::HeaderName, String) {
    // `Secure` is added only behind a TLS proxy, since a venue's network is plain HTTP.
    let attributes = format!("Path={}; Max-Age={seconds}; HttpOnly; SameSite=Lax", paths::DESK);
    (header::SET_COOKIE, format!("{name}={value}; {attributes}"))
}

/// Redirects, and has the next page say what was done.
pub fn done(to: impl ToString, notice: impl ToString) -> Response {
    let notice: String = notice.to_string().chars().take(400).collect();
    let notice = cookie(NOTICE_COOKIE, &hex::encode(notice), 30);
    (AppendHeaders([notice]), Redirect::to(&to.to_string())).into_response()
}

pub fn redirect(to: impl ToString) -> Response {
    Redirect::to(&to.to_string()).into_response()
}

/// Replaces the browser's cookie with this session, or with nothing.
pub fn with_session(session: Option<&str>, response: Response) -> Response {
    let seconds = if session.is_some() { SESSION_SECONDS } else { 0 };
    (AppendHeaders([cookie(SESSION_COOKIE, session.unwrap_or(""), seconds)]), response)
        .into_response()
}

impl Visitor {
    /// What binds a form to this browser, and then what tells its page from a later one.
    pub fn token(&self) -> String {
        format!("{}-{}", self.proof(), self.site.last_forms.stamp())
    }

    fn proof(&self) -> String {
        secrets::hash(&format!("form:{}", self.secret))
    }

    pub fn languages(&self) -> Vec<(Language, String)> {
        self.here
            .iter()
            .flat_map(|here| Language::ALL.map(|language| (language, switching(language, here))))
            .collect()
    }

    pub fn require_token(&self, form: &Form) -> Reply<()> {
        let is_right =
            secrets::equal(form.get("token").split('-').next().unwrap_or_default(), &self.proof());
        is_right
            .then_some(())
            .ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, t("error-form-token")))
    }

    pub fn show(&self, form: &Form, page: &impl Template) -> Reply {
        let new = self.is_new.then(|| cookie(SESSION_COOKIE, &self.secret, SESSION_SECONDS));
        let shown = self.notice.as_ref().map(|_| cookie(NOTICE_COOKIE, "", 0));
        let cookies = AppendHeaders(new.into_iter().chain(shown));
        Ok((form.status(), cookies, Html(render(page)?)).into_response())
    }
}

impl Desk {
    pub fn token(&self) -> String {
        self.visitor.token()
    }

    pub fn show(&self, form: &Form, page: &impl Template) -> Reply {
        self.visitor.show(form, page)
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
        let secret = value(SESSION_COOKIE);
        let Ok(Peer(address)) = Peer::from_request_parts(parts, site).await;
        Ok(Visitor {
            site: site.clone(),
            address,
            secret: secret.map_or_else(secrets::random, String::from),
            is_new: secret.is_none(),
            here: parts.extensions.get::<EnglishOnly>().is_none().then(|| {
                if parts.method.is_safe() { parts.uri.to_string() } else { paths::DESK.to_string() }
            }),
            notice: value(NOTICE_COOKIE)
                .and_then(|hex| String::from_utf8(hex::decode(hex).ok()?).ok()),
        })
    }
}

impl FromRequestParts<Site> for Desk {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Desk, Response> {
        let visitor = Visitor::from_request_parts(parts, site).await?;
        match site.app.authenticate(Credential::Session, &visitor.secret).await {
            Ok(actor) => Ok(Desk { visitor, app: site.app.clone(), actor }),
            Err(Error::Unauthenticated) => {
                let next: String =
                    form_urlencoded::byte_serialize(parts.uri.path().as_bytes()).collect();
                Err(redirect(format!("{}?next={next}", paths::SIGN_IN)))
            }
            Err(error) => Err(Failure::from(error).into_response()),
        }
    }
}

impl<T: FromRequestParts<Site, Rejection = Response> + Send> FromRequest<Site> for Posted<T> {
    type Rejection = Response;

    async fn from_request(request: Request, site: &Site) -> Result<Posted<T>, Response> {
        let (mut parts, body) = request.into_parts();
        let sender = T::from_request_parts(&mut parts, site).await;
        let visitor = Visitor::from_request_parts(&mut parts, site).await?;
        let path = parts.uri.path().to_owned();
        let bytes = extract::body(Request::from_parts(parts, body)).await;
        let form = Form::parse(&bytes.map_err(IntoResponse::into_response)?);
        match sender {
            Ok(sender) => match visitor.require_token(&form) {
                Ok(()) => Ok(Posted(sender, form)),
                Err(failure) => {
                    Err(offer_to_resend(&visitor, &path, form, failure).await.into_response())
                }
            },
            Err(refusal) if refusal.status().is_redirection() => {
                Err(sign_in_to_resend(&visitor, &path, &form).await.into_response())
            }
            Err(refusal) => Err(refusal),
        }
    }
}
