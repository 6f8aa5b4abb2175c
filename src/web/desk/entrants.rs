//! A division's entrants: registering, seeding, editing and removing them.

use std::collections::HashMap;

use super::prelude::*;
use super::undo;
use crate::app::views::EntrantsView;
use crate::app::{Batch, Deed, Entrant, PastedList, Registered, Registration};
use crate::text::Message;
use crate::text::tournament::group_name;
use crate::tournament::draw::amend::Lateness;
use crate::tournament::limits::Breach;
use crate::tournament::progress::Seat;
use crate::tournament::{DivisionId, EntrantId, Format};
use crate::web::parts::newcomer;
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/entrants.html")]
struct ListPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    all: &'a EntrantsView,
    batch: Option<Batch>,
}

#[derive(Template)]
#[template(path = "desk/entrant.html")]
struct EditPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    id: EntrantId,
    /// The reason for the exception that they have.
    exception: Option<String>,
}

impl ListPage<'_> {
    /// How an entrant stands to the division's limits, if that needs saying: a style, and words.
    fn eligibility(&self, entrant: &Entrant) -> Option<(&'static str, &'static str)> {
        let settings =
            Some(&self.view.facts.settings).filter(|settings| settings.limits.has_any())?;
        let one = self.all.dossier.newcomer(self.view, entrant.id);
        Some(match (one.breach(settings), one.unchecked(settings)) {
            _ if entrant.excepted => ("plain", "Exception"),
            (Some(_), _) => ("bad", "Outside the limits"),
            _ if self.view.is_finished() => return None,
            (_, Some((_, Breach::Age))) => ("warn", "No birth date"),
            (_, Some((_, Breach::Gender))) => ("warn", "No gender given"),
            (None, None) => return None,
        })
    }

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
    match register_one(&desk, id, &form).await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(id) + "#name", notice)),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::ENTRANTS.at(id), paths::ENTRANTS.at(id))
        }
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

/// Returns what to say of it. A twin is refused, and the form then offers to register a namesake.
pub async fn register_one(desk: &Desk, id: DivisionId, form: &Form) -> Result<String> {
    let registration = read(desk, form)?;
    let label = registration.newcomer.details.label();
    match desk.app.register(&desk.actor, id, &registration).await? {
        Registered::New(entrant) => {
            let view =
                desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
            let group = group_of(&view, entrant).map(|name| format!(", in {}", name.in_english()));
            Ok(format!("{label} is registered{}.", group.unwrap_or_default()))
        }
        Registered::Already(_) => {
            Err(Error::invalid("namesake", t("entrant-known").with("name", label)))
        }
    }
}

pub async fn paste(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    match desk.app.register_list(&desk.actor, id, pasted_list(&form)).await {
        Ok((added, 0)) => {
            Ok(done(paths::ENTRANTS.at(id), format!("{added} registered.{}", comma_advice(&form))))
        }
        Ok((added, already)) => Ok(done(
            paths::ENTRANTS.at(id),
            format!("{added} registered; {already} already on the list."),
        )),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn seed(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let seeded = async {
        if form.has("by_rating") {
            let rated = desk.app.seed_by_rating(&desk.actor, id).await?;
            return Ok(format!("{rated} seeded by rating."));
        }
        let mut seeds = HashMap::new();
        for (entrant, field) in form.each("seed") {
            seeds.insert(entrant, form.number(field)?);
        }
        desk.app.seed(&desk.actor, id, &seeds).await?;
        Ok("The seeds are saved.".to_owned())
    };
    match seeded.await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(id), notice)),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn edit(desk: Desk, Id(id): Id<EntrantId>) -> Reply {
    show_edit(&desk, id, Ok).await
}

pub async fn save(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    match async { desk.app.edit_entrant(&desk.actor, id, &read(&desk, &form)?).await }.await {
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

/// Where the first stage has several, and is drawn.
fn group_of(view: &DivisionView, entrant: EntrantId) -> Option<Message> {
    let own =
        view.progress.matches.iter().find(|state| state.seats.contains(&Seat::Entrant(entrant)))?;
    own.drawn.group.filter(|_| view.facts.stage(1).groups > 1).map(group_name)
}

fn comma_advice(form: &Form) -> &'static str {
    let mut lines = form.get("names").lines().filter(|line| !line.trim().is_empty());
    match !form.has("comma") && lines.all(|line| line.contains(',') && !line.contains(['\t', ':']))
    {
        true => {
            " The commas were kept in the names. If they start the delegation, press Undo and tick the box."
        }
        false => "",
    }
}

pub fn pasted_list(form: &Form) -> PastedList<'_> {
    PastedList { text: form.get("names"), comma_separates: form.has("comma") }
}

async fn show_list(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let all = &desk.app.entrants(&desk.actor, id).await?;
    let view = &all.division;
    let can_be_undone =
        |deed: &Deed| matches!(deed, Deed::Registered(_) | Deed::Seeded(..)) && !view.is_drawn();
    let batch = undo::latest(desk, view, can_be_undone).await?;
    desk.show(form, &ListPage { desk, form, view, all, batch })
}

/// `form` is given the stored details, and returns the form to show.
async fn show_edit(desk: &Desk, id: EntrantId, form: impl FnOnce(Form) -> Reply<Form>) -> Reply {
    let (view, stored, exception) = desk.app.entrant(&desk.actor, id).await?;
    let form = &form(newcomer::filled(&stored))?;
    desk.show(form, &EditPage { desk, form, view: &view, id, exception })
}

fn read(desk: &Desk, form: &Form) -> Result<Registration> {
    Ok(Registration {
        newcomer: newcomer::read(form, desk.app.today())?,
        keeps_roster: !form.has("is_team"),
        keeps_particulars: false,
        is_namesake: form.has("namesake"),
        is_wary: true,
        exception: form.optional("exception"),
        present: form.has("present"),
        lateness: Lateness { half_byes: form.has("half_byes"), play_bye: form.has("play_bye") },
        void_later: consent(form),
    })
}
