//! What a restore adds to a backup: that it took place, and what has been revoked since.

use std::path::Path;

use chrono::{DateTime, Utc};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};

use super::{Connection, Result, to_json};
use crate::tournament::EventId;

#[derive(Clone, Copy, Debug)]
pub struct Restore {
    pub restored_at: DateTime<Utc>,
    /// The last change that the backup had of the event.
    pub changed_at: DateTime<Utc>,
}

pub async fn note(db: &mut Connection, event: EventId, restore: Restore) -> Result<()> {
    execute!(
        db,
        "REPLACE INTO restores VALUES (?, ?, ?)",
        event.0,
        restore.restored_at,
        restore.changed_at
    )
    .await
}

pub async fn latest(db: &mut Connection, event: EventId) -> Result<Option<Restore>> {
    sqlx::query_as!(
        Restore,
        r#"SELECT restored_at AS "restored_at: DateTime<Utc>", changed_at AS "changed_at: DateTime<Utc>"
           FROM restores WHERE event_id = ?"#,
        event.0
    )
    .fetch_optional(db)
    .await
}

/// Of a database that may be of any version, damaged or missing. It is not changed.
pub async fn revocations(database: &Path) -> Result<Vec<String>> {
    let mut db = SqliteConnectOptions::new().filename(database).read_only(true).connect().await?;
    let found = sqlx::query_scalar!("SELECT secret FROM revocations").fetch_all(&mut db).await;
    db.close().await.and(found)
}

/// Ends these sessions, tokens and cards, and signs out the cards' volunteers.
pub async fn revoke(db: &mut Connection, secrets: &[String]) -> Result<()> {
    execute!(
        db,
        "INSERT OR IGNORE INTO revocations SELECT value FROM json_each(?)",
        to_json(&secrets)?
    )
    .await?;
    execute!(
        db,
        "DELETE FROM credentials WHERE hash IN revocations
             OR user_id IN (SELECT h.user_id FROM holders h JOIN cards c ON c.id = h.card_id WHERE c.code IN revocations)"
    )
    .await?;
    execute!(db, "DELETE FROM cards WHERE code IN revocations").await
}
