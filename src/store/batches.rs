//! Bulk actions, kept so that they can be undone.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::{BatchId, DivisionId, EntrantId, EventId, SignUpId, UserId};

/// Each lists only what it changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BulkAction {
    /// From one list or file, which can fill several divisions.
    Registered(Vec<(DivisionId, Vec<EntrantId>)>),
    /// With the seeds that they had before.
    Seeded(DivisionId, Vec<(EntrantId, Option<u32>)>),
    CheckedIn {
        entrants: Vec<EntrantId>,
        present: bool,
    },
    Approved(DivisionId, Vec<SignUpId>),
    Withdrawn(DivisionId, Vec<EntrantId>),
    /// Withdrawn by the first draw, for not having checked in.
    LeftOut(DivisionId, Vec<EntrantId>),
    /// A delegation was renamed, or merged into another. Its rows had the name `from`.
    Renamed {
        rows: Vec<i64>,
        from: String,
        to: String,
    },
}

#[derive(Clone, Debug)]
pub struct Batch {
    pub id: BatchId,
    pub bulk_action: BulkAction,
    pub user_name: String,
    pub done_at: DateTime<Utc>,
}

pub async fn add(
    db: &mut Connection,
    event: EventId,
    bulk_action: &BulkAction,
    user: UserId,
    now: DateTime<Utc>,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO batches (event_id, deed, user_id, done_at) VALUES (?, ?, ?, ?)",
        event.0,
        to_json(bulk_action)?,
        user.0,
        now
    )
    .await
}

pub async fn replace(db: &mut Connection, id: BatchId, bulk_action: &BulkAction) -> Result<()> {
    execute!(db, "UPDATE batches SET deed = ? WHERE id = ?", to_json(bulk_action)?, id.0).await
}

pub async fn remove(db: &mut Connection, id: BatchId) -> Result<()> {
    execute!(db, "DELETE FROM batches WHERE id = ?", id.0).await
}

/// Newest first.
pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Batch>> {
    sqlx::query!(
        r#"SELECT b.id AS "id!", b.deed, u.name, b.done_at AS "done_at: DateTime<Utc>"
           FROM batches b JOIN users u ON u.id = b.user_id WHERE b.event_id = ? ORDER BY b.id DESC"#,
        event.0
    )
    .try_map(|row| Ok(Batch { id: row.id.into(), bulk_action: from_json(&row.deed)?, user_name: row.name, done_at: row.done_at }))
    .fetch_all(db)
    .await
}
