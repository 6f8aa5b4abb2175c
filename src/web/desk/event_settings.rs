//! Editing and removing an event.

use chrono::NaiveDate;
use chrono_tz::TZ_VARIANTS;

use super::prelude::*;
use crate::app::{EventDetails, time_zone};

#[derive(Template)]
#[template(path = "desk/event_settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
}

pub async fn edit(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show_settings(&desk, id, Ok).await
}

pub async fn save(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let saved = async {
        events::edit_event(&desk.actor, id, form.read_all(|form| read(form)?.checked())?).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DESK_EVENT.at(id), t("saved"))),
        Err(error) => show_settings(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<EventId>, Posted(desk, _): Posted) -> Reply {
    match events::remove_event(&desk.actor, id).await {
        Ok(()) => Ok(done(paths::DESK, t("done-event-removed"))),
        Err(error) => show_settings(&desk, id, |stored| stored.refused(error)).await,
    }
}

pub async fn erase(Id(id): Id<EventId>, Posted(desk, _): Posted) -> Reply {
    players::erase_private_details(&desk.actor, id).await?;
    Ok(done(paths::EVENT_SETTINGS.at(id), t("done-erased")))
}

/// `form` is given the stored details, and returns the form to show.
async fn show_settings(desk: &Desk, id: EventId, form: impl FnOnce(Form) -> Reply<Form>) -> Reply {
    let event = &desk.event_alone(Role::Organiser, id).await?;
    let form = &form(Form::default().with_all("", &event.details))?;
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

pub fn read(form: &Form) -> Result<EventDetails> {
    let DetailsForm { name, venue, starts_on, ends_on, time_zone: zone } = form.read()?;
    Ok(EventDetails { name, venue, starts_on, ends_on, time_zone: time_zone(zone.as_deref())? })
}

pub fn zones() -> impl Iterator<Item = &'static str> {
    TZ_VARIANTS.iter().map(|zone| zone.name())
}
