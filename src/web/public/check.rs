//! Checking a pasted record, with no event and no account. Nothing is kept.

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use serde::Deserialize;

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::game::Opening;
use crate::game::{Direction, Record};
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
}

#[derive(Default, Deserialize)]
struct Sent {
    record: bool,
    clockwise: bool,
    /// How the game was opened, if it came from the practice recorder.
    practised: Lazy<Opening>,
}

impl CheckPage<'_> {
    /// The way back, for a game that came from the practice recorder.
    fn recorder(&self) -> Option<String> {
        let opening = self.form.read_or_default::<Sent>().practised.ok()?;
        let Record { rules, .. } = self.checked.as_ref()?.record.parse().ok()?;
        Some(Beginning::new(rules, opening, direction(self.form)).link(paths::PRACTICE_RECORDER))
    }
}

fn direction(form: &Form) -> Direction {
    let Sent { clockwise, .. } = form.read_or_default();
    if clockwise { Direction::Clockwise } else { Direction::default() }
}

pub async fn page(State(site): State<Site>, headers: HeaderMap, query: Form) -> Reply {
    match query.read::<Sent>()?.record {
        true => in_turn(&site.app, Lane::Records, async move { judge(&headers, query) }).await?,
        false => show(&headers, &Form::default(), None),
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
        Err(error) => return show(headers, &form.refused(error)?, None),
    };
    let (record, sheets) = (&pasted.record, [t("sheet-first"), t("sheet-second")]);
    let checked = Checked::new(&pasted, record.names(), sheets, direction(&form));
    let replay_view = checked.replay_view.with_turning_points(record, true).with_play_on(
        record,
        record.opening().unwrap_or_default(),
        Links::PUBLIC,
    );
    show(headers, &form, Some(Checked { replay_view, ..checked }))
}

/// Packed, since a long replay takes megabytes and its asker may be slow to read it.
fn show(headers: &HeaderMap, form: &Form, checked: Option<Checked>) -> Reply {
    let html = render(&CheckPage { links: Links::PUBLIC, form, checked })?;
    let mut reply =
        Packed::new(html.as_bytes(), "text/html; charset=utf-8").respond(headers, NO_STORE);
    if form.failure.is_some() {
        *reply.status_mut() = form.status();
    }
    Ok(reply)
}
