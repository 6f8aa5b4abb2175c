//! A form that is sent twice acts once: the second sending gets the first one's redirect.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::IntoResponse;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use super::extract;
use super::failure::Reply;
use super::form::Form;
use super::last_forms::Sent;
use super::request_log::in_this_request;
use super::session::seems_signed_in;
use crate::app::Error;
use crate::text::Language;
use crate::web::{Site, paths};

const REMEMBERED_FOR: Duration = Duration::from_secs(30);

static STRANGERS: Semaphore = Semaphore::const_new(16);

pub async fn act_once(State(site): State<Arc<Site>>, request: Request, next: Next) -> Reply {
    let kind = request.headers().get(header::CONTENT_TYPE);
    let is_form = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"application/x-www-form"));
    let at_desk = request.uri().path().starts_with(paths::DESK.0);
    if request.method() != Method::POST || !is_form || !at_desk {
        return Ok(next.run(request).await);
    }
    let is_stranger = !seems_signed_in(&site, request.headers()).await;
    // Signing in and taking a card are small forms.
    if is_stranger && !extract::is_small(&request) {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    let bytes = extract::body(Request::new(body)).await?;
    let token = Form::parse(&bytes).token().to_owned();
    let digest =
        Sha256::new().chain_update(parts.uri.path()).chain_update(&bytes).finalize().into();
    let request = Request::from_parts(parts, Body::from(bytes));
    let Some((browser, _)) = token.split_once('-') else {
        return Ok(next.run(request).await);
    };
    let slot = site.last_forms.of(browser);
    // Both are waited for here, so that a form whose sender has gone leaves no task behind.
    let mut slot = slot.lock_owned().await;
    let turn = if is_stranger { STRANGERS.acquire().await.ok() } else { None };
    let answer = async move {
        let _turn = turn;
        let is_same = |sent: &&Sent| sent.digest == digest && sent.at.elapsed() < REMEMBERED_FOR;
        if let Some(sent) = slot.as_ref().filter(is_same) {
            return (StatusCode::SEE_OTHER, sent.redirect.clone()).into_response();
        }
        let response = next.run(request).await;
        if response.status() == StatusCode::SEE_OTHER {
            *slot = Some(Sent { digest, at: Instant::now(), redirect: response.headers().clone() });
            site.last_forms.count_one();
        }
        response
    };
    // A task of its own, since the second press makes the browser hang up on the first.
    let task = tokio::spawn(in_this_request(Language::current().speak_through(answer)));
    Ok(task.await.map_err(Error::internal)?)
}
