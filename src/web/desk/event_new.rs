//! Setting an event up on one page: its name, its divisions with their lists, and its tables.

use super::division_new::USUAL_ENTRANTS;
use super::event_settings::{read, zones};
use super::import::skipped_lines;
use super::list_fields::{ListFields, TypedHall, USUAL_HOURS, advice, room};
use super::prelude::*;
use crate::app::{DEFAULT_TIME_ZONE, EventDetails, Faults, NewDivision, NewEvent};
use crate::text::settings::preset_name;
use crate::text::word::word;
use crate::tournament::Settings;
use crate::tournament::preset::Preset;
use crate::tournament::recommend::Room;

/// More can be added once the event is made.
const MOST_DIVISIONS: usize = 40;

#[derive(Template)]
#[template(path = "desk/event_new.html")]
struct NewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    /// Each with its recommended format, and a sentence on the format that it would have.
    divisions: Vec<(ListFields<'a>, Preset, Option<Message>)>,
}

#[derive(Default, Deserialize)]
struct EventFields {
    name: String,
    /// How many the form has.
    divisions: Lazy<usize>,
    estimate: bool,
    add: bool,
    start: bool,
}

pub async fn page(desk: Desk) -> Reply {
    let form = Form::default().with("time_zone", DEFAULT_TIME_ZONE).with("hours", USUAL_HOURS);
    show(&desk, &with_another_division(form))
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    desk.actor.require_administrator()?;
    let EventFields { name, estimate, add, start, .. } = form.read()?;
    if estimate || add {
        return show(&desk, &if add { with_another_division(form) } else { form });
    }
    let made = async {
        let lists = lists(&desk, &form);
        // What cannot be read is left blank, so that the lists are checked too and every fault is shown at once.
        let (mut faults, blank) = (Faults::default(), Form::default());
        faults.check(form.read_all(|form| read(form)?.checked()).map(drop))?;
        faults.check(form.read_all(|form| hall(form, &lists)).map(drop))?;
        let details = read(&form).unwrap_or_else(|_| EventDetails::named(&name));
        let (tables, room) = hall(&form, &lists).or_else(|_| hall(&blank, &lists))?;
        let divisions = lists.iter().filter_map(|list| division(list, room, start).transpose());
        let divisions = divisions.collect::<Result<Vec<_>>>()?;
        faults.add_if(start && divisions.is_empty(), "division-1.names", t("list-empty"));
        let new = NewEvent { details, tables, divisions, published: start };
        events::set_up_event(&desk.actor, new, faults).await
    };
    match made.await {
        Ok((event, divisions)) => {
            let readings = divisions.iter().filter_map(|(_, reading)| reading.as_ref());
            Ok(redirect_with_notice(paths::DESK_EVENT.at(event), skipped_lines(readings)))
        }
        Err(error) => show(&desk, &form.refused(error)?),
    }
}

fn count(form: &Form) -> usize {
    form.read_or_default::<EventFields>().divisions.ok().unwrap_or(0).min(MOST_DIVISIONS)
}

/// Each starts as one for children, since a full name cannot be taken back once it is published.
fn with_another_division(form: Form) -> Form {
    let count = count(&form);
    form.with("divisions", count + 1).with_tick(&format!("division-{}.youth", count + 1), true)
}

fn lists<'a>(desk: &Desk, form: &'a Form) -> Vec<ListFields<'a>> {
    (1..=count(form).max(1))
        .map(|number| ListFields::new(&desk.actor.app, form, &format!("division-{number}")))
        .collect()
}

fn hall(form: &Form, lists: &[ListFields]) -> Result<(u32, Room)> {
    let tables = form.read::<TypedHall>()?.tables.get()?;
    Ok((tables, room(form, tables, lists.iter().map(|list| list.size.entrants).sum())?))
}

/// `None` if it was left blank.
fn division<'a>(
    fields: &'a ListFields,
    room: Room,
    start: bool,
) -> Result<Option<NewDivision<'a>>> {
    let (prefix, name, list) = (fields.field(""), &fields.typed.name, fields.list()?);
    let (youth, preset) = (fields.typed.youth, fields.typed.preset.optional()?);
    let entrants = fields.size.entrants;
    // Until it has a list, a format is sized for a usual field.
    let sized_for = if entrants < 2 { USUAL_ENTRANTS } else { entrants };
    let preset = preset.unwrap_or_else(|| fields.recommended(room, entrants));
    let settings = preset.apply(Settings { youth, ..Settings::default() }, sized_for);
    let is_used = list.is_some() || !name.trim().is_empty();
    let plan = start.then(|| fields.plan(true));
    Ok(is_used.then_some(NewDivision { prefix, name, settings, list, plan }))
}

fn show(desk: &Desk, form: &Form) -> Reply {
    desk.actor.require_administrator()?;
    let lists = lists(desk, form);
    let room = hall(form, &lists).or_else(|_| hall(&Form::default(), &lists))?.1;
    let divisions = lists.into_iter().map(|list| {
        let (entrants, chosen) = (list.size.entrants, list.typed.preset.ok());
        let usual = list.recommended(room, entrants);
        let chosen = chosen.or(list.is_of_teams.then_some(usual));
        (list, usual, advice(room, entrants, chosen))
    });
    desk.show(form, &NewPage { desk, form, divisions: divisions.collect() })
}
