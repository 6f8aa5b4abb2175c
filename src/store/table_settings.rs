//! How an event uses its tables, when its rounds start, and whether phones may connect.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::{Connection, Result, events, from_word, to_json};
use crate::tournament::schedule::RoundKey;
use crate::tournament::{DivisionId, EventId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct TableSettings {
    pub tables: u32,
    /// Whether matches are called as soon as a table is free.
    pub automatic: bool,
    pub no_show_minutes: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundTime {
    pub starts_at: Option<DateTime<Utc>>,
    pub minutes: Option<u32>,
}

pub type RoundTimes = BTreeMap<RoundKey, RoundTime>;

pub async fn get(db: &mut Connection, event: EventId) -> Result<TableSettings> {
    let stored = sqlx::query_as!(
        TableSettings,
        r#"SELECT tables AS "tables: u32", automatic AS "automatic: bool", no_show_minutes AS "no_show_minutes: u32"
           FROM floors WHERE event_id = ?"#,
        event.0
    );
    let unset = TableSettings { tables: 0, automatic: true, no_show_minutes: 5 };
    Ok(stored.fetch_optional(db).await?.unwrap_or(unset))
}

/// False too if the event has been removed.
pub async fn has_tables(db: &mut Connection, event: EventId) -> Result<bool> {
    let query = sqlx::query!(
        "SELECT f.tables FROM floors f JOIN events e ON e.id = f.event_id WHERE e.id = ? AND e.removed_at IS NULL",
        event.0
    );
    Ok(query.fetch_optional(db).await?.is_some_and(|row| row.tables > 0))
}

pub async fn save(
    db: &mut Connection,
    event: EventId,
    table_settings: TableSettings,
) -> Result<()> {
    execute!(
        db,
        "REPLACE INTO floors (event_id, tables, automatic, no_show_minutes) VALUES (?, ?, ?, ?)",
        event.0,
        table_settings.tables,
        table_settings.automatic,
        table_settings.no_show_minutes
    )
    .await
}

pub async fn times(db: &mut Connection, division: DivisionId) -> Result<RoundTimes> {
    let rows = sqlx::query!(
        r#"SELECT stage AS "stage: u32", bracket, round AS "round: u32",
               starts_at AS "starts_at: DateTime<Utc>", minutes AS "minutes: u32"
           FROM round_times WHERE division_id = ?"#,
        division.0
    );
    let times = rows.fetch_all(db).await?.into_iter().map(|row| {
        let key = RoundKey { stage: row.stage, bracket: from_word(row.bracket)?, round: row.round };
        Ok((key, RoundTime { starts_at: row.starts_at, minutes: row.minutes }))
    });
    times.collect()
}

pub async fn save_times(
    db: &mut Connection,
    division: DivisionId,
    times: &RoundTimes,
) -> Result<()> {
    execute!(db, "DELETE FROM round_times WHERE division_id = ?", division.0).await?;
    for (key, time) in times.iter().filter(|(_, time)| **time != RoundTime::default()) {
        let bracket = to_json(&key.bracket)?;
        execute!(
            db,
            "INSERT INTO round_times (division_id, stage, bracket, round, starts_at, minutes)
             VALUES (?, ?, ? ->> '$', ?, ?, ?)",
            division.0,
            key.stage,
            bracket,
            key.round,
            time.starts_at,
            time.minutes
        )
        .await?;
    }
    Ok(())
}

/// The events whose first day, or one of whose rounds, starts after `since` and by `now`.
pub async fn starting(
    db: &mut Connection,
    since: DateTime<Utc>,
    now: DateTime<Utc>,
) -> Result<Vec<EventId>> {
    let events = sqlx::query_scalar!(
        "SELECT DISTINCT d.event_id FROM round_times r JOIN divisions d ON d.id = r.division_id
         WHERE r.starts_at > ? AND r.starts_at <= ?",
        since,
        now
    );
    let mut starting: Vec<_> = events.fetch_all(&mut *db).await?.into_iter().map(EventId).collect();
    // The day may differ by one from the event's own, which only its zone can tell.
    let near = sqlx::query_scalar!(
        r#"SELECT e.id AS "id!" FROM events e JOIN floors f ON f.event_id = e.id
           WHERE f.tables > 0 AND e.starts_on BETWEEN date(?, '-1 day') AND date(?, '+1 day')"#,
        since,
        now
    );
    for id in near.fetch_all(&mut *db).await?.into_iter().map(EventId) {
        let start = events::get(db, id).await?.and_then(|event| event.details.starts_at());
        starting.extend(start.filter(|&start| since < start && start <= now).map(|_| id));
    }
    Ok(starting)
}

pub async fn venue_access(db: &mut Connection) -> Result<bool> {
    sqlx::query_scalar!(r#"SELECT venue_access AS "on: bool" FROM installation"#)
        .fetch_one(db)
        .await
}

pub async fn set_venue_access(db: &mut Connection, on: bool) -> Result<()> {
    execute!(db, "UPDATE installation SET venue_access = ?", on).await
}
