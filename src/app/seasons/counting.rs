//! Reading an event's places and roster for a season, from this database or from its file.

use std::sync::Arc;

use super::counted_event::{CountedEvent, Entered};
use crate::app::prelude::*;
use crate::app::{EntrantInput, PrivateDetails, PrivateList, awards};
use crate::archive::event_file::Roster;
use crate::archive::places::{DivisionPlaces, EventPlaces, Placed};
use crate::store::seasons::{self, KeptRoster, SeasonEvent};

pub(super) async fn counted_event(
    app: &App,
    db: &mut Connection,
    kept: &SeasonEvent,
) -> Result<Arc<CountedEvent>> {
    if let Some(same) = app.caches.counted_events.get(&kept.id, &kept.stamp) {
        return Ok(same);
    }
    let (mut places, roster, is_draft) = match kept.event {
        Some(id) => of_own(app, db, id).await?,
        None => {
            seasons::contents(db, kept.id).await.map(|(places, roster)| (places, roster, false))?
        }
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

async fn of_own(
    app: &App,
    db: &mut Connection,
    id: EventId,
) -> Result<(EventPlaces, KeptRoster, bool)> {
    let view = EventView::load(app, db, id).await?;
    let entries = || view.divisions.iter().flat_map(|division| &division.facts.entries);
    let places = EventPlaces {
        id,
        name: view.event.details.name.clone(),
        starts_on: view.event.details.starts_on,
        fingerprint: view.fingerprint.clone().ok_or(Error::NotFound)?,
        games: entries().count(),
        proved: entries().filter(|entry| entry.report.is_proven()).count(),
        divisions: view
            .divisions
            .iter()
            .map(|division| places_in(&division.clone().for_public()))
            .collect(),
    };
    let roster = KeptRoster { entrants: roster_of(db, &view).await?, ..KeptRoster::default() };
    Ok((places, roster, !view.event.published))
}

fn places_in(view: &DivisionView) -> DivisionPlaces {
    let placed = awards::list(view).iter().map(|award| Placed {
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
pub(in crate::app) async fn roster_of(db: &mut Connection, view: &EventView) -> Result<Roster> {
    let private_list = PrivateList::of_event(db, view.event.id).await?;
    let input = |division, id| for_roster(private_list.entrant_input(division, id));
    Ok(view.entrants().map(|(division, one)| (one.id, input(division, one.id))).collect())
}

pub(in crate::app) fn for_roster(mut input: EntrantInput) -> EntrantInput {
    let members = input.roster.iter_mut().map(|member| &mut member.private_details);
    for own in members.chain([&mut input.private_details]) {
        *own = PrivateDetails::new(own.born_on, own.gender, |_| None);
    }
    input.details.seed = None;
    input
}
