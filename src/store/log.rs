//! Each event's chained log, and the texts that it holds only by hash.

use chrono::{DateTime, Utc};

use super::{Connection, Error, Result, from_json, ids_up_to, to_json};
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
    let rows = to_json(&rows)?;
    sqlx::query!(
        "INSERT INTO log (event_id, number, body, hash, division_id)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM jsonb_each(?)",
        event.0,
        rows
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

/// The last row about a division; and its facts since `known`, oldest first, if that row is among its latest few.
pub async fn latest_of_division(
    db: &mut Connection,
    division: DivisionId,
    known: Option<&Fingerprint>,
) -> Result<(Fingerprint, Option<Vec<Fact>>)> {
    let (number, hash) = known.map_or((i64::MAX, ""), |known| (known.number, &known.hash));
    let rows = sqlx::query!(
        r#"SELECT number AS "number!", hash AS "hash!", iif(number > ?2, body) AS "body?: String" FROM log
           WHERE division_id = ?1
               AND number >= min(?2, (SELECT max(number) FROM log WHERE division_id = ?1))
           ORDER BY number DESC LIMIT 12"#,
        division.0,
        number
    );
    let rows = rows.fetch_all(db).await?;
    let last = rows.first().ok_or(Error::RowNotFound)?;
    let last = Fingerprint { number: last.number, hash: last.hash.clone() };
    if rows.last().is_none_or(|oldest| oldest.hash != hash) {
        return Ok((last, None));
    }
    let bodies = rows.iter().rev().filter_map(|row| row.body.as_deref());
    Ok((last, Some(bodies.map(|body| Ok(from_json::<Row>(body)?.fact)).collect::<Result<_>>()?)))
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
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_object('id', id, 'salt', salt, 'text', body)) AS "json!: String"
           FROM texts WHERE event_id = ? AND body IS NOT NULL"#,
        event.0
    );
    from_json(&json.fetch_one(db).await?)
}

/// The log keeps their hashes, which without the salts say nothing.
pub async fn erase(db: &mut Connection, texts: &[TextId]) -> Result<()> {
    let texts = to_json(&texts)?;
    sqlx::query!(
        "UPDATE texts SET salt = NULL, body = NULL WHERE id IN (SELECT value FROM json_each(?))",
        texts
    )
    .execute(db)
    .await?;
    Ok(())
}

/// A text that has just been sealed, and so is not erased.
pub async fn text(db: &mut Connection, id: TextId) -> Result<String> {
    sqlx::query_scalar!(r#"SELECT body AS "body!" FROM texts WHERE id = ?"#, id.0)
        .fetch_one(db)
        .await
}
