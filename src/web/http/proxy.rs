//! Who a request is really from, when it comes through a reverse proxy.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, header};
use axum_extra::extract::cookie::Cookie;

#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub address: IpAddr,
    /// Whether they reach the proxy over TLS.
    pub is_secure: bool,
}

impl Client {
    /// Anyone can send the forwarding headers, so they count only from a `trusted` peer.
    pub fn of(peer: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> Client {
        let peer = peer.to_canonical();
        if !trusted.contains(&peer) {
            return Client { address: peer, is_secure: false };
        }
        let listed = |name| {
            let values = headers.get_all(name).iter();
            values.flat_map(|value| value.to_str().unwrap_or("").split(',')).map(str::trim)
        };
        // Each proxy adds the address that it saw, so only the last address that is not a trusted proxy can be believed.
        let hops = listed("x-forwarded-for").rev().map_while(|hop| hop.parse::<IpAddr>().ok());
        let address = hops.map(|hop| hop.to_canonical()).find(|hop| !trusted.contains(hop));
        let scheme = listed("x-forwarded-proto").next_back();
        let is_secure = scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("https"));
        Client { address: address.unwrap_or(peer), is_secure }
    }

    pub fn secure_cookies(self, reply: &mut HeaderMap) {
        if !self.is_secure {
            return;
        }
        for (_, cookie) in reply.iter_mut().filter(|(name, _)| **name == header::SET_COOKIE) {
            let parsed = cookie.to_str().ok().and_then(|text| Cookie::parse(text).ok());
            let secure = parsed.map(|parsed| Cookie::build(parsed).secure(true).to_string());
            if let Some(Ok(secure)) = secure.map(HeaderValue::try_from) {
                *cookie = secure;
            }
        }
    }
}
