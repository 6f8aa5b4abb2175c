//! Editing or removing a division.

use super::prelude::*;
use super::rule_sets;
use super::settings_form::{
    field, filled, read, typed_outlook, with_rule_set, with_youth_suggested,
};
use crate::people::Way;
use crate::text::word::word;
use crate::tournament::{Settings, TieBreak};

#[derive(Template)]
#[template(path = "desk/division_settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    /// For the entrants registered, once there are two.
    outlook: Option<Message>,
}

pub async fn edit(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show_settings(&desk, id, Ok).await
}

/// The name, the button that was pressed, and the answers to warnings.
#[derive(Deserialize)]
struct Saving {
    name: String,
    estimate: bool,
    in_full: bool,
    new_medals: bool,
}

pub async fn save(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let form = with_rule_set(with_youth_suggested(form));
    let Saving { name, estimate, in_full, new_medals } = form.read()?;
    if estimate {
        return show_settings(&desk, id, |_| Ok(form)).await;
    }
    let saved = async {
        let view = desk.division(Role::Organiser, id).await?;
        events::require_free_name(&desk.actor, view.event.id, Some(id), &name).await?;
        let settings = form.read_all(|form| {
            let settings = read(form)?;
            events::check_division(&form.read::<Saving>()?.name, &settings).map(|()| settings)
        })?;
        if view.facts.settings.youth && !settings.youth && !in_full {
            return Err(Error::invalid("in_full", t("youth-off")));
        }
        if let Some(warning) = events::medals_changed_by(&view, &settings).filter(|_| !new_medals) {
            return Err(Error::invalid("new_medals", warning));
        }
        events::edit_division(&desk.actor, id, &name, settings, Way::Desk).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DIVISION_SETTINGS.at(id), t("saved"))),
        Err(error) => show_settings(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<DivisionId>, Posted(desk, _): Posted) -> Reply {
    match events::remove_division(&desk.actor, id).await {
        Ok(event) => Ok(done(paths::DESK_EVENT.at(event), t("done-division-removed"))),
        Err(error) => show_settings(&desk, id, |stored| stored.refused(error)).await,
    }
}

/// `form` is given the stored settings, and returns the form to show.
async fn show_settings(
    desk: &Desk,
    id: DivisionId,
    form: impl FnOnce(Form) -> Reply<Form>,
) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let form = &form(filled(&view.name, &view.facts.settings))?;
    let hall = desk.hall(Role::Organiser, view.event.id).await?;
    let tables = Some(hall.table_settings.tables as usize).filter(|&tables| tables > 0);
    let outlook = Some(view.field_size())
        .filter(|&count| count >= 2)
        .and_then(|count| typed_outlook(form, count, tables));
    desk.show(form, &SettingsPage { desk, form, view, outlook })
}
