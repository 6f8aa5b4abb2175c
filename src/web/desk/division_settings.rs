//! Creating a division from a preset, and editing or removing one.

use super::prelude::*;
use super::settings_form::{field, filled, read, read_rules, with_youth_suggested};
use crate::app::Event;
use crate::people::Way;
use crate::text::settings::{describe, outlook, preset_name, warning};
use crate::text::{self, Message};
use crate::tournament::preset::Preset;
use crate::tournament::{DivisionId, EventId, MAX_ENTRANTS, Settings, TieBreak};
use crate::web::http::form::word;

const USUAL_ENTRANTS: usize = 16;
const USUAL_TABLES: usize = 4;

#[derive(Template)]
#[template(path = "desk/division_new.html")]
struct NewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    /// Each preset, with what it would be and how long it would take.
    presets: Vec<(Preset, String, Message)>,
    own_outlook: Option<Message>,
}

#[derive(Template)]
#[template(path = "desk/division_settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    /// For the entrants registered, once there are two.
    outlook: Option<Message>,
}

pub async fn new(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let form = filled("", &Settings::default()).with_choice("preset", Preset::FestivalKnockout);
    let view = tables::hall(&desk.app, desk.as_official(Role::Organiser), id).await?;
    let tables = Some(view.table_settings.tables as usize)
        .filter(|&tables| tables > 0)
        .unwrap_or(USUAL_TABLES);
    let form = form.with_some("limits.age_on", view.event.event.details.starts_on);
    show_new(&desk, id, &form.with("entrants", USUAL_ENTRANTS).with("tables", tables)).await
}

pub async fn create(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let form = with_youth_suggested(form);
    if form.has("estimate") {
        return show_new(&desk, id, &form).await;
    }
    let created = async {
        events::require_free_name(&desk.app, &desk.actor, id, None, form.get("name")).await?;
        let (entrants, _) = size(&form)?;
        let settings = match form.field::<Option<Preset>>("preset")? {
            Some(preset) => preset.apply(read_rules(&form)?, entrants),
            None => read(&form)?,
        };
        let checked = settings.clone().checked().ok().filter(|_| !form.has("anyway"));
        if let Some(warning) = checked.and_then(|settings| warning(&settings, entrants)) {
            return Err(Error::invalid("anyway", warning));
        }
        events::create_division(&desk.app, &desk.actor, id, form.get("name"), settings).await
    };
    match created.await {
        Ok(division) => Ok(redirect(paths::ENTRANTS.at(division))),
        Err(error) => show_new(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn edit(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show_settings(&desk, id, Ok).await
}

pub async fn save(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let form = with_youth_suggested(form);
    if form.has("estimate") {
        return show_settings(&desk, id, |_| Ok(form)).await;
    }
    let saved = async {
        let view =
            division::view(&desk.app, desk.as_official(Role::Organiser), Subject::Division(id))
                .await?;
        events::require_free_name(
            &desk.app,
            &desk.actor,
            view.event.id,
            Some(id),
            form.get("name"),
        )
        .await?;
        let settings = read(&form)?;
        if view.facts.settings.youth && !settings.youth && !form.has("in_full") {
            return Err(Error::invalid("in_full", t("youth-off")));
        }
        if let Some(warning) =
            events::medals_changed_by(&view, &settings).filter(|_| !form.has("new_medals"))
        {
            return Err(Error::invalid("new_medals", warning));
        }
        events::edit_division(&desk.app, &desk.actor, id, form.get("name"), settings, Way::Desk)
            .await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DIVISION_SETTINGS.at(id), "Saved.")),
        Err(error) => show_settings(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<DivisionId>, Posted(desk, _): Posted) -> Reply {
    match events::remove_division(&desk.app, &desk.actor, id).await {
        Ok(event) => Ok(done(paths::DESK_EVENT.at(event), "The division is removed.")),
        Err(error) => show_settings(&desk, id, |stored| stored.refused(error)).await,
    }
}

/// The entrants and tables to plan for.
fn size(form: &Form) -> Result<(usize, usize)> {
    let entrants = form.number("entrants")?.unwrap_or(USUAL_ENTRANTS);
    Ok((entrants.clamp(2, MAX_ENTRANTS), form.number("tables")?.unwrap_or(USUAL_TABLES)))
}

/// How long the settings in the form would take, if they can be read.
fn typed_outlook(form: &Form, entrants: usize, tables: usize) -> Option<Message> {
    Some(outlook(&read(form).ok()?.checked().ok()?, entrants, tables))
}

async fn show_new(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let event = &events::event_alone(&desk.app, desk.as_official(Role::Organiser), id).await?;
    let (entrants, tables) = size(form).unwrap_or((USUAL_ENTRANTS, USUAL_TABLES));
    let presets = Preset::ALL.map(|preset| {
        let settings = preset.apply(Settings::default(), entrants);
        let phrases: Vec<_> = describe(&settings).iter().skip(1).map(Message::to_string).collect();
        (preset, phrases.join(" · "), outlook(&settings, entrants, tables))
    });
    let own_outlook = typed_outlook(form, entrants, tables);
    desk.show(form, &NewPage { desk, form, event, presets: presets.into(), own_outlook })
}

/// `form` is given the stored settings, and returns the form to show.
async fn show_settings(
    desk: &Desk,
    id: DivisionId,
    form: impl FnOnce(Form) -> Reply<Form>,
) -> Reply {
    let view = &division::view(&desk.app, desk.as_official(Role::Organiser), Subject::Division(id))
        .await?;
    let form = &form(filled(&view.name, &view.facts.settings).with("tables", USUAL_TABLES))?;
    let tables = size(form).map_or(USUAL_TABLES, |(_, tables)| tables);
    let outlook = Some(view.field_size())
        .filter(|&count| count >= 2)
        .and_then(|count| typed_outlook(form, count, tables));
    desk.show(form, &SettingsPage { desk, form, view, outlook })
}
