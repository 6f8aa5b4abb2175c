//! Events, and which event a thing belongs to.

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;

use super::branding::Branding;
use super::{Connection, Result, from_json, from_word};
use crate::tournament::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, ProtestId};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct EventDetails {
    pub name: String,
    pub venue: Option<String>,
    pub starts_on: Option<NaiveDate>,
    pub ends_on: Option<NaiveDate>,
    pub time_zone: Tz,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub id: EventId,
    pub published: bool,
    pub details: EventDetails,
    pub branding: Branding,
}

/// Something that lies within a division.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Division(DivisionId),
    Draw(DrawId),
    Entrant(EntrantId),
    Match(MatchId),
    Entry(EntryId),
    Protest(ProtestId),
}

macro_rules! subjects {
    ($($variant:ident($id:ty)),*) => {$(
        impl From<$id> for Subject {
            fn from(id: $id) -> Subject {
                Subject::$variant(id)
            }
        }
    )*};
}
subjects!(
    Division(DivisionId),
    Entrant(EntrantId),
    Match(MatchId),
    Entry(EntryId),
    Protest(ProtestId)
);

impl EventDetails {
    /// When its first day begins.
    pub fn starts_at(&self) -> Option<DateTime<Utc>> {
        // Where the clocks go forward at midnight, the day begins at one.
        let at = |hour| {
            self.starts_on?.and_hms_opt(hour, 0, 0)?.and_local_timezone(self.time_zone).earliest()
        };
        Some(at(0).or_else(|| at(1))?.to_utc())
    }
}

impl Subject {
    /// As a query takes it.
    pub(super) fn parts(self) -> (&'static str, i64) {
        match self {
            Subject::Division(id) => ("division", id.0),
            Subject::Draw(id) => ("draw", id.0),
            Subject::Entrant(id) => ("entrant", id.0),
            Subject::Match(id) => ("match", id.0),
            Subject::Entry(id) => ("entry", id.0),
            Subject::Protest(id) => ("protest", id.0),
        }
    }
}

pub async fn insert(db: &mut Connection, details: &EventDetails) -> Result<EventId> {
    let zone = details.time_zone.name();
    let insert = sqlx::query!(
        "INSERT INTO events (name, venue, starts_on, ends_on, time_zone) VALUES (?, ?, ?, ?, ?)",
        details.name,
        details.venue,
        details.starts_on,
        details.ends_on,
        zone
    );
    Ok(insert.execute(db).await?.last_insert_rowid().into())
}

pub async fn update(db: &mut Connection, id: EventId, details: &EventDetails) -> Result<()> {
    let zone = details.time_zone.name();
    execute!(
        db,
        "UPDATE events SET name = ?, venue = ?, starts_on = ?, ends_on = ?, time_zone = ? WHERE id = ?",
        details.name,
        details.venue,
        details.starts_on,
        details.ends_on,
        zone,
        id.0
    )
    .await
}

pub async fn set_published(db: &mut Connection, id: EventId, published: bool) -> Result<()> {
    execute!(db, "UPDATE events SET published = ? WHERE id = ?", published, id.0).await
}

pub async fn remove(db: &mut Connection, id: EventId, now: DateTime<Utc>) -> Result<()> {
    execute!(db, "UPDATE events SET removed_at = ? WHERE id = ?", now, id.0).await
}

pub async fn get(db: &mut Connection, id: EventId) -> Result<Option<Event>> {
    Ok(between(db, id.0, id.0).await?.pop())
}

/// Newest first.
pub async fn all(db: &mut Connection) -> Result<Vec<Event>> {
    between(db, i64::MIN, i64::MAX).await
}

async fn between(db: &mut Connection, first: i64, last: i64) -> Result<Vec<Event>> {
    sqlx::query!(
        r#"SELECT id, name, venue, starts_on AS "starts_on: NaiveDate", ends_on AS "ends_on: NaiveDate",
                  time_zone, look, published AS "published: bool"
           FROM events WHERE id BETWEEN ? AND ? AND removed_at IS NULL ORDER BY id DESC"#,
        first,
        last
    )
    .try_map(|row| {
        let details = EventDetails {
            name: row.name,
            venue: row.venue,
            starts_on: row.starts_on,
            ends_on: row.ends_on,
            time_zone: from_word(row.time_zone)?,
        };
        Ok(Event { id: row.id.into(), published: row.published, details, branding: from_json(&row.look)? })
    })
    .fetch_all(db)
    .await
}

/// The event and division of a subject, unless it or they have been removed.
pub async fn locate(
    db: &mut Connection,
    subject: Subject,
) -> Result<Option<(EventId, DivisionId)>> {
    let (kind, id) = subject.parts();
    let row = sqlx::query!(
        "SELECT d.event_id, d.id FROM divisions d JOIN events e ON e.id = d.event_id
         WHERE d.removed_at IS NULL AND e.removed_at IS NULL AND d.id = CASE ?1
             WHEN 'division' THEN ?2
             WHEN 'draw' THEN (SELECT division_id FROM draws WHERE id = ?2)
             WHEN 'entrant' THEN (SELECT division_id FROM entrants WHERE id = ?2 AND removed_at IS NULL)
             ELSE (SELECT w.division_id FROM matches m JOIN draws w ON w.id = m.draw_id
                   WHERE m.id = iif(?1 = 'match', ?2, (SELECT match_id FROM entries WHERE id =
                     iif(?1 = 'entry', ?2, (SELECT entry_id FROM protests WHERE id = ?2)))))
         END",
        kind,
        id
    );
    Ok(row.fetch_optional(db).await?.map(|row| (row.event_id.into(), row.id.into())))
}
