//! A division's entrants: listing, registering and seeding them.

use std::collections::HashMap;

use super::prelude::*;
use super::{import, undo};
use crate::app::{Batch, BulkAction, Entrant, EntrantsView, PastedList, Registered, Registration};
use crate::people::{Breach, Identification, Way, category};
use crate::text::Message;
use crate::text::tournament::group_name;
use crate::tournament::progress::Seat;
use crate::tournament::{DivisionId, EntrantId, Format};
use crate::web::parts::entrant_input;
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

impl ListPage<'_> {
    /// How an entrant stands to the division's limits, if that needs saying: a style, and words.
    fn eligibility(&self, entrant: &Entrant) -> Option<(&'static str, &'static str)> {
        let settings = Some(&self.view.facts.settings)
            .filter(|settings| settings.limits.has_any() || entrant.excepted)?;
        let one = self.all.private_list.entrant_input(self.view, entrant.id);
        Some(
            match (
                one.breach(&settings.limits, settings.has_teams()),
                one.unchecked(&settings.limits, settings.has_teams()),
            ) {
                _ if entrant.excepted => ("plain", "Exception"),
                (Some(_), _) => ("bad", "Outside the limits"),
                _ if self.view.is_finished() => return None,
                (_, Some((_, Breach::Age))) => ("warn", "No birth date"),
                (_, Some((_, Breach::Gender))) => ("warn", "No gender given"),
                (None, None) => return None,
            },
        )
    }

    /// Whether only initials are shown, of them or of a member, or a team's name may show too much.
    fn is_in_doubt(&self, entrant: &Entrant) -> bool {
        let members = self.view.roster(entrant.id).map(|member| Some(member.id));
        let mut people = members
            .chain([None])
            .filter_map(|member| self.all.private_list.get(entrant.id, member));
        self.view.facts.settings.youth
            && (people.any(|one| one.public_name().is_in_doubt)
                || self.view.facts.settings.has_teams()
                    && self.all.private_list.get(entrant.id, None).is_some_and(|one| one.is_team)
                    && self
                        .all
                        .private_list
                        .entrant_input(self.view, entrant.id)
                        .may_name_a_child())
    }

    /// Whether they, or a member, are named in full here and only in short elsewhere.
    fn is_a_child_elsewhere(&self, entrant: &Entrant) -> bool {
        let mut players =
            self.view.roster(entrant.id).map(|member| member.player).chain([entrant.player]);
        players.any(|player| self.all.children.contains(&player))
    }

    fn has_delegations(&self) -> bool {
        self.view.entrants().any(|entrant| entrant.details.delegation.is_some())
    }

    /// Whether children seem to be named in full.
    fn shows_children(&self) -> bool {
        let (settings, today) = (&self.view.facts.settings, self.desk.app.today());
        let has_child = |entrant: &Entrant| {
            self.all.private_list.entrant_input(self.view, entrant.id).children(today) > 0
        };
        !settings.youth
            && (category::is_for_children(&self.view.name, &settings.limits)
                || self.view.entrants().any(has_child))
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

/// Returns what to say of it. One who is or may be registered is refused, and the form then asks.
pub async fn register_one(desk: &Desk, id: DivisionId, form: &Form) -> Result<String> {
    let entrant_input = entrant_input::read(form, desk.app.today())?;
    let registered =
        registration::register(&desk.app, &desk.actor, id, &entrant_input, &registration(form))
            .await?;
    let view =
        division::view(&desk.app, desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    let (Registered::New(entrant) | Registered::Already(entrant)) = registered;
    let state = match registered {
        Registered::New(_) => {
            let group = group_of(&view, entrant).map(|name| format!(", in {}", name.in_english()));
            format!("is registered{}", group.unwrap_or_default())
        }
        _ if view.facts.withdrawal(entrant).is_some() => {
            "has withdrawn. Reinstate them under Withdrawals".into()
        }
        _ if form.has("present") => "was registered already, and is checked in".into(),
        _ => "was registered already".into(),
    };
    Ok(format!("{} {state}.", view.entrant(entrant).label()))
}

pub async fn paste(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    match async {
        registration::register_list(&desk.app, &desk.actor, id, pasted_list(&form)?).await
    }
    .await
    {
        Ok(Some(listed)) => {
            let more = [import::skipped_lines(&listed.reading), comma_advice(&form)];
            let notice: Vec<_> = [import::notice(&listed, id)]
                .into_iter()
                .chain(more.into_iter().flatten())
                .collect();
            Ok(done(paths::ENTRANTS.at(id), notice.join(" ")))
        }
        Ok(None) => import::preview_pasted(&desk, id, pasted_list(&form)?).await,
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn seed(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let seeded = async {
        if form.has("by_rating") {
            let rated = registration::seed_by_rating(&desk.app, &desk.actor, id).await?;
            return Ok(format!("{rated} seeded by rating."));
        }
        let mut seeds = HashMap::new();
        for (entrant, field) in form.each("seed") {
            seeds.insert(entrant, form.number(field)?);
        }
        registration::seed(&desk.app, &desk.actor, id, &seeds).await?;
        Ok("The seeds are saved.".to_owned())
    };
    match seeded.await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(id), notice)),
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

/// Where the first stage has several, and is drawn.
fn group_of(view: &DivisionView, entrant: EntrantId) -> Option<Message> {
    let own =
        view.progress.matches.iter().find(|state| state.seats.contains(&Seat::Entrant(entrant)))?;
    own.drawn.group.filter(|_| view.facts.stage(1).groups > 1).map(group_name)
}

fn comma_advice(form: &Form) -> Option<String> {
    let mut lines = form.get("names").lines().filter(|line| !line.trim().is_empty());
    let were_kept =
        !form.has("comma") && lines.all(|line| line.contains(',') && !line.contains(['\t', ':']));
    were_kept.then(|| "The commas were kept in the names. If they start the delegation, press Undo and tick the box.".into())
}

pub fn pasted_list(form: &Form) -> Result<PastedList<'_>> {
    Ok(PastedList {
        text: form.get("names"),
        comma_separates: form.has("comma"),
        starts_with_headings: form.has("first_line").then(|| form.holds("first_line", "headings")),
        two_columns: form.field::<Option<_>>("two_columns")?,
    })
}

async fn show_list(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let all = &registration::entrants(&desk.app, &desk.actor, id).await?;
    let view = &all.division;
    let can_be_undone = |bulk_action: &BulkAction| {
        matches!(bulk_action, BulkAction::Registered(_) | BulkAction::Seeded(..))
            && !view.is_drawn()
    };
    let batch = undo::latest(desk, view, can_be_undone).await?;
    desk.show(form, &ListPage { desk, form, view, all, batch })
}

/// The answers that any desk form for an entrant can have.
pub fn registration(form: &Form) -> Registration {
    let identification = match form.get("namesake") {
        "" => None,
        "no" => Some(Identification::Same),
        _ => Some(Identification::Another),
    };
    Registration {
        way: Way::Desk,
        identification,
        exception: form.optional("exception"),
        present: form.has("present"),
        lateness: form.read().unwrap_or_default(),
        void_later: consent(form),
    }
}
