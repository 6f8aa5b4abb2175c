//! Making and editing a season, and adding this database's own events to it.

use crate::app::prelude::*;
use crate::app::seasons::season_view::find;
use crate::app::{Revisions, SeasonDetails};
use crate::archive::places::origin;
use crate::store::{Transaction, events, log, seasons};
use crate::tournament::season::{MAX_PLACES, MAX_POINTS};
use crate::tournament::{SeasonEventId, SeasonId};

pub const MAX_EVENTS: usize = 2_000;

impl SeasonDetails {
    pub fn checked(self) -> Result<SeasonDetails> {
        let mut faults = Faults::default();
        let name = faults.check(input::name("name", &self.name))?;
        let fit = (1..=MAX_PLACES).contains(&self.points.len())
            && self.points.iter().all(|&one| one <= MAX_POINTS);
        faults.add_if(
            !fit,
            "points",
            t("season-points-range").with("places", MAX_PLACES).with("limit", MAX_POINTS),
        );
        faults.add_if(self.best == Some(0), "best", t("settings-range").with("limit", MAX_EVENTS));
        faults.finish().map(|()| SeasonDetails { name, ..self })
    }
}

pub async fn create(actor: &Actor, details: SeasonDetails) -> Result<SeasonId> {
    actor.require_administrator()?;
    let (details, mut db) = (details.checked()?, actor.app.store.write().await?);
    let id = seasons::insert(&mut db, &details).await?;
    actor.app.commit(db, Revisions::raise_beyond_events).await.map(|()| id)
}

pub async fn edit(actor: &Actor, id: SeasonId, details: SeasonDetails) -> Result<()> {
    let mut db = begin(actor, id).await?;
    seasons::set_details(&mut db, id, &details.checked()?).await?;
    // Qualifiers' pages link to it only while it is published.
    actor.app.commit(db, Revisions::raise_everywhere).await
}

/// Its files go with it. Those who qualified from it stay registered, with their notes.
pub async fn remove(actor: &Actor, id: SeasonId) -> Result<()> {
    let mut db = begin(actor, id).await?;
    seasons::remove(&mut db, id).await?;
    actor.app.commit(db, Revisions::raise_everywhere).await
}

/// Also returns whether it is new to the season.
pub async fn add_event(
    actor: &Actor,
    id: SeasonId,
    event: EventId,
) -> Result<(SeasonEventId, bool)> {
    let mut db = begin(actor, id).await?;
    events::get(&mut db, event).await?.ok_or(Error::invalid("event", t("season-no-event")))?;
    let origin = origin(&log::first(&mut db, event).await?);
    let all = seasons::events(&mut db, id).await?;
    match all.iter().find(|known| known.origin == origin) {
        Some(known) if known.event.is_some() => return Ok((known.id, false)),
        Some(_) => return Err(Error::Conflict(t("season-has-as-file"))),
        None => require_room(all.len())?,
    }
    let added = seasons::add_event(&mut db, id, &origin, event).await?;
    actor.app.commit(db, Revisions::raise_everywhere).await.map(|()| (added, true))
}

pub async fn remove_event(actor: &Actor, id: SeasonId, event: SeasonEventId) -> Result<()> {
    let mut db = begin(actor, id).await?;
    seasons::remove_event(&mut db, id, event).await?;
    actor.app.commit(db, Revisions::raise_everywhere).await
}

pub(in crate::app) async fn begin(actor: &Actor, id: SeasonId) -> Result<Transaction> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    find(&mut db, id).await.map(|_| db)
}

pub(in crate::app) fn require_room(events: usize) -> Result<()> {
    if events < MAX_EVENTS {
        Ok(())
    } else {
        Err(Error::Conflict(t("season-full").with("limit", MAX_EVENTS)))
    }
}
