//! The address at which a request reached the server.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;

use super::proxy::Client;
use crate::web::Site;

/// How other devices can reach this server, for a link that is to be scanned or passed on.
pub struct Origin {
    pub address: String,
    /// Whether only this computer can open it.
    pub is_local: bool,
}

impl FromRequestParts<Site> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Origin, Infallible> {
        let host = parts
            .headers
            .get(header::HOST)
            .and_then(|host| host.to_str().ok())
            .unwrap_or("localhost");
        let is_secure = parts.extensions.get::<Client>().is_some_and(|client| client.is_secure);
        let is_local = ["localhost", "127.", "[::1]"].iter().any(|local| host.starts_with(local));
        Ok(match site.venue.access().origins.into_iter().next().filter(|_| is_local) {
            Some((_, address)) => Origin { address, is_local: false },
            None => Origin {
                address: format!("{}://{host}", if is_secure { "https" } else { "http" }),
                is_local,
            },
        })
    }
}
