//! The timetable that an event has adopted, and how long its games really take.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::timetable::{Day, Period};
use crate::tournament::{DivisionId, EventId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayPlan {
    pub days: Vec<Day>,
    pub breaks: Vec<Period>,
    /// Of a game, with the change of players at the table.
    pub minutes: u32,
    /// The least that each undrawn division is expected to have.
    pub expected: BTreeMap<DivisionId, usize>,
}

pub async fn get(db: &mut Connection, event: EventId) -> Result<Option<DayPlan>> {
    let json = sqlx::query_scalar!("SELECT plan FROM timetables WHERE event_id = ?", event.0);
    json.fetch_optional(db).await?.as_deref().map(from_json).transpose()
}

pub async fn set(db: &mut Connection, event: EventId, plan: Option<&DayPlan>) -> Result<()> {
    let plan = plan.map(to_json).transpose()?;
    execute!(db, "DELETE FROM timetables WHERE event_id = ?", event.0).await?;
    execute!(db, "INSERT INTO timetables SELECT ?1, ?2 WHERE ?2 IS NOT NULL", event.0, plan).await
}

/// For the latest matches that were played to their end at a table: from the call to the last result, and their games.
pub async fn latest_matches(
    db: &mut Connection,
    event: EventId,
    most: u32,
) -> Result<Vec<(DateTime<Utc>, DateTime<Utc>, u32)>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_array(called_at, ended_at, games)) AS "json!: String" FROM (
               SELECT called_at, max(entered_at) AS ended_at, max(game) AS games
               FROM (SELECT match_id, called_at FROM calls WHERE event_id = ? AND status = 'ended' ORDER BY called_at DESC LIMIT ?)
                   JOIN entries USING (match_id)
               WHERE version = 1 AND entered_at > called_at GROUP BY match_id HAVING min(ending IN ('played', 'resignation'))
           )"#,
        event.0,
        most
    )
    .await
}
