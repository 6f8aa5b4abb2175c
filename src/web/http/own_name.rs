//! Refusing a request for another host. Any web page can point its own name at this computer, and so read its pages.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::HOST;
use axum::middleware::Next;
use headers::{HeaderMapExt, Host};

use super::failure::{Failure, Reply};
use crate::text::t;
use crate::web::Site;

pub async fn require(State(site): State<Arc<Site>>, request: Request, next: Next) -> Reply {
    if let Some(own) = site.own_name.as_ref().filter(|_| request.headers().contains_key(HOST)) {
        let host = request.headers().typed_get::<Host>();
        let name = host.as_ref().map_or("", Host::hostname);
        let asked = name.trim_end_matches('.').trim_matches(['[', ']']).to_lowercase();
        let short = own.split('.').next().unwrap_or_default();
        let names = ["localhost", own, short, &format!("{short}.local")];
        if asked.parse::<IpAddr>().is_err() && !names.contains(&asked.as_str()) {
            return Err(Failure::new(StatusCode::MISDIRECTED_REQUEST, t("error-other-host")));
        }
    }
    Ok(next.run(request).await)
}
