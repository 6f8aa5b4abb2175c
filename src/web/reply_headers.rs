//! The headers that every reply carries.

use axum::http::{HeaderName, HeaderValue, header};
use axum::response::Response;

/// All but who may frame the page.
macro_rules! policy {
    ($framers:literal) => {
        concat!(
            "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
             connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ",
            $framers
        )
    };
}

pub(super) const FRAMEABLE: &str = policy!("*");

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, policy!("'none'")),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer` browsers send `Origin: null`, and our own forms would be refused.
    (header::REFERRER_POLICY, "same-origin"),
    // Only public pages and static files say otherwise.
    (header::CACHE_CONTROL, "no-store"),
];

pub(super) async fn add(mut reply: Response) -> Response {
    for (name, value) in HEADERS {
        reply.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    reply
}
