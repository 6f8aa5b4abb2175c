//! The quick bracket.

use super::entrants::pasted_list;
use super::import::skipped_lines;
use super::prelude::*;
use crate::app::draw_lots;
use crate::tournament::{Settings, Stage};

#[derive(Template)]
#[template(path = "desk/quick.html")]
struct QuickPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
}

pub async fn page(desk: Desk) -> Reply {
    show(&desk, &Form::default().with_tick("lots", true).with_tick("youth", true))
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    let stage = Stage::knockout(if form.has("third_place") { 4 } else { 2 });
    let settings =
        Settings { stages: vec![stage], youth: form.has("youth"), ..Settings::default() };
    let lots = form.has("lots").then(draw_lots);
    let made = async {
        events::quick_bracket(
            &desk.app,
            &desk.actor,
            form.get("name"),
            pasted_list(&form)?,
            settings,
            lots,
        )
        .await
    };
    match made.await {
        Ok((division, reading)) => {
            let bracket = paths::DESK_DIVISION.at(division);
            Ok(skipped_lines(&reading)
                .map_or_else(|| redirect(&bracket), |notice| done(&bracket, notice)))
        }
        Err(error) => show(&desk, &form.refused(error)?),
    }
}

fn show(desk: &Desk, form: &Form) -> Reply {
    desk.actor.require_administrator()?;
    desk.show(form, &QuickPage { desk, form })
}
