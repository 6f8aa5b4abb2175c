//! Seasons, and the events that they collect.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::archive::event_file::Roster;
use crate::archive::places::EventPlaces;
use crate::tournament::{DivisionId, EntrantId, EventId, SeasonEventId, SeasonId};

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub id: SeasonId,
    pub details: SeasonDetails,
    pub corrections: Corrections,
    pub stamp: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonDetails {
    pub name: String,
    /// What each place earns, from the first.
    pub points: Vec<u32>,
    /// How many of each one's events count, if not all.
    pub best: Option<u32>,
    pub published: bool,
}

/// One entrant of one of a season's events.
pub type ResultId = (SeasonEventId, EntrantId);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// The name that a division counts under, in place of its own. With none it is left out.
    pub divisions: Vec<(SeasonEventId, DivisionId, Option<String>)>,
    pub same: Vec<[ResultId; 2]>,
    /// Those that join nobody by their name.
    pub apart: BTreeSet<ResultId>,
    /// Pairs who look alike and are two people, so that nobody is asked again.
    pub different: BTreeSet<[ResultId; 2]>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SeasonEvent {
    pub id: SeasonEventId,
    pub origin: String,
    /// `None` if it came as a file.
    pub event: Option<EventId>,
    pub confirmed: Option<String>,
    pub school: Option<String>,
    /// It changes whenever its places or its people may have.
    pub stamp: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptRoster {
    pub entrants: Roster,
    /// They stay out when a longer file comes. Of a team, it is only its members who are erased.
    pub erased: BTreeSet<EntrantId>,
}

pub async fn insert(db: &mut Connection, details: &SeasonDetails) -> Result<SeasonId> {
    let details = to_json(details)?;
    let insert = sqlx::query!("INSERT INTO seasons (details) VALUES (?)", details);
    Ok(insert.execute(db).await?.last_insert_rowid().into())
}

pub async fn set_details(db: &mut Connection, id: SeasonId, details: &SeasonDetails) -> Result<()> {
    execute!(
        db,
        "UPDATE seasons SET details = ?, stamp = random() WHERE id = ?",
        to_json(details)?,
        id.0
    )
    .await
}

pub async fn set_corrections(db: &mut Connection, id: SeasonId, all: &Corrections) -> Result<()> {
    execute!(
        db,
        "UPDATE seasons SET corrections = ?, stamp = random() WHERE id = ?",
        to_json(all)?,
        id.0
    )
    .await
}

pub async fn remove(db: &mut Connection, id: SeasonId) -> Result<()> {
    execute!(db, "DELETE FROM seasons WHERE id = ?", id.0).await
}

/// That one or, with no id, all of them, newest first.
pub async fn find(db: &mut Connection, id: Option<SeasonId>) -> Result<Vec<Season>> {
    let id = id.map(|id| id.0);
    let query = sqlx::query!(
        r#"SELECT id AS "id!", details, corrections, stamp FROM seasons WHERE ?1 IS NULL OR id = ?1 ORDER BY id DESC"#,
        id
    );
    let all = query.fetch_all(db).await?.into_iter().map(|row| {
        Ok(Season {
            id: row.id.into(),
            details: from_json(&row.details)?,
            corrections: from_json(&row.corrections)?,
            stamp: row.stamp,
        })
    });
    all.collect()
}

/// In the order in which they were added, less any that have been removed from this database.
pub async fn events(db: &mut Connection, id: SeasonId) -> Result<Vec<SeasonEvent>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object('id', s.id, 'origin', origin, 'event', s.event_id, 'confirmed', confirmed, 'school', school,
               'stamp', concat(s.stamp,
                   (SELECT hash FROM log WHERE event_id = e.id ORDER BY number DESC LIMIT 1),
                   (SELECT group_concat(t.stamp) FROM divisions v JOIN stamps t ON t.division_id = v.id WHERE v.event_id = e.id))
           ) ORDER BY s.id) AS "json!: String"
           FROM season_events s LEFT JOIN events e ON e.id = s.event_id WHERE season_id = ? AND e.removed_at IS NULL"#,
        id.0
    )
    .await
}

pub async fn add_event(
    db: &mut Connection,
    id: SeasonId,
    origin: &str,
    event: EventId,
) -> Result<SeasonEventId> {
    let insert = sqlx::query!(
        "INSERT INTO season_events (season_id, origin, event_id) VALUES (?, ?, ?)",
        id.0,
        origin,
        event.0
    );
    Ok(insert.execute(db).await?.last_insert_rowid().into())
}

/// Adds it, or replaces the one with that origin.
pub async fn save_file(
    db: &mut Connection,
    (id, origin): (SeasonId, &str),
    places: &EventPlaces,
    roster: &KeptRoster,
    archive: &[u8],
) -> Result<SeasonEventId> {
    let (places, roster) = (to_json(places)?, to_json(roster)?);
    let saved = sqlx::query_scalar!(
        r#"INSERT INTO season_events (season_id, origin, places, roster, archive) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET event_id = NULL, places = excluded.places, roster = excluded.roster, archive = excluded.archive, stamp = random()
           RETURNING id AS "id!""#,
        id.0,
        origin,
        places,
        roster,
        archive
    );
    Ok(saved.fetch_one(db).await?.into())
}

pub async fn remove_event(db: &mut Connection, season: SeasonId, id: SeasonEventId) -> Result<()> {
    execute!(db, "DELETE FROM season_events WHERE season_id = ? AND id = ?", season.0, id.0).await
}

pub async fn confirm(db: &mut Connection, id: SeasonEventId, fingerprint: &str) -> Result<()> {
    execute!(
        db,
        "UPDATE season_events SET confirmed = ?, stamp = random() WHERE id = ?",
        fingerprint,
        id.0
    )
    .await
}

pub async fn set_school(
    db: &mut Connection,
    id: SeasonEventId,
    school: Option<&str>,
) -> Result<()> {
    execute!(db, "UPDATE season_events SET school = ?, stamp = random() WHERE id = ?", school, id.0)
        .await
}

/// Of one that came as a file.
pub async fn contents(db: &mut Connection, id: SeasonEventId) -> Result<(EventPlaces, KeptRoster)> {
    let row = sqlx::query!(
        r#"SELECT places AS "places!", roster AS "roster!" FROM season_events WHERE id = ?"#,
        id.0
    )
    .fetch_one(db)
    .await?;
    Ok((from_json(&row.places)?, from_json(&row.roster)?))
}

/// Gzipped.
pub async fn archive(db: &mut Connection, id: SeasonEventId) -> Result<Vec<u8>> {
    sqlx::query_scalar!(r#"SELECT archive AS "archive!" FROM season_events WHERE id = ?"#, id.0)
        .fetch_one(db)
        .await
}

/// Of every season.
pub async fn files(db: &mut Connection) -> Result<Vec<SeasonEventId>> {
    let query =
        sqlx::query_scalar!(r#"SELECT id AS "id!" FROM season_events WHERE event_id IS NULL"#);
    Ok(query.fetch_all(db).await?.into_iter().map(SeasonEventId).collect())
}

pub async fn set_roster(db: &mut Connection, id: SeasonEventId, roster: &KeptRoster) -> Result<()> {
    execute!(
        db,
        "UPDATE season_events SET roster = ?, stamp = random() WHERE id = ?",
        to_json(roster)?,
        id.0
    )
    .await
}
