//! One log line for each write and each failure, under an id that an error page shows.

use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use crate::web::paths;

tokio::task_local! {
    static ID: String;
}

/// The id of the request that is being answered.
pub fn request_id() -> String {
    ID.try_with(String::clone).unwrap_or_default()
}

/// Carries the request's id and its log span over to work on another task.
pub fn in_this_request<F: Future>(work: F) -> impl Future<Output = F::Output> {
    ID.scope(request_id(), work.in_current_span())
}

pub async fn log(request: Request, next: Next) -> Response {
    let (id, started) = (format!("{:08x}", rand::random::<u32>()), Instant::now());
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let span = tracing::error_span!("request", %id);
    let mut response = ID.scope(id.clone(), next.run(request)).instrument(span.clone()).await;
    let (route, status) = (route.as_ref().map(MatchedPath::as_str), response.status().as_u16());
    // A recording phone writes every few seconds, which would push all else out of the file.
    if status >= 400 || !method.is_safe() && route != Some(paths::RECORDER.0) {
        let (path, time) = (public_path(route, uri.path()), started.elapsed().as_millis());
        span.in_scope(|| tracing::info!("{method} {path} {status} {time} ms"));
        let header =
            HeaderValue::try_from(id).map(|id| (HeaderName::from_static("x-request-id"), id));
        response.headers_mut().extend(header);
    }
    response
}

/// The route with its ids filled in. Anything else in an address can be a name or a private link.
fn public_path(route: Option<&str>, path: &str) -> String {
    let Some(route) = route else { return "(no route)".into() };
    let filled = route.split('/').zip(path.split('/')).map(|(part, sent)| {
        let is_id = part == "{id}" && sent.parse::<i64>().is_ok();
        if is_id { sent } else { part }
    });
    filled.collect::<Vec<_>>().join("/")
}
