//! Checking a pasted record, with no event and no account. Nothing is kept.

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use serde::Deserialize;

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::game::{Direction, Opening};
use crate::web::http::extract;
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;
use crate::web::http::packed::{NO_STORE, Packed};
use crate::web::parts::checked::{Checked, Pasted};
use crate::web::parts::practice_state::Beginning;
use crate::web::{Site, render};

#[derive(Template)]
#[template(path = "public/check.html")]
struct CheckPage<'a> {
    links: Links<'a>,
    form: &'a Form,
    checked: Option<Checked>,
    /// The way back, for a game that came from the practice recorder.
    recorder: Option<String>,
}

#[derive(Deserialize)]
struct Sent {
    record: bool,
    clockwise: bool,
    /// How the game was opened, if it came from the practice recorder.
    practised: Lazy<Opening>,
}

impl CheckPage<'_> {
    fn unchecked(form: &Form) -> CheckPage<'_> {
        CheckPage { links: Links::PUBLIC, form, checked: None, recorder: None }
    }
}

pub async fn page(State(site): State<Site>, headers: HeaderMap, query: Form) -> Reply {
    match query.read::<Sent>()?.record {
        true => in_turn(&site.app, Lane::Records, async move { judge(&headers, query) }).await?,
        false => show(&headers, CheckPage::unchecked(&Form::default())),
    }
}

/// It changes nothing and reads no session, so the form needs no token.
pub async fn check(State(site): State<Site>, headers: HeaderMap, request: Request) -> Reply {
    let body = extract::strangers_body(request).await?;
    in_turn(&site.app, Lane::Records, async move { judge(&headers, Form::parse(&body)) }).await?
}

fn judge(headers: &HeaderMap, form: Form) -> Reply {
    let pasted = match Pasted::read(&form, None) {
        Ok(pasted) => pasted,
        Err(error) => return show(headers, CheckPage::unchecked(&form.refused(error)?)),
    };
    let Sent { clockwise, practised, .. } = form.read()?;
    let direction = if clockwise { Direction::Clockwise } else { Direction::default() };
    let record = &pasted.record;
    let titles = [t("sheet-first"), t("sheet-second")];
    let mut checked = Checked::new(&pasted, record.names(), titles, direction);
    let opening = record.opening().unwrap_or_default();
    let replay_view = checked.replay_view.with_turning_points(record, true);
    checked.replay_view = replay_view.with_play_on(record, opening, Links::PUBLIC);
    let beginning = practised.ok().map(|opening| Beginning::new(record.rules, opening, direction));
    let recorder = beginning.map(|beginning| beginning.link(paths::PRACTICE_RECORDER));
    show(headers, CheckPage { links: Links::PUBLIC, form: &form, checked: Some(checked), recorder })
}

/// Packed, since a long replay takes megabytes and its asker may be slow to read it.
fn show(headers: &HeaderMap, page: CheckPage) -> Reply {
    let html = render(&page)?;
    let mut reply =
        Packed::new(html.as_bytes(), "text/html; charset=utf-8").respond(headers, NO_STORE);
    if page.form.failure.is_some() {
        *reply.status_mut() = page.form.status();
    }
    Ok(reply)
}
