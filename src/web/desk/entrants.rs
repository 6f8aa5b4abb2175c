//! A division's entrants: registering, seeding, editing and removing them.

use std::collections::HashMap;

use super::prelude::*;
use crate::app::{Entrant, EntrantDetails, PastedList, Registered, Registration};
use crate::tournament::draw::amend::Lateness;
use crate::tournament::{DivisionId, EntrantId, Format};
use crate::web::scorer::voiding::{ask_consent, consent};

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
        let registration = read(&form)?;
        let details = &registration.details;
        match desk.app.register(&desk.actor, id, &registration).await? {
            Registered::New(_) => Ok(format!("{} is registered.", details.label())),
            Registered::Already(_) => {
                Err(Error::invalid("name", t("entrant-twin").with("name", details.label())))
            }
        }
    };
    match registered.await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(id) + "#name", notice)),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::ENTRANTS.at(id), paths::ENTRANTS.at(id))
        }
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
        for (entrant, field) in form.each("seed") {
            seeds.insert(entrant, form.number(field)?);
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
    let roster: Vec<_> = view.roster(id).map(|member| member.name.as_str()).collect();
    let form = &form(stored.with_some("seed", *seed).with("members", roster.join("\n")))?;
    desk.show(form, &EditPage { desk, form, view, id })
}

fn read(form: &Form) -> Result<Registration> {
    let name = form.get("name").to_owned();
    Ok(Registration {
        details: EntrantDetails {
            name,
            delegation: form.optional("delegation"),
            seed: form.number("seed")?,
        },
        roster: form
            .has("is_team")
            .then(|| form.get("members").lines().map(String::from).collect()),
        lateness: Lateness { half_byes: form.has("half_byes"), play_bye: form.has("play_bye") },
        void_later: consent(form),
    })
}
