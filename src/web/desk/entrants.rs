//! A division's entrants: listing, registering and seeding them.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::list_fields::TypedList;
use super::prelude::*;
use super::{import, undo};
use crate::app::{Batch, BulkAction, EntrantsView, Registered, Registration};
use crate::people::{Breach, Identification, Way, category};
use crate::text::tournament::group_name;
use crate::tournament::Format;
use crate::tournament::progress::Seat;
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
    /// Those who have a result.
    begun: HashSet<EntrantId>,
}

impl ListPage<'_> {
    /// How an entrant stands to the division's limits, if that needs saying: a style, and words.
    fn eligibility(&self, entrant: &Entrant) -> Option<(&'static str, Message)> {
        let settings = &self.view.facts.settings;
        if entrant.excepted {
            return Some(("plain", t("exception")));
        }
        if !settings.limits.has_any() {
            return None;
        }
        let one = self.all.private_list.entrant_input(self.view, entrant.id);
        if one.breach(&settings.limits, settings.has_teams()).is_some() {
            return Some(("bad", t("outside-limits")));
        }
        if self.view.is_finished() {
            return None;
        }
        match one.unchecked(&settings.limits, settings.has_teams())? {
            (_, Breach::Age) => Some(("warn", t("no-birth-date"))),
            (_, Breach::Gender) => Some(("warn", t("no-gender"))),
        }
    }

    /// Whether only initials are shown, of them or of a member, or a team's name may show too much.
    fn is_in_doubt(&self, entrant: &Entrant) -> bool {
        let settings = &self.view.facts.settings;
        let list = &self.all.private_list;
        let members = self.view.entrants.roster(entrant.id).map(|member| Some(member.id));
        let mut people = members.chain([None]).filter_map(|member| list.get(entrant.id, member));
        let team_may_name_a_child = || {
            settings.has_teams()
                && list.get(entrant.id, None).is_some_and(|one| one.is_team)
                && list.entrant_input(self.view, entrant.id).may_name_a_child()
        };
        settings.youth
            && (people.any(|one| one.public_name().is_in_doubt) || team_may_name_a_child())
    }

    /// Whether they, or a member, are named in full here and only in short elsewhere.
    fn is_a_child_elsewhere(&self, entrant: &Entrant) -> bool {
        let members = self.view.entrants.roster(entrant.id).map(|member| member.player);
        members.chain([entrant.player]).any(|player| self.all.children.contains(&player))
    }

    fn has_seeds(&self) -> bool {
        self.view.entrants.iter().any(|entrant| entrant.details.seed.is_some())
    }

    fn can_be_replaced(&self, entrant: &Entrant) -> bool {
        !self.begun.contains(&entrant.id)
            && self.view.facts.current_stage() <= 1
            && !self.view.facts.closed
    }

    fn can_move(&self, entrant: &Entrant) -> bool {
        !self.view.is_whole_event() && !self.begun.contains(&entrant.id)
    }

    /// Whether children seem to be named in full.
    fn shows_children(&self) -> bool {
        let (settings, today) = (&self.view.facts.settings, self.desk.actor.app.today());
        let has_child = |entrant: &Entrant| {
            self.all.private_list.entrant_input(self.view, entrant.id).children(today) > 0
        };
        !settings.youth
            && (category::is_for_children(&self.view.name, &settings.limits)
                || self.view.entrants.iter().any(has_child))
    }

    /// An entrant's seed field: its name, and what was typed there or else what is stored.
    fn seed_field(&self, entrant: &Entrant, is_typed: bool) -> (String, String) {
        let name = format!("seed-{}", entrant.id);
        let stored = entrant.details.seed.map(|seed| seed.to_string()).unwrap_or_default();
        let value = if is_typed { self.form.get(&name).to_owned() } else { stored };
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
pub async fn register_one(desk: &Desk, id: DivisionId, form: &Form) -> Result<Message> {
    let entrant_input = entrant_input::read(form, desk.actor.app.today())?;
    let answers = registration(form);
    let registered = registration::register(&desk.actor, id, &entrant_input, &answers).await?;
    let view = desk.division(Role::Organiser, id).await?;
    let (Registered::New(entrant) | Registered::Already(entrant)) = registered;
    let words = match registered {
        Registered::New(_) => group_of(&view, entrant)
            .map_or(t("done-entrant"), |group| t("done-entrant-in").nest("group", group)),
        Registered::Already(_) if view.facts.withdrawal(entrant).is_some() => {
            t("entrant-had-withdrawn")
        }
        Registered::Already(_) if answers.present => t("entrant-already-checked-in"),
        Registered::Already(_) => t("entrant-already"),
    };
    Ok(words.with("name", view.entrants.get(entrant).label()))
}

pub async fn paste(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let typed: TypedList = form.read()?;
    let saved = async { registration::register_list(&desk.actor, id, typed.pasted()?).await };
    match saved.await {
        Ok(Some(listed)) => {
            let mut notice = import::notice(&listed, id);
            notice.extend(import::skipped_lines([&listed.reading]));
            notice.extend(comma_advice(&typed));
            Ok(done(paths::ENTRANTS.at(id), notice))
        }
        Ok(None) => import::preview_pasted(&desk, id, typed.pasted()?).await,
        Err(error) => show_list(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Seeding {
    by_rating: bool,
    seed: BTreeMap<EntrantId, Lazy<u32>>,
}

pub async fn seed(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let seeded = async {
        if form.read::<Seeding>()?.by_rating {
            let rated = registration::seed_by_rating(&desk.actor, id).await?;
            return Ok(t("done-seeded").count(rated));
        }
        let seeds: HashMap<_, _> = form.read_all(|form| {
            let read = |(entrant, seed): (_, Lazy<u32>)| {
                Ok((entrant, registration::checked_seed(seed.name(), seed.optional()?)?))
            };
            form.read::<Seeding>()?.seed.into_iter().map(read).collect()
        })?;
        registration::seed(&desk.actor, id, &seeds).await?;
        Ok(t("done-seeds"))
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

fn comma_advice(typed: &TypedList) -> Option<Message> {
    let mut lines = typed.names.lines().filter(|line| !line.trim().is_empty());
    let were_kept =
        !typed.comma && lines.all(|line| line.contains(',') && !line.contains(['\t', ':']));
    were_kept.then(|| t("list-commas-kept"))
}

async fn show_list(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let all = &registration::entrants(&desk.actor, id).await?;
    let view = &all.division;
    let can_be_undone = |bulk_action: &BulkAction| {
        matches!(bulk_action, BulkAction::Registered(_) | BulkAction::Seeded(..))
            && !view.is_drawn()
            || matches!(bulk_action, BulkAction::Withdrawn(..))
                && !view.facts.withdrawals.is_empty()
    };
    let batch = undo::latest(desk, view, can_be_undone).await?;
    let begun = view.facts.entries.iter().flat_map(|entry| entry.seats).collect();
    desk.show(form, &ListPage { desk, form, view, all, batch, begun })
}

/// The answers that any desk form for an entrant can have.
#[derive(Default, Deserialize)]
struct Answers {
    namesake: Option<Namesake>,
    exception: Option<String>,
    present: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Namesake {
    No,
    #[serde(other)]
    Yes,
}

pub fn registration(form: &Form) -> Registration {
    let Answers { namesake, exception, present } = form.read_or_default();
    Registration {
        way: Way::Desk,
        identification: namesake.map(|answer| match answer {
            Namesake::No => Identification::Same,
            Namesake::Yes => Identification::Another,
        }),
        exception,
        present,
        lateness: form.read_or_default(),
        void_later: consent(form),
    }
}
