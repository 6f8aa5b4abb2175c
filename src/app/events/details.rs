//! Creating, editing, publishing and removing events.

use chrono_tz::{TZ_VARIANTS, Tz};

use crate::app::events::saving::{record_details, save_division, save_event};
use crate::app::prelude::*;
use crate::app::tables::calling::{take_back_unfit_calls, unfit_calls};
use crate::app::{Branding, Event, EventDetails};
use crate::store::{divisions, draws, events};

pub const DEFAULT_TIME_ZONE: Tz = Tz::Asia__Manila;

/// The zone with this IANA name, in any letter case; with no name, the default.
pub fn time_zone(name: Option<&str>) -> Result<Tz> {
    let Some(name) = name.map(str::trim) else { return Ok(DEFAULT_TIME_ZONE) };
    let found = TZ_VARIANTS.into_iter().find(|zone| zone.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::invalid("time_zone", t("form-time-zone").with("found", name)))
}

impl EventDetails {
    pub fn named(name: &str) -> EventDetails {
        let name = name.to_owned();
        EventDetails {
            name,
            venue: None,
            starts_on: None,
            ends_on: None,
            time_zone: DEFAULT_TIME_ZONE,
        }
    }

    pub fn checked(self) -> Result<EventDetails> {
        let mut faults = Faults::default();
        let name = faults.check(input::name("name", &self.name))?;
        let venue = faults.check(input::optional_name("venue", self.venue.as_deref()))?;
        let ends = self.ends_on.is_some();
        faults.add_if(ends && self.starts_on.is_none(), "starts_on", t("event-no-start"));
        faults.add_if(ends && self.ends_on < self.starts_on, "ends_on", t("event-ends-early"));
        faults.finish().map(|()| EventDetails { name, venue, ..self })
    }
}

pub async fn create_event(actor: &Actor, details: EventDetails, published: bool) -> Result<Event> {
    let (change, event) = begin_event(actor, details, published).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(event)
}

pub(in crate::app) async fn begin_event(
    actor: &Actor,
    details: EventDetails,
    published: bool,
) -> Result<(Change, Event)> {
    actor.require_administrator()?;
    let details = details.checked()?;
    let mut db = actor.app.store.write().await?;
    let id = events::insert(&mut db, &details).await?;
    let mut change = Change::new(db, actor, id);
    record_details(&mut change, &details).await?;
    if published {
        change.record(Fact::Published(true)).await?;
    }
    Ok((change, Event { id, published, details, branding: Branding::default() }))
}

pub async fn edit_event(actor: &Actor, id: EventId, details: EventDetails) -> Result<()> {
    let (mut change, event) = actor.change_event(Role::Organiser, id).await?;
    let details = details.checked()?;
    let unfit = unfit_calls(&mut change).await?;
    save_event(&mut change, &event, &details).await?;
    take_back_unfit_calls(&mut change, &unfit).await?;
    // A quick bracket's division is renamed with its event.
    if let [(division, name)] = &divisions::of_event(&mut change.db, id).await?[..]
        && *name == event.details.name
        && *name != details.name
    {
        let view = change.division(*division).await?;
        save_division(&mut change, Some(&view), &details.name, view.facts.settings.clone()).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}

pub async fn publish_event(actor: &Actor, id: EventId, published: bool) -> Result<Event> {
    let (mut change, event) = actor.change_event(Role::Organiser, id).await?;
    if published != event.published {
        change.record(Fact::Published(published)).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(Event { published, ..event })
}

/// Removes an event in which nothing is drawn.
pub async fn remove_event(actor: &Actor, id: EventId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, id).await?;
    for (division, name) in divisions::of_event(&mut change.db, id).await? {
        if !draws::standing(&mut change.db, division).await?.is_empty() {
            return Err(Error::Conflict(t("event-is-drawn").with("division", name)));
        }
    }
    change.record(Fact::EventRemoved).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}
