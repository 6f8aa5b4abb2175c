//! The quick bracket.

use super::entrants::pasted_list;
use super::prelude::*;
use crate::app::Seeding;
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
    let stage = Stage { places: if form.has("third_place") { 4 } else { 2 }, ..Stage::default() };
    let settings = Settings { stages: vec![stage], ..Settings::default() };
    let seeding = if form.has("lots") { Seeding::Lots } else { Seeding::Registration };
    match desk
        .app
        .quick_bracket(&desk.actor, form.get("name"), pasted_list(&form), settings, seeding)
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
