//! Coaches' links, their deadline, and what they ask for after it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Connection, Result, to_json};
use crate::people::EntrantInput;
use crate::tournament::{CoachId, DivisionId, EntrantId, EventId, RequestId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coach {
    pub id: CoachId,
    pub event: EventId,
    /// As it was spelt when the link was made.
    pub delegation: String,
    pub key: String,
}

/// With both, one replaces the other.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct RosterChange {
    pub division: DivisionId,
    pub leaves: Option<EntrantId>,
    pub joins: Option<EntrantInput>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct CoachRequest {
    pub id: RequestId,
    pub coach: CoachId,
    pub change: RosterChange,
    pub status: RequestStatus,
    pub sent_at: DateTime<Utc>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RequestStatus {
    Pending,
    Approved,
    Refused,
}

pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Coach>> {
    sqlx::query_as!(Coach, r#"SELECT id AS "id!", event_id AS event, delegation, key FROM coaches WHERE event_id = ? ORDER BY id"#, event.0).fetch_all(db).await
}

pub async fn by_key(db: &mut Connection, key: &str) -> Result<Option<Coach>> {
    sqlx::query_as!(
        Coach,
        r#"SELECT id AS "id!", event_id AS event, delegation, key FROM coaches WHERE key = ?"#,
        key
    )
    .fetch_optional(db)
    .await
}

pub async fn insert(
    db: &mut Connection,
    event: EventId,
    delegation: &str,
    key: &str,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO coaches (event_id, delegation, key) VALUES (?, ?, ?)",
        event.0,
        delegation,
        key
    )
    .await
}

pub async fn set_key(db: &mut Connection, event: EventId, id: CoachId, key: &str) -> Result<()> {
    execute!(db, "UPDATE coaches SET key = ? WHERE event_id = ? AND id = ?", key, event.0, id.0)
        .await
}

pub async fn remove(db: &mut Connection, event: EventId, id: CoachId) -> Result<()> {
    execute!(db, "DELETE FROM coaches WHERE event_id = ? AND id = ?", event.0, id.0).await
}

pub async fn deadline(db: &mut Connection, event: EventId) -> Result<Option<DateTime<Utc>>> {
    sqlx::query_scalar!(
        r#"SELECT closes_at AS "closes_at: DateTime<Utc>" FROM coach_deadlines WHERE event_id = ?"#,
        event.0
    )
    .fetch_optional(db)
    .await
}

pub async fn set_deadline(
    db: &mut Connection,
    event: EventId,
    at: Option<DateTime<Utc>>,
) -> Result<()> {
    execute!(db, "DELETE FROM coach_deadlines WHERE event_id = ?", event.0).await?;
    execute!(db, "INSERT INTO coach_deadlines SELECT ?1, ?2 WHERE ?2 IS NOT NULL", event.0, at)
        .await
}

/// Of one event or, with none, of all. Oldest first.
pub async fn requests(db: &mut Connection, event: Option<EventId>) -> Result<Vec<CoachRequest>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object('id', r.id, 'coach', coach_id, 'status', status, 'sent_at', sent_at,
               'change', json_object('division', division_id, 'leaves', leaves, 'joins', json(joins))) ORDER BY r.id) AS "json!: String"
           FROM coach_requests r JOIN coaches c ON c.id = coach_id WHERE ?1 IS NULL OR c.event_id = ?1"#,
        event.map(|id| id.0)
    )
    .await
}

pub async fn count_pending(db: &mut Connection, event: EventId) -> Result<usize> {
    let count = sqlx::query_scalar!(
        "SELECT count(*) FROM coaches c JOIN coach_requests r ON r.coach_id = c.id JOIN divisions v ON v.id = r.division_id
         WHERE c.event_id = ? AND status = 'pending' AND v.removed_at IS NULL",
        event.0
    );
    Ok(count.fetch_one(db).await? as usize)
}

pub async fn add_request(
    db: &mut Connection,
    coach: CoachId,
    change: &RosterChange,
    now: DateTime<Utc>,
) -> Result<()> {
    let leaves = change.leaves.map(|id| id.0);
    let joins = change.joins.as_ref().map(to_json).transpose()?;
    execute!(
        db,
        "INSERT INTO coach_requests (coach_id, division_id, leaves, joins, status, sent_at) VALUES (?, ?, ?, ?, 'pending', ?)",
        coach.0,
        change.division.0,
        leaves,
        joins,
        now
    )
    .await
}

pub async fn update_request(
    db: &mut Connection,
    id: RequestId,
    status: RequestStatus,
    joins: Option<&EntrantInput>,
) -> Result<()> {
    let (status, joins) = (to_json(&status)?, joins.map(to_json).transpose()?);
    execute!(
        db,
        "UPDATE coach_requests SET status = ? ->> '$', joins = ? WHERE id = ?",
        status,
        joins,
        id.0
    )
    .await
}

pub async fn remove_request(db: &mut Connection, id: RequestId) -> Result<()> {
    execute!(db, "DELETE FROM coach_requests WHERE id = ?", id.0).await
}
