//! Creating, editing and removing an event.

use chrono::NaiveDate;
use chrono_tz::TZ_VARIANTS;

use super::prelude::*;
use crate::app::{DEFAULT_TIME_ZONE, Event, EventDetails, time_zone};
use crate::tournament::EventId;

#[derive(Template)]
#[template(path = "desk/event_new.html")]
struct NewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "desk/event_settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
}

pub async fn new(desk: Desk) -> Reply {
    show_new(&desk, &Form::default().with("time_zone", DEFAULT_TIME_ZONE))
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    match async { events::create_event(&desk.app, &desk.actor, read(&form)?, false).await }.await {
        Ok(event) => Ok(redirect(paths::DESK_EVENT.at(event.id))),
        Err(error) => show_new(&desk, &form.refused(error)?),
    }
}

pub async fn edit(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show_settings(&desk, id, |event| Ok(Form::default().with_all("", &event.details))).await
}

pub async fn save(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    match async { events::edit_event(&desk.app, &desk.actor, id, read(&form)?).await }.await {
        Ok(()) => Ok(done(paths::DESK_EVENT.at(id), "Saved.")),
        Err(error) => show_settings(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<EventId>, Posted(desk, _): Posted) -> Reply {
    match events::remove_event(&desk.app, &desk.actor, id).await {
        Ok(()) => Ok(done(paths::DESK, "The event is removed.")),
        Err(error) => {
            show_settings(&desk, id, |event| {
                Form::default().with_all("", &event.details).refused(error)
            })
            .await
        }
    }
}

fn show_new(desk: &Desk, form: &Form) -> Reply {
    desk.actor.require_administrator()?;
    desk.show(form, &NewPage { desk, form })
}

pub async fn erase(Id(id): Id<EventId>, Posted(desk, _): Posted) -> Reply {
    players::erase_private_details(&desk.app, &desk.actor, id).await?;
    Ok(done(paths::EVENT_SETTINGS.at(id), "The birth dates, genders and contacts are erased."))
}

async fn show_settings(
    desk: &Desk,
    id: EventId,
    form: impl FnOnce(&Event) -> Reply<Form>,
) -> Reply {
    let event = &events::event(&desk.app, desk.as_official(Role::Organiser), id).await?.event;
    let form = &form(event)?;
    desk.show(form, &SettingsPage { desk, form, event })
}

#[derive(Deserialize)]
struct DetailsForm {
    name: String,
    venue: Option<String>,
    starts_on: Option<NaiveDate>,
    ends_on: Option<NaiveDate>,
    time_zone: Option<String>,
}

fn read(form: &Form) -> Result<EventDetails> {
    let DetailsForm { name, venue, starts_on, ends_on, time_zone: zone } = form.read()?;
    Ok(EventDetails { name, venue, starts_on, ends_on, time_zone: time_zone(zone.as_deref())? })
}

fn zones() -> impl Iterator<Item = &'static str> {
    TZ_VARIANTS.iter().map(|zone| zone.name())
}
