//! The quick bracket: a title and some names become a published knockout.

use super::import::skipped_lines;
use super::list_fields::ListFields;
use super::prelude::*;
use crate::app::{EventDetails, Faults, NewDivision, NewEvent};
use crate::tournament::{Settings, Stage};

#[derive(Template)]
#[template(path = "desk/quick.html")]
struct QuickPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    list: ListFields<'a>,
}

#[derive(Deserialize)]
struct QuickForm {
    name: String,
    third_place: bool,
    youth: bool,
    lots: bool,
    estimate: bool,
}

pub async fn page(desk: Desk) -> Reply {
    show(&desk, &Form::default().with_tick("lots", true).with_tick("youth", true))
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    let QuickForm { name, third_place, youth, lots, estimate } = form.read()?;
    if estimate {
        return show(&desk, &form);
    }
    let made = async {
        let list = ListFields::new(&desk.actor.app, &form, "");
        let stage = Stage::knockout(if third_place { 4 } else { 2 });
        let division = NewDivision {
            prefix: String::new(),
            name: "",
            settings: Settings { stages: vec![stage], youth, ..Settings::default() },
            list: Some(list.typed.pasted()?),
            plan: Some(list.plan(lots)),
        };
        let new = NewEvent {
            details: EventDetails::named(&name),
            tables: 0,
            divisions: vec![division],
            published: true,
        };
        let (_, mut divisions) = events::set_up_event(&desk.actor, new, Faults::default()).await?;
        divisions.pop().ok_or(Error::NotFound)
    };
    match made.await {
        Ok((division, reading)) => {
            Ok(redirect_with_notice(paths::DESK_DIVISION.at(division), skipped_lines(&reading)))
        }
        Err(error) => show(&desk, &form.refused(error)?),
    }
}

fn show(desk: &Desk, form: &Form) -> Reply {
    desk.actor.require_administrator()?;
    desk.show(form, &QuickPage { desk, form, list: ListFields::new(&desk.actor.app, form, "") })
}
