//! Each event's chained log, and the texts that it holds only by hash.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, ids_up_to, to_json};
use crate::archive::{Fact, Fingerprint, Row, Sealed, Text, salted_hash};
use crate::tournament::{DivisionId, EventId, TextId, UserId};

pub async fn append(
    db: &mut Connection,
    event: EventId,
    actor: UserId,
    time: DateTime<Utc>,
    facts: impl IntoIterator<Item = Fact>,
) -> Result<()> {
    let (mut last, mut rows) = (last(db, event).await?, Vec::new());
    for fact in facts {
        let number = last.as_ref().map_or(1, |last| last.number + 1);
        let (previous, division) = (last.map(|last| last.hash), fact.division());
        let body = to_json(&Row { event, number, previous, time, actor, fact })?;
        let fingerprint = Fingerprint::of(number, &body);
        rows.push((number, body, fingerprint.hash.clone(), division));
        last = Some(fingerprint);
    }
    execute!(
        db,
        "INSERT INTO log (event_id, number, body, hash, division_id)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM jsonb_each(?)",
        event.0,
        to_json(&rows)?
    )
    .await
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

/// A division's facts after `known`, oldest first. `None` if there are many, or if that row was rolled back.
pub async fn facts_since(
    db: &mut Connection,
    division: DivisionId,
    known: &Fingerprint,
) -> Result<Option<Vec<Fact>>> {
    let bodies = sqlx::query_scalar!(
        "SELECT body FROM log WHERE division_id = ?1 AND number > ?2
           AND EXISTS (SELECT 1 FROM log WHERE division_id = ?1 AND number = ?2 AND hash = ?3)
           AND NOT EXISTS (SELECT 1 FROM log WHERE division_id = ?1 AND number > ?2 LIMIT 1 OFFSET 12)
         ORDER BY number",
        division.0,
        known.number,
        known.hash
    );
    let bodies = bodies.fetch_all(db).await?;
    let facts = bodies.iter().map(|body| Ok(from_json::<Row>(body)?.fact));
    (!bodies.is_empty()).then(|| facts.collect()).transpose()
}

pub async fn first(db: &mut Connection, event: EventId) -> Result<String> {
    sqlx::query_scalar!("SELECT body FROM log WHERE event_id = ? AND number = 1", event.0)
        .fetch_one(db)
        .await
}

/// The rows exactly as they were stored, in order.
pub async fn rows(db: &mut Connection, event: EventId) -> Result<Vec<String>> {
    rows_after(db, event, 0).await
}

pub async fn rows_after(db: &mut Connection, event: EventId, number: i64) -> Result<Vec<String>> {
    let query = sqlx::query_scalar!(
        "SELECT body FROM log WHERE event_id = ? AND number > ? ORDER BY number",
        event.0,
        number
    );
    query.fetch_all(db).await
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

/// Seals many names at once, each with its salt.
pub async fn seal_names(
    db: &mut Connection,
    event: EventId,
    salted: &[(String, &str)],
) -> Result<Vec<Sealed>> {
    let json = to_json(&salted)?;
    let insert = sqlx::query!(
        "INSERT INTO texts (event_id, salt, body)
         SELECT ?, value ->> 0, value ->> 1 FROM jsonb_each(?) ORDER BY key",
        event.0,
        json
    );
    let ids = ids_up_to(insert.execute(db).await?.last_insert_rowid(), salted.len());
    Ok(ids
        .zip(salted)
        .map(|(id, (salt, name))| Sealed { text: id.into(), hash: salted_hash(salt, name) })
        .collect())
}

/// The texts that have not been erased, private ones included.
pub async fn texts(db: &mut Connection, event: EventId) -> Result<Vec<Text>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object('id', id, 'salt', salt, 'text', body)) AS "json!: String"
           FROM texts WHERE event_id = ? AND body IS NOT NULL"#,
        event.0
    )
    .await
}

/// Those of them that have not been erased.
pub async fn some_texts(db: &mut Connection, ids: &[TextId]) -> Result<Vec<(TextId, String)>> {
    let ids = to_json(&ids)?;
    sqlx::query!(
        r#"SELECT id AS "id!", body AS "body!" FROM texts WHERE id IN (SELECT value FROM json_each(?)) AND body IS NOT NULL"#,
        ids
    )
    .map(|row| (row.id.into(), row.body))
    .fetch_all(db)
    .await
}

/// The log keeps their hashes, which without the salts say nothing.
pub async fn erase(db: &mut Connection, texts: &[TextId]) -> Result<()> {
    execute!(
        db,
        "UPDATE texts SET salt = NULL, body = NULL WHERE id IN (SELECT value FROM json_each(?))",
        to_json(&texts)?
    )
    .await
}

/// Empty if it has been erased.
pub async fn text(db: &mut Connection, id: TextId) -> Result<String> {
    sqlx::query_scalar!(
        r#"SELECT coalesce(body, '') AS "body!: String" FROM texts WHERE id = ?"#,
        id.0
    )
    .fetch_one(db)
    .await
}
