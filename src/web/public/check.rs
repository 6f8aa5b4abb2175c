//! Checking a pasted record, with no event and no account. Nothing is kept.

use askama::Template;
use axum::extract::{Request, State};
use axum::response::{Html, IntoResponse};

use crate::app::work::{Lane, in_turn};
use crate::game::Direction;
use crate::text::t;
use crate::web::http::extract;
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::links::Links;
use crate::web::parts::checked::{Checked, Pasted};
use crate::web::paths;
use crate::web::{Site, Words, render};

#[derive(Template)]
#[template(path = "public/check.html")]
struct CheckPage<'a> {
    links: Links<'a>,
    form: &'a Form,
    checked: Option<Checked>,
}

pub async fn page() -> Reply {
    show(&Form::default(), None)
}

/// It changes nothing and reads no session, so the form needs no token.
pub async fn check(State(site): State<Site>, request: Request) -> Reply {
    let form = Form::parse(&extract::body(request).await?);
    let answer = move || match Pasted::read(&form, None) {
        Ok(pasted) => {
            let direction =
                if form.has("clockwise") { Direction::Clockwise } else { Direction::default() };
            let sheets = [t("sheet-first"), t("sheet-second")];
            show(&form, Some(Checked::new(&pasted, pasted.record.names(), sheets, direction)))
        }
        Err(error) => show(&form.refused(error)?, None),
    };
    in_turn(&site.app, Lane::Records, async move { answer() }).await?
}

fn show(form: &Form, checked: Option<Checked>) -> Reply {
    Ok((form.status(), Html(render(&CheckPage { links: Links::PUBLIC, form, checked })?))
        .into_response())
}
