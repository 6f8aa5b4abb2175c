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

#[derive(Deserialize)]
struct QuickForm {
    name: String,
    third_place: bool,
    youth: bool,
    lots: bool,
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    let QuickForm { name, third_place, youth, lots } = form.read()?;
    let stage = Stage::knockout(if third_place { 4 } else { 2 });
    let settings = Settings { stages: vec![stage], youth, ..Settings::default() };
    let lots = lots.then(draw_lots);
    let made = async {
        events::quick_bracket(&desk.app, &desk.actor, &name, pasted_list(&form)?, settings, lots)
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
