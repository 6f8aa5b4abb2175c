//! Withdrawals and disqualifications.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::{DivisionId, EntrantId, Withdrawal};

pub async fn save(db: &mut Connection, withdrawal: Withdrawal) -> Result<()> {
    execute!(
        db,
        "INSERT INTO withdrawals (entrant_id, disqualified, during) VALUES (?, ?, ?)
         ON CONFLICT (entrant_id) WHERE reinstated_at IS NULL DO UPDATE SET disqualified = excluded.disqualified",
        withdrawal.entrant.0,
        withdrawal.disqualified,
        to_json(&withdrawal.during)?
    )
    .await
}

pub async fn reinstate(db: &mut Connection, entrant: EntrantId, now: DateTime<Utc>) -> Result<()> {
    execute!(
        db,
        "UPDATE withdrawals SET reinstated_at = ? WHERE entrant_id = ? AND reinstated_at IS NULL",
        now,
        entrant.0
    )
    .await
}

/// Those not undone, oldest first.
pub async fn standing(db: &mut Connection, division: DivisionId) -> Result<Vec<Withdrawal>> {
    sqlx::query!(
        r#"SELECT w.entrant_id, w.disqualified AS "disqualified: bool", w.during
           FROM withdrawals w JOIN entrants e ON e.id = w.entrant_id
           WHERE e.division_id = ? AND w.reinstated_at IS NULL ORDER BY w.id"#,
        division.0
    )
    .try_map(|row| {
        Ok(Withdrawal {
            entrant: row.entrant_id.into(),
            disqualified: row.disqualified,
            during: from_json(&row.during)?,
        })
    })
    .fetch_all(db)
    .await
}
