//! Sign-up forms, and what the public has sent through them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::people::EntrantInput;
use crate::tournament::{DivisionId, EntrantId, EventId, SignUpId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Switched off, the form is closed whatever its times.
    pub is_on: bool,
    pub opens_at: Option<DateTime<Utc>>,
    pub closes_at: Option<DateTime<Utc>>,
    /// With this many entrants in the division, further sign-ups wait.
    pub cap: Option<usize>,
    pub needs_approval: bool,
}

impl Terms {
    /// When the form next opens or closes by the clock.
    pub fn next_change(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        [self.opens_at, self.closes_at].into_iter().flatten().filter(|&at| at > now).min()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SignUpStatus {
    /// It awaits the organiser's approval.
    Pending,
    /// It awaits a place.
    Waiting,
    Registered,
    Withdrawn,
    Refused,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SignUp {
    pub id: SignUpId,
    pub division: DivisionId,
    pub status: SignUpStatus,
    #[serde(rename = "newcomer")]
    pub entrant_input: EntrantInput,
    pub entrant: Option<EntrantId>,
    /// Set if it may repeat another. It is the status that anyone else's would have had, which is
    /// what its sender is shown, so that the form tells nobody who has signed up.
    pub told: Option<SignUpStatus>,
    pub sent_at: DateTime<Utc>,
}

pub async fn terms(db: &mut Connection, division: DivisionId) -> Result<Terms> {
    let query =
        sqlx::query_scalar!("SELECT terms FROM sign_up_forms WHERE division_id = ?", division.0);
    query.fetch_optional(db).await?.map_or(Ok(Terms::default()), |terms| from_json(&terms))
}

pub async fn set_terms(db: &mut Connection, division: DivisionId, terms: &Terms) -> Result<()> {
    execute!(db, "INSERT OR REPLACE INTO sign_up_forms VALUES (?, ?)", division.0, to_json(terms)?)
        .await
}

/// Its own id is ignored.
pub async fn add(db: &mut Connection, key_hash: &str, sign_up: &SignUp) -> Result<()> {
    execute!(
        db,
        "INSERT INTO sign_ups (division_id, key_hash, status, newcomer, sent_at, told)
         VALUES (?1, ?2, ?3 ->> 'status', ?3 -> 'newcomer', ?3 ->> 'sent_at', ?3 ->> 'told')",
        sign_up.division.0,
        key_hash,
        to_json(sign_up)?
    )
    .await
}

pub async fn update(db: &mut Connection, all: &[SignUp]) -> Result<()> {
    execute!(
        db,
        "UPDATE sign_ups SET status = value ->> 'status', newcomer = value -> 'newcomer', entrant_id = value ->> 'entrant',
             told = value ->> 'told', division_id = value ->> 'division'
         FROM json_each(?) WHERE sign_ups.id = value ->> 'id'",
        to_json(&all)?
    )
    .await
}

/// Gives the sign-ups of these entrants another status.
pub async fn set_status_of(
    db: &mut Connection,
    entrants: &[EntrantId],
    status: SignUpStatus,
) -> Result<()> {
    let (entrants, status) = (to_json(&entrants)?, to_json(&status)?);
    execute!(
        db,
        "UPDATE sign_ups SET status = ?2 ->> '$',
             entrant_id = iif(?2 ->> '$' IN ('pending', 'waiting'), NULL, entrant_id)
         WHERE status = 'registered' AND entrant_id IN (SELECT value FROM json_each(?1))",
        entrants,
        status
    )
    .await
}

/// Returns whether the division has that sign-up.
pub async fn set_key(
    db: &mut Connection,
    division: DivisionId,
    id: SignUpId,
    key_hash: &str,
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE sign_ups SET key_hash = ? WHERE id = ? AND division_id = ?",
        key_hash,
        id.0,
        division.0
    );
    Ok(update.execute(db).await?.rows_affected() > 0)
}

/// Every event that has any, even one that has been removed.
pub async fn events(db: &mut Connection) -> Result<Vec<EventId>> {
    let query = sqlx::query_scalar!(
        "SELECT DISTINCT v.event_id FROM sign_ups s JOIN divisions v ON v.id = s.division_id"
    );
    Ok(query.fetch_all(db).await?.into_iter().map(EventId).collect())
}

pub async fn remove(db: &mut Connection, id: SignUpId) -> Result<()> {
    execute!(db, "DELETE FROM sign_ups WHERE id = ?", id.0).await
}

pub async fn by_key(db: &mut Connection, key_hash: &str) -> Result<Option<(DivisionId, SignUpId)>> {
    let query = sqlx::query!(
        r#"SELECT division_id, id AS "id!" FROM sign_ups WHERE key_hash = ?"#,
        key_hash
    );
    Ok(query.fetch_optional(db).await?.map(|row| (row.division_id.into(), row.id.into())))
}

/// In order of arrival: those of one division, or with none given of the whole event.
pub async fn list(
    db: &mut Connection,
    event: EventId,
    division: Option<DivisionId>,
) -> Result<Vec<SignUp>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object(
               'id', s.id, 'division', v.id, 'told', told, 'status', status, 'newcomer', json(newcomer), 'entrant', entrant_id, 'sent_at', sent_at
           ) ORDER BY s.id) AS "json!: String"
           FROM divisions v JOIN sign_ups s ON s.division_id = v.id
           WHERE v.event_id = ? AND v.id = coalesce(?, v.id)"#,
        event.0,
        division.map(|id| id.0)
    )
    .await
}

/// Each undrawn division of the event with sign-ups of this status, and how many.
pub async fn count(
    db: &mut Connection,
    event: EventId,
    status: SignUpStatus,
) -> Result<Vec<(DivisionId, usize)>> {
    let status = to_json(&status)?;
    sqlx::query!(
        r#"SELECT v.id AS "id!", count(*) AS "count!: u32"
           FROM divisions v JOIN sign_ups s ON s.division_id = v.id AND s.status = ?2 ->> '$'
           WHERE v.event_id = ?1 AND v.removed_at IS NULL
               AND NOT EXISTS (SELECT 1 FROM draws WHERE division_id = v.id AND taken_back_at IS NULL)
           GROUP BY v.id"#,
        event.0, status
    )
    .map(|row| (row.id.into(), row.count as usize))
    .fetch_all(db)
    .await
}
