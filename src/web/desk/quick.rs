//! The quick bracket.

use super::entrants::pasted_list;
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
    show(&desk, &Form::default().with_tick("lots", true))
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    let stage = Stage::knockout(if form.has("third_place") { 4 } else { 2 });
    let settings = Settings { stages: vec![stage], ..Settings::default() };
    let lots = form.has("lots").then(draw_lots);
    match desk
        .app
        .quick_bracket(&desk.actor, form.get("name"), pasted_list(&form), settings, lots)
        .await
    {
        Ok(division) => Ok(redirect(paths::DESK_DIVISION.at(division))),
        Err(error) => show(&desk, &form.refused(error)?),
    }
}

fn show(desk: &Desk, form: &Form) -> Reply {
    desk.actor.require_administrator()?;
    desk.show(form, &QuickPage { desk, form })
}
