//! Reads with no token are the same for everyone, so they go through the page cache and its limit on work.

use std::sync::Arc;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{Method, header};
use axum::middleware::Next;

use crate::app::work::Lane;
use crate::app::{Error, Scope};
use crate::web::http::cache::{Content, Rendered};
use crate::web::http::failure::{Failure, Reply};
use crate::web::http::packed::NO_STORE;
use crate::web::{Site, paths};

pub async fn share_reads(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Reply {
    let route = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    // The archive is too large to pass through here, and shares its page's place in the cache.
    let is_shared = route.starts_with(paths::API) && !route.ends_with("/archive");
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    if !is_shared || !is_read || request.headers().contains_key(header::AUTHORIZATION) {
        return Ok(next.run(request).await);
    }
    let (key, headers) = (request.uri().to_string(), request.headers().clone());
    *request.method_mut() = Method::GET;
    let render = async move {
        let (mut parts, body) = next.run(request).await.into_parts();
        if let Some(failure) = parts.extensions.remove::<Failure>() {
            return Err(failure);
        }
        let body = axum::body::to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
        Ok(Rendered::new(Scope::Everything, Content::Plain(body.into(), "application/json")))
    };
    let packed = site.api_cache.get(&site.app, (key, Lane::Api), || render).await?;
    Ok(packed.respond(&headers, NO_STORE))
}
