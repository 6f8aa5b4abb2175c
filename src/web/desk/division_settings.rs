//! Creating, editing and removing a division.

use super::prelude::*;
use crate::app::Event;
use crate::game::Rules;
use crate::tournament::{DivisionId, EventId, Settings, Stage};

#[derive(Template)]
#[template(path = "desk/division_new.html")]
struct NewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
}

#[derive(Template)]
#[template(path = "desk/division_settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

pub async fn new(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show_new(&desk, id, &filled("", &Settings::default())).await
}

pub async fn create(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    match async { desk.app.create_division(&desk.actor, id, form.get("name"), read(&form)?).await }
        .await
    {
        Ok(division) => Ok(redirect(paths::ENTRANTS.at(division))),
        Err(error) => show_new(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn edit(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show_settings(&desk, id, Ok).await
}

pub async fn save(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    match async { desk.app.edit_division(&desk.actor, id, form.get("name"), read(&form)?).await }
        .await
    {
        Ok(()) => Ok(done(paths::DIVISION_SETTINGS.at(id), "Saved.")),
        Err(error) => show_settings(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<DivisionId>, Posted(desk, _): Posted) -> Reply {
    match desk.app.remove_division(&desk.actor, id).await {
        Ok(event) => Ok(done(paths::DESK_EVENT.at(event), "The division is removed.")),
        Err(error) => show_settings(&desk, id, |stored| stored.refused(error)).await,
    }
}

async fn show_new(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let event = &desk.app.event(desk.as_official(Role::Organiser), id).await?.event;
    desk.show(form, &NewPage { desk, form, event })
}

/// `form` is given the stored settings, and returns the form to show.
async fn show_settings(
    desk: &Desk,
    id: DivisionId,
    form: impl FnOnce(Form) -> Reply<Form>,
) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    let form = &form(filled(&view.name, &view.facts.settings))?;
    desk.show(form, &SettingsPage { desk, form, view })
}

fn read(form: &Form) -> Result<Settings> {
    let usual = Stage::default();
    Ok(Settings {
        rules: Rules {
            game: form.choice("game")?.unwrap_or_default(),
            capture: form.choice("capture")?.unwrap_or_default(),
            singles: form.choice("singles")?.unwrap_or_default(),
        },
        opening: form.choice("opening")?.unwrap_or_default(),
        direction: form.choice("direction")?.unwrap_or_default(),
        strict: form.has("strict"),
        best_of: form.number("best_of")?.unwrap_or(1),
        stages: vec![Stage {
            places: if form.has("third_place") { 4 } else { usual.places },
            ..usual
        }],
    })
}

fn filled(name: &str, settings: &Settings) -> Form {
    Form::default()
        .with("name", name)
        .with_choice("game", settings.rules.game)
        .with_choice("capture", settings.rules.capture)
        .with_choice("singles", settings.rules.singles)
        .with_choice("opening", settings.opening)
        .with_choice("direction", settings.direction)
        .with_tick("strict", settings.strict)
        .with("best_of", settings.best_of)
        .with_tick("third_place", settings.stages.iter().any(|stage| stage.places == 4))
}
