//! A division's entrants: registering, seeding, editing and removing them.

use std::collections::HashMap;

use super::prelude::*;
use crate::app::{Entrant, EntrantDetails, PastedList, Registered};
use crate::tournament::{DivisionId, EntrantId};

#[derive(Template)]
#[template(path = "desk/entrants.html")]
struct ListPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

#[derive(Template)]
#[template(path = "desk/entrant.html")]
struct EditPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    id: EntrantId,
}

impl ListPage<'_> {
    /// An entrant's seed field: its name, and what was typed there or else what is stored.
    fn seed_field(&self, entrant: &Entrant) -> (String, String) {
        let name = format!("seed-{}", entrant.id);
        let stored = entrant.details.seed.map(|seed| seed.to_string()).unwrap_or_default();
        let value = if self.form.has("seeding") { self.form.get(&name).to_owned() } else { stored };
        (name, value)
    }
}

pub async fn list(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show_list(&desk, id, &Form::default()).await
}

pub async fn register(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let registered = async {
        let details = read(&form)?;
        match desk.app.register(&desk.actor, id, &details).await? {
            Registered::New(_) => Ok(format!("{} is registered.", details.label())),
            Registered::Already(_) => {
                Err(Error::invalid("name", t("entrant-twin").with("name", details.label())))
            }
        }
    };
    match registered.await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(id) + "#name", notice)),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn paste(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    match desk.app.register_list(&desk.actor, id, pasted_list(&form)).await {
        Ok((added, 0)) => Ok(done(paths::ENTRANTS.at(id), format!("{added} registered."))),
        Ok((added, already)) => Ok(done(
            paths::ENTRANTS.at(id),
            format!("{added} registered; {already} already on the list."),
        )),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn seed(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let seeded = async {
        let mut seeds = HashMap::new();
        for (name, _) in form.fields() {
            if let Some(entrant) = name.strip_prefix("seed-").and_then(|id| id.parse().ok()) {
                seeds.insert(EntrantId(entrant), form.number(name)?);
            }
        }
        desk.app.seed(&desk.actor, id, &seeds).await
    };
    match seeded.await {
        Ok(()) => Ok(done(paths::ENTRANTS.at(id), "The seeds are saved.")),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn edit(desk: Desk, Id(id): Id<EntrantId>) -> Reply {
    show_edit(&desk, id, Ok).await
}

pub async fn save(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    match async { desk.app.edit_entrant(&desk.actor, id, &read(&form)?).await }.await {
        Ok(division) => Ok(done(paths::ENTRANTS.at(division), "Saved.")),
        Err(error) => show_edit(&desk, id, |_| form.refused(error)).await,
    }
}

pub async fn remove(Id(id): Id<EntrantId>, Posted(desk, _): Posted) -> Reply {
    match desk.app.remove_entrant(&desk.actor, id).await {
        Ok(division) => Ok(done(paths::ENTRANTS.at(division), "The entrant is removed.")),
        Err(error) => show_edit(&desk, id, |stored| stored.refused(error)).await,
    }
}

pub fn pasted_list(form: &Form) -> PastedList<'_> {
    PastedList { text: form.get("names"), comma_separates: form.has("comma") }
}

async fn show_list(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    desk.show(form, &ListPage { desk, form, view })
}

/// `form` is given the stored details, and returns the form to show.
async fn show_edit(desk: &Desk, id: EntrantId, form: impl FnOnce(Form) -> Reply<Form>) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Entrant(id)).await?;
    let EntrantDetails { name, delegation, seed } = view.entrant(id);
    let stored = Form::default().with("name", name).with_some("delegation", delegation.as_ref());
    let form = &form(stored.with_some("seed", *seed))?;
    desk.show(form, &EditPage { desk, form, view, id })
}

fn read(form: &Form) -> Result<EntrantDetails> {
    let name = form.get("name").to_owned();
    Ok(EntrantDetails { name, delegation: form.optional("delegation"), seed: form.number("seed")? })
}
