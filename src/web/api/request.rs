//! A request's token and its JSON body.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::app::{
    Actor, App, Credential, DivisionView, Error, MatchView, Reader, Subject, VoidLater, accounts,
    division, results,
};
use crate::text::t;
use crate::tournament::MatchId;
use crate::web::http::extract;
use crate::web::http::failure::{Failure, Reply};
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;
use crate::web::{Site, paths};

/// Checks the token of an API request before its path or its body is looked at.
pub async fn check_token(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Reply {
    let sent = request.headers().get(header::AUTHORIZATION);
    if request.uri().path().starts_with(paths::API)
        && (sent.is_some() || !request.method().is_safe())
    {
        let bearer: Authorization<Bearer> =
            request.headers().typed_get().ok_or(Error::Unauthenticated)?;
        let actor =
            accounts::authenticate(&site.app, Credential::Token, bearer.token().trim()).await?;
        request.extensions_mut().insert(actor);
    }
    Ok(next.run(request).await)
}

pub struct Caller {
    pub app: App,
    actor: Option<Actor>,
}

impl Caller {
    pub fn reader(&self) -> Reader<'_> {
        self.actor.as_ref().map_or(Reader::Public, Reader::Known)
    }

    /// The division that `subject` is, or lies in.
    pub async fn division(&self, subject: impl Into<Subject>) -> Result<DivisionView, Error> {
        division::view(&self.app, self.reader(), subject.into()).await
    }

    pub async fn match_view(&self, id: MatchId) -> Result<MatchView, Error> {
        results::match_view(&self.app, self.reader(), id).await
    }

    pub fn actor(&self) -> Result<&Actor, Error> {
        self.actor.as_ref().ok_or(Error::Unauthenticated)
    }
}

impl FromRequestParts<Site> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Reply<Caller> {
        Ok(Caller { app: site.app.clone(), actor: parts.extensions.remove() })
    }
}

/// JSON, whatever the content type says. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Site> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &Site) -> Reply<Body<T>> {
        let bytes = extract::body(request).await?;
        let mut json =
            serde_json::Deserializer::from_slice(if bytes.is_empty() { b"{}" } else { &bytes });
        let refuse = |field: Option<String>, cause: serde_json::Error| {
            let mut failure =
                Failure::new(StatusCode::UNPROCESSABLE_ENTITY, t("api-body").with("cause", cause));
            failure.field = field;
            failure
        };
        let body = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            let field = Some(error.path().to_string()).filter(|path| path != "." && path != "?");
            refuse(field, error.into_inner())
        })?;
        json.end().map_err(|cause| refuse(None, cause))?;
        Ok(Body(body))
    }
}

pub fn true_or_false(field: &Lazy) -> Result<Option<bool>, Error> {
    field.parse(t("api-true-or-false"))
}

pub fn consent(void_later: Option<bool>) -> VoidLater {
    if void_later == Some(true) { VoidLater::Any } else { VoidLater::No }
}

/// What a `DELETE` of something past may carry, in its query or as a JSON body.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Undoing {
    /// Needed where results are voided by the request itself.
    reason: Option<String>,
    /// Consent to the voiding of later results.
    void_later: Option<bool>,
}

#[derive(Deserialize)]
struct UndoingQuery {
    reason: Option<String>,
    void_later: Lazy,
}

impl Undoing {
    pub fn reason(&self) -> &str {
        self.reason.as_deref().unwrap_or_default()
    }

    pub fn consent(&self) -> VoidLater {
        consent(self.void_later)
    }
}

impl FromRequest<Site> for Undoing {
    type Rejection = Failure;

    async fn from_request(request: Request, site: &Site) -> Reply<Undoing> {
        let query = Form::parse(request.uri().query().unwrap_or_default().as_bytes());
        let Body(body): Body<Undoing> = Body::from_request(request, site).await?;
        let UndoingQuery { reason, void_later } = query.read()?;
        let void_later = body.void_later.or(true_or_false(&void_later)?);
        Ok(Undoing { reason: body.reason.or(reason), void_later })
    }
}

pub fn created_if(is_new: bool) -> StatusCode {
    if is_new { StatusCode::CREATED } else { StatusCode::OK }
}
