//! Points taken from entrants.

use chrono::{DateTime, Utc};

use super::{Connection, Result};
use crate::tournament::{DivisionId, DrawId, EntrantId, Penalty, TextId};

pub async fn insert(db: &mut Connection, penalty: &Penalty, reason: TextId) -> Result<()> {
    execute!(
        db,
        "INSERT INTO penalties (draw_id, entrant_id, halves, reason_text_id) VALUES (?, ?, ?, ?)",
        penalty.draw.0,
        penalty.entrant.0,
        penalty.halves,
        reason.0
    )
    .await
}

pub async fn lift(
    db: &mut Connection,
    draw: DrawId,
    entrant: EntrantId,
    now: DateTime<Utc>,
) -> Result<()> {
    execute!(
        db,
        "UPDATE penalties SET lifted_at = ? WHERE draw_id = ? AND entrant_id = ? AND lifted_at IS NULL",
        now,
        draw.0,
        entrant.0
    )
    .await
}

/// Oldest first, each with its reason unless that has been erased.
pub async fn standing(
    db: &mut Connection,
    division: DivisionId,
) -> Result<Vec<(Penalty, Option<String>)>> {
    sqlx::query!(
        r#"SELECT p.draw_id, p.entrant_id, p.halves AS "halves: u32", t.body AS "reason?"
           FROM penalties p JOIN draws d ON d.id = p.draw_id JOIN texts t ON t.id = p.reason_text_id
           WHERE d.division_id = ? AND d.taken_back_at IS NULL AND p.lifted_at IS NULL ORDER BY p.id"#,
        division.0
    )
    .map(|row| (Penalty { draw: row.draw_id.into(), entrant: row.entrant_id.into(), halves: row.halves }, row.reason))
    .fetch_all(db)
    .await
}
