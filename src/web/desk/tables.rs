//! How many tables an event has, and how matches are called to them.

use super::prelude::*;
use crate::app::views::EventView;
use crate::app::{Event, Floor};
use crate::tournament::EventId;

#[derive(Template)]
#[template(path = "desk/tables.html")]
struct TablesPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    view: &'a EventView,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show(&desk, id, None).await
}

pub async fn save(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let saved = async {
        let floor = Floor {
            tables: form.number("tables")?.unwrap_or(0),
            automatic: form.has("automatic"),
            no_show_minutes: form.number("no_show_minutes")?.unwrap_or(0),
        };
        desk.app.set_floor(&desk.actor, id, floor).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DESK_EVENT.at(id), "The tables are saved.")),
        Err(error) => show(&desk, id, Some(form.refused(error)?)).await,
    }
}

pub async fn pause(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let paused = form.has("paused");
    desk.app.pause_calling(&desk.actor, id, paused).await?;
    let notice = if paused {
        "Calling is paused. Games that have begun go on."
    } else {
        "Matches are called automatically."
    };
    Ok(done(paths::DESK_EVENT.at(id), notice))
}

async fn show(desk: &Desk, id: EventId, sent: Option<Form>) -> Reply {
    let view = desk.app.floor(desk.as_official(Role::Organiser), id).await?;
    let Floor { tables, automatic, no_show_minutes } = view.floor;
    let stored = Form::default()
        .with_some("tables", (tables > 0).then_some(tables))
        .with_tick("automatic", automatic);
    let form = &sent.unwrap_or(stored.with("no_show_minutes", no_show_minutes));
    desk.show(form, &TablesPage { desk, form, event: &view.event.event, view: &view.event })
}
