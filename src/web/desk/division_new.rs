//! Adding a division to an event, with its list and a format that suits it.

use super::import::skipped_lines;
use super::list_fields::{
    ListFields, RECOMMENDED, TypedHall, USUAL_HOURS, advice, recommended, room,
};
use super::prelude::*;
use super::rule_sets;
use super::settings_form::{
    field, filled, read, read_rules, typed_outlook, with_rule_set, with_youth_suggested,
};
use crate::app::{Faults, HallView, NewDivision};
use crate::text::settings::{describe, preset_name, warning};
use crate::text::word::word;
use crate::tournament::preset::Preset;
use crate::tournament::recommend::Room;
use crate::tournament::{MAX_ENTRANTS, Settings, TieBreak};

pub const USUAL_ENTRANTS: usize = 16;

#[derive(Template)]
#[template(path = "desk/division_new.html")]
struct NewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    list: ListFields<'a>,
    asks_tables: bool,
    /// Whether the event is a quick bracket, whose one division has no name of its own yet.
    is_growing: bool,
    recommended: (Preset, Option<Message>),
    /// Each preset, with what it would be and how long it would take.
    presets: Vec<(Preset, String, Option<Message>)>,
    own_outlook: Option<Message>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let hall = &desk.hall(Role::Organiser, id).await?;
    let last = hall.event.divisions.last();
    let is_youth = last.is_some_and(|last| last.is_whole_event() && last.facts.settings.youth);
    let form = filled("", &Settings { youth: is_youth, ..Settings::default() })
        .with("preset", RECOMMENDED)
        .with_some("limits.age_on", hall.event.event.details.starts_on)
        .with("hours", USUAL_HOURS);
    show(&desk, hall, &form)
}

#[derive(Deserialize)]
struct Adding {
    name: String,
    /// For a quick bracket's own division.
    first_name: Option<String>,
    estimate: bool,
    anyway: bool,
    /// A guess, until there is a list.
    entrants: Lazy<usize>,
}

pub async fn create(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let hall = &desk.hall(Role::Organiser, id).await?;
    let form = with_rule_set(with_youth_suggested(form));
    let Adding { name, first_name, estimate, anyway, .. } = form.read()?;
    if estimate {
        return show(&desk, hall, &form);
    }
    let created = async {
        let (list, name) = (ListFields::new(&desk.actor.app, &form, ""), &name);
        // What cannot be read is left blank, so that the list is checked too and every fault is shown at once.
        let mut faults = Faults::default();
        let read = form.read_all(|form| {
            let (entrants, room) = size(hall, form, &list)?;
            let settings = settings(form, &list, room, entrants)?;
            events::check_division(&form.read::<Adding>()?.name, &settings)
                .map(|()| Some((settings, entrants)))
        });
        let (settings, entrants) = faults.check(read)?.unzip();
        let checked = settings.clone().and_then(|settings| settings.checked().ok());
        if let Some((settings, entrants)) = checked.zip(entrants).filter(|_| !anyway)
            && let Some(warning) = warning(&settings, entrants)
        {
            faults.add("anyway", warning);
        }
        let settings = settings.unwrap_or_else(|| Settings {
            boards: if list.is_of_teams { 3 } else { 1 },
            ..Settings::default()
        });
        let new =
            NewDivision { prefix: String::new(), name, settings, list: list.list()?, plan: None };
        let first_name = first_name.as_deref().filter(|_| is_growing(hall));
        let tables = faults.check(form.read::<TypedHall>()?.tables.get())?;
        events::add_division(&desk.actor, id, new, tables, first_name, faults).await
    };
    match created.await {
        Ok((division, reading)) => {
            Ok(redirect_with_notice(paths::ENTRANTS.at(division), skipped_lines(&reading)))
        }
        Err(error) => show(&desk, hall, &form.refused(error)?),
    }
}

fn is_growing(hall: &HallView) -> bool {
    matches!(&hall.event.divisions[..], [only] if only.is_whole_event())
}

/// A format that is sized for a guess of ours would not fit the list that comes later.
fn is_size_known(form: &Form, list: &ListFields) -> bool {
    list.size.entrants > 1
        || list.is_of_teams
        || form.read().is_ok_and(|typed: Adding| !typed.entrants.is_blank())
}

fn settings(form: &Form, list: &ListFields, room: Room, entrants: usize) -> Result<Settings> {
    let preset = match list.typed.preset.text() == RECOMMENDED {
        true if is_size_known(form, list) => Some(list.recommended(room, entrants)),
        true => Some(Preset::FestivalKnockout),
        false => list.typed.preset.optional()?,
    };
    match preset {
        Some(preset) => Ok(preset.apply(read_rules(form)?, entrants)),
        None => read(form),
    }
}

/// The entrants to plan for, and the tables that they share with the divisions that have still to finish.
fn size(hall: &HallView, form: &Form, list: &ListFields) -> Result<(usize, Room)> {
    let guessed = form.read::<Adding>()?.entrants.optional()?.unwrap_or(USUAL_ENTRANTS);
    let entrants =
        if list.size.entrants < 2 { guessed } else { list.size.entrants }.clamp(2, MAX_ENTRANTS);
    let tables = match hall.table_settings.tables {
        0 => form.read::<TypedHall>()?.tables.get()?,
        tables => tables,
    };
    let others = hall.event.divisions.iter().filter(|other| !other.is_finished());
    let sharing = entrants + others.map(DivisionView::field_size).sum::<usize>();
    Ok((entrants, room(form, tables, sharing)?))
}

fn show(desk: &Desk, hall: &HallView, form: &Form) -> Reply {
    let list = ListFields::new(&desk.actor.app, form, "");
    let (entrants, room) =
        size(hall, form, &list).or_else(|_| size(hall, &Form::default(), &list))?;
    let presets = Preset::ALL.map(|preset| {
        let phrases = describe(&preset.apply(Settings::default(), entrants));
        let phrases: Vec<_> = phrases.iter().skip(1).map(Message::to_string).collect();
        (preset, phrases.join(" · "), advice(room, entrants, Some(preset)))
    });
    let recommended = if list.is_of_teams {
        (Preset::TeamEvent, advice(room, entrants, Some(Preset::TeamEvent)))
    } else if is_size_known(form, &list) {
        (recommended(room, entrants), advice(room, entrants, None))
    } else {
        (Preset::FestivalKnockout, Some(t("format-any-number")))
    };
    let page = NewPage {
        desk,
        form,
        event: &hall.event.event,
        list,
        asks_tables: hall.table_settings.tables == 0,
        is_growing: is_growing(hall),
        recommended,
        presets: presets.into(),
        own_outlook: typed_outlook(form, entrants, room.tables),
    };
    desk.show(form, &page)
}
