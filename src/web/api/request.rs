//! A request's token and its JSON body.

use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use serde::de::DeserializeOwned;

use crate::app::views::Reader;
use crate::app::{Actor, App, Credential, Error};
use crate::text::t;
use crate::web::failure::{Failure, Reply};
use crate::web::{Site, extract, paths};

/// Checks the token of an API request before its path or its body is looked at.
pub async fn check_token(State(site): State<Site>, mut request: Request, next: Next) -> Reply {
    let sent = request.headers().get(header::AUTHORIZATION);
    if request.uri().path().starts_with(paths::API)
        && (sent.is_some() || !request.method().is_safe())
    {
        let words = sent.and_then(|value| value.to_str().ok()?.split_once(' '));
        let (_, token) = words
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("Bearer"))
            .ok_or(Error::Unknown)?;
        let actor = site.app.authenticate(Credential::Token, token.trim()).await?;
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

    pub fn actor(&self) -> Result<&Actor, Error> {
        self.actor.as_ref().ok_or(Error::Unknown)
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
