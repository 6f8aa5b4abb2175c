//! A failure as a page, or as a problem document.

use askama::Template;
use axum::Json;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use super::failure::Failure;
use super::request_log::request_id;
use crate::text::{Message, t};
use crate::web::api::Problem;
use crate::web::links::Links;
use crate::web::{Words, paths};

#[derive(Template)]
#[template(path = "public/failure.html")]
struct FailurePage {
    links: Links<'static>,
    title: Message,
    message: Message,
    at_desk: bool,
}

pub async fn explain(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let for_api = path.starts_with(paths::API);
    let at_desk = path.starts_with(paths::DESK.0);
    let (mut parts, body) = next.run(request).await.into_parts();
    let Some(failure) = parts.extensions.remove::<Failure>() else {
        return Response::from_parts(parts, body);
    };
    parts.headers.remove(header::CONTENT_LENGTH);
    if for_api {
        let mut set = |name, value| parts.headers.insert(name, HeaderValue::from_static(value));
        set(header::CONTENT_TYPE, "application/problem+json");
        if failure.status == StatusCode::UNAUTHORIZED {
            set(header::WWW_AUTHENTICATE, "Bearer");
        }
        return (parts, Json(Problem::from(failure))).into_response();
    }
    let title = match failure.status {
        StatusCode::NOT_FOUND => t("title-not-found"),
        StatusCode::FORBIDDEN => t("title-forbidden"),
        _ => t("title-failed"),
    };
    let page = FailurePage { links: Links::PUBLIC, title, message: failure.message, at_desk };
    (parts, Html(page.to_string())).into_response()
}
