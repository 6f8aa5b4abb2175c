//! The address at which a request reached the server.

use std::convert::Infallible;
use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use headers::{HeaderMapExt, Host};

use super::proxy::Client;
use crate::web::Site;

/// How other devices can reach this server, for a link that is to be scanned or passed on.
pub struct Origin {
    pub address: String,
    /// Whether only this computer can open it.
    pub is_local: bool,
    /// The one that this request was sent to.
    pub used: String,
}

impl FromRequestParts<Site> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Origin, Infallible> {
        let localhost = || Host::from(Authority::from_static("localhost"));
        let host = parts.headers.typed_get().unwrap_or_else(localhost);
        let name = host.hostname().trim_matches(['[', ']']);
        let is_secure = parts.extensions.get::<Client>().is_some_and(|client| client.is_secure);
        let is_local =
            name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let used = format!("{}://{host}", if is_secure { "https" } else { "http" });
        Ok(match site.venue.access().origins.into_iter().next().filter(|_| is_local) {
            Some((_, address)) => Origin { address, is_local: false, used },
            None => Origin { address: used.clone(), is_local, used },
        })
    }
}
