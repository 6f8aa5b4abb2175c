//! Each event's chained log, and the texts that it holds only by hash.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::archive::{Fact, Fingerprint, Row, Sealed, Text, salted_hash};
use crate::tournament::{EventId, UserId};

pub async fn append(
    db: &mut Connection,
    event: EventId,
    actor: UserId,
    time: DateTime<Utc>,
    fact: Fact,
) -> Result<()> {
    let last = last(db, event).await?;
    let number = last.as_ref().map_or(1, |last| last.number + 1);
    let previous = last.map(|last| last.hash);
    let body = to_json(&Row { event, number, previous, time, actor, fact })?;
    let hash = Fingerprint::of(number, &body).hash;
    sqlx::query!(
        "INSERT INTO log (event_id, number, body, hash) VALUES (?, ?, ?, ?)",
        event.0,
        number,
        body,
        hash
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn last(db: &mut Connection, event: EventId) -> Result<Option<Fingerprint>> {
    sqlx::query_as!(
        Fingerprint,
        "SELECT number, hash FROM log WHERE event_id = ? ORDER BY number DESC LIMIT 1",
        event.0
    )
    .fetch_optional(db)
    .await
}

/// The rows exactly as they were stored, in order.
pub async fn rows(db: &mut Connection, event: EventId) -> Result<Vec<String>> {
    sqlx::query_scalar!("SELECT body FROM log WHERE event_id = ? ORDER BY number", event.0)
        .fetch_all(db)
        .await
}

pub async fn seal(db: &mut Connection, event: EventId, salt: &str, text: &str) -> Result<Sealed> {
    let insert = sqlx::query!(
        "INSERT INTO texts (event_id, salt, body) VALUES (?, ?, ?)",
        event.0,
        salt,
        text
    );
    let id = insert.execute(db).await?.last_insert_rowid();
    Ok(Sealed { text: id.into(), hash: salted_hash(salt, text) })
}

/// The texts that have not been erased, private ones included.
pub async fn texts(db: &mut Connection, event: EventId) -> Result<Vec<Text>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_object('id', id, 'salt', salt, 'text', body)) AS "json!: String"
           FROM texts WHERE event_id = ? AND body IS NOT NULL"#,
        event.0
    );
    from_json(&json.fetch_one(db).await?)
}
