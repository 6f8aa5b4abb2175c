//! One event as a season counts it, whether it is this database's or came as a file.

use std::collections::HashMap;
use std::sync::Arc;

use crate::app::prelude::*;
use crate::app::{EntrantDetails, EntrantInput, Person, PrivateList, awards};
use crate::archive::places::{DivisionPlaces, EventPlaces, Placed};
use crate::people::{Identity, Naming, delegation, unnumbered};
use crate::store::seasons::{self, KeptRoster, SeasonEvent};
use crate::tournament::SeasonEventId;

#[derive(Debug, PartialEq)]
pub struct CountedEvent {
    pub id: SeasonEventId,
    pub origin: String,
    /// Whether it is this database's own.
    pub is_own: bool,
    pub is_draft: bool,
    /// False of a public archive.
    pub has_roster: bool,
    /// The fingerprint from its signed report, once that has been checked.
    pub confirmed: Option<String>,
    /// Whom all its entrants stand for, if the organiser has said.
    pub school: Option<String>,
    pub places: EventPlaces,
    /// For each division, in the order of its places.
    pub(in crate::app) people: Vec<Vec<Entered>>,
}

/// One who has a place, with what is private.
#[derive(Debug, PartialEq)]
pub(in crate::app) struct Entered {
    pub input: EntrantInput,
    pub identity: Identity,
    pub name_key: String,
    pub delegation_key: Option<String>,
    /// Whether only a child's short name is known.
    pub is_short: bool,
    pub is_erased: bool,
}

impl CountedEvent {
    /// Whether its signed report vouches for the whole of its log.
    pub fn is_signed(&self) -> bool {
        self.confirmed == Some(self.places.fingerprint.to_string())
    }

    pub fn is_finished(&self) -> bool {
        !self.places.divisions.iter().any(DivisionPlaces::is_unfinished)
    }

    /// As in a school's own contest.
    pub fn names_no_school(&self) -> bool {
        let mut placed =
            self.places.divisions.iter().flat_map(|division| &division.placed).peekable();
        placed.peek().is_some() && placed.all(|one| one.delegation.is_none())
    }

    pub(in crate::app) async fn get(
        app: &App,
        db: &mut Connection,
        kept: &SeasonEvent,
    ) -> Result<Arc<CountedEvent>> {
        if let Some(same) = app.caches.counted_events.get(&kept.id, &kept.stamp) {
            return Ok(same);
        }
        let (mut places, roster, is_draft) = match kept.event {
            Some(id) => of_own(app, db, id).await?,
            None => seasons::contents(db, kept.id)
                .await
                .map(|(places, roster)| (places, roster, false))?,
        };
        for one in places.divisions.iter_mut().flat_map(|division| &mut division.placed) {
            one.delegation = kept.school.clone().or(one.delegation.take());
        }
        let of_division = |division: &DivisionPlaces| {
            division.placed.iter().map(|one| Entered::new(division, one, &roster)).collect()
        };
        let counted = CountedEvent {
            id: kept.id,
            origin: kept.origin.clone(),
            is_own: kept.event.is_some(),
            is_draft,
            has_roster: !roster.entrants.is_empty(),
            confirmed: kept.confirmed.clone(),
            school: kept.school.clone(),
            people: places.divisions.iter().map(of_division).collect(),
            places,
        };
        Ok(app.caches.counted_events.put(kept.id, kept.stamp.clone(), counted))
    }
}

impl Entered {
    /// The audit covers the archive, so its names and delegations outrank the roster's.
    fn new(division: &DivisionPlaces, placed: &Placed, roster: &KeptRoster) -> Entered {
        let short = |name: &str| Naming {
            public_name: division.youth.then(|| unnumbered(name).into()),
            parts: None,
        };
        let listed = roster.entrants.get(&placed.entrant);
        let is_erased = roster.erased.contains(&placed.entrant) && !division.has_teams;
        let mut input = listed.cloned().unwrap_or_else(|| EntrantInput {
            naming: short(&placed.name),
            roster: placed
                .members
                .iter()
                .map(|name| Person { name: name.clone(), naming: short(name), ..Person::default() })
                .collect(),
            ..EntrantInput::default()
        });
        let name = match listed.filter(|_| division.youth) {
            _ if is_erased => t("anonymous").with("number", placed.entrant).in_english(),
            Some(listed) => unnumbered(&listed.details.name).to_owned(),
            None => unnumbered(&placed.name).to_owned(),
        };
        input.details = EntrantDetails { name, delegation: placed.delegation.clone(), seed: None };
        let identity = input.identity();
        Entered {
            name_key: identity.name.key(),
            delegation_key: sent_by(division, placed).and_then(delegation::key),
            is_short: division.youth && listed.is_none(),
            identity,
            input,
            is_erased,
        }
    }
}

/// A team without a delegation is its own.
pub(in crate::app) fn sent_by<'a>(
    division: &DivisionPlaces,
    placed: &'a Placed,
) -> Option<&'a str> {
    placed.delegation.as_deref().or(division.has_teams.then_some(&placed.name))
}

async fn of_own(
    app: &App,
    db: &mut Connection,
    id: EventId,
) -> Result<(EventPlaces, KeptRoster, bool)> {
    let view = EventView::load(app, db, id).await?;
    let private_list = PrivateList::of_event(db, id).await?;
    let entries = || view.divisions.iter().flat_map(|division| &division.facts.entries);
    let places = EventPlaces {
        id,
        name: view.event.details.name.clone(),
        starts_on: view.event.details.starts_on,
        fingerprint: view.fingerprint.clone().ok_or(crate::app::Error::NotFound)?,
        games: entries().count(),
        proved: entries().filter(|entry| entry.report.is_proven()).count(),
        divisions: view
            .divisions
            .iter()
            .map(|division| places_in(&division.clone().for_public()))
            .collect(),
    };
    let roster = KeptRoster {
        entrants: roster_of(&view, &private_list).into_iter().collect(),
        ..KeptRoster::default()
    };
    Ok((places, roster, !view.event.published))
}

fn places_in(view: &DivisionView) -> DivisionPlaces {
    let placed = awards::list(view).into_iter().map(|award| Placed {
        entrant: award.entrant,
        name: view.entrants.get(award.entrant).name.clone(),
        delegation: view.entrants.get(award.entrant).delegation.clone(),
        members: view.entrants.roster(award.entrant).map(|member| member.name.clone()).collect(),
        place: award.place,
        provisional: award.provisional,
    });
    let settings = &view.facts.settings;
    DivisionPlaces {
        id: view.id,
        name: view.name.clone(),
        youth: settings.youth,
        has_teams: settings.has_teams(),
        entrants: view.entrants.iter().count(),
        placed: placed.collect(),
    }
}

/// Everyone who is registered, with no contacts.
pub(in crate::app) fn roster_of(
    view: &EventView,
    private_list: &PrivateList,
) -> HashMap<EntrantId, EntrantInput> {
    let input = |division, id| for_roster(private_list.entrant_input(division, id));
    view.entrants().map(|(division, one)| (one.id, input(division, one.id))).collect()
}

pub(in crate::app) fn for_roster(mut input: EntrantInput) -> EntrantInput {
    let members = input.roster.iter_mut().map(|member| &mut member.private_details);
    for own in members.chain([&mut input.private_details]) {
        *own = crate::app::PrivateDetails::new(own.born_on, own.gender, |_| None);
    }
    input.details.seed = None;
    input
}
