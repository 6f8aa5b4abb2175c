//! A form that was posted with the right token.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::response::{IntoResponse, Response};

use super::extract;
use super::form::Form;
use super::resend::{offer_to_resend, sign_in_to_resend};
use super::session::{Desk, Visitor, seems_signed_in};
use crate::web::Site;

/// A form from a [`Visitor`] or a [`Desk`], with the right token.
pub struct Posted<T = Desk>(pub T, pub Form);

impl<T: FromRequestParts<Site, Rejection = Response> + Send> FromRequest<Site> for Posted<T> {
    type Rejection = Response;

    async fn from_request(request: Request, site: &Site) -> Result<Posted<T>, Response> {
        let (mut parts, body) = request.into_parts();
        let sender = T::from_request_parts(&mut parts, site).await;
        let visitor = Visitor::from_request_parts(&mut parts, site).await?;
        let path = parts.uri.path().to_owned();
        let is_signed_in = seems_signed_in(site, &parts.headers).await;
        let request = Request::from_parts(parts, body);
        let bytes = match is_signed_in {
            true => extract::body(request).await,
            false => extract::strangers_body(request).await,
        };
        let bytes = bytes.map_err(IntoResponse::into_response)?;
        let form = Form::parse(&bytes);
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
