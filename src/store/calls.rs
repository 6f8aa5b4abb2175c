//! Matches called to tables, and tables that have asked for the arbiter.

use chrono::{DateTime, Utc};

use super::events::Subject;
use super::{Connection, Result};
use crate::tournament::{DivisionId, EntrantId, EventId, MatchId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Call {
    pub match_id: MatchId,
    pub table: u32,
    pub pair: [EntrantId; 2],
    pub called_at: DateTime<Utc>,
    pub started_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug)]
pub struct ArbiterRequest {
    pub match_id: MatchId,
    /// Where the match is or was played.
    pub table: Option<u32>,
    pub user_name: String,
    pub asked_at: DateTime<Utc>,
}

/// The calls that hold a table, by table, each with its division: of all, or of only one.
pub async fn live(
    db: &mut Connection,
    event: EventId,
    only: Option<DivisionId>,
) -> Result<Vec<(DivisionId, Call)>> {
    let only = only.map(|id| id.0);
    let mut all: Vec<(DivisionId, Call)> = fetch_json!(
        db,
        r#"SELECT json_group_array(json_array(e.division_id, json_array(
               match_id, table_number, json_array(south_id, north_id), called_at, started_at
           ))) AS "json!: String"
           FROM calls CROSS JOIN entrants e ON e.id = south_id
           WHERE event_id = ?1 AND status = 'live' AND e.division_id = coalesce(?2, e.division_id)"#,
        event.0,
        only
    )
    .await?;
    all.sort_by_key(|(_, call)| call.table);
    Ok(all)
}

pub async fn sent_back(db: &mut Connection, event: EventId) -> Result<Vec<MatchId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT match_id AS "id!" FROM calls WHERE event_id = ? AND status = 'sent-back'"#,
        event.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(MatchId).collect())
}

/// The match that last left a table.
pub async fn last_ended(
    db: &mut Connection,
    event: EventId,
    table: u32,
) -> Result<Option<MatchId>> {
    let last = sqlx::query_scalar!(
        r#"SELECT match_id AS "id!" FROM calls WHERE event_id = ? AND table_number = ? AND status = 'ended' AND started_at IS NOT NULL
           ORDER BY called_at DESC LIMIT 1"#,
        event.0,
        table
    );
    Ok(last.fetch_optional(db).await?.map(MatchId))
}

/// Whether the match that `subject` belongs to has ever been called to this table.
pub async fn was_at(db: &mut Connection, subject: Subject, table: u32) -> Result<bool> {
    let (kind, id) = subject.parts();
    let found = sqlx::query_scalar!(
        "SELECT match_id FROM called_tables WHERE table_number = ?3 AND match_id = CASE ?1
            WHEN 'match' THEN ?2
            WHEN 'entry' THEN (SELECT match_id FROM entries WHERE id = ?2)
            WHEN 'protest' THEN (SELECT e.match_id FROM protests p JOIN entries e ON e.id = p.entry_id WHERE p.id = ?2)
         END",
        kind,
        id,
        table
    );
    Ok(found.fetch_optional(db).await?.is_some())
}

/// A match's latest call, whether or not it still holds.
pub async fn last_of(db: &mut Connection, id: MatchId) -> Result<Option<Call>> {
    sqlx::query!(
        r#"SELECT table_number AS "table_number: u32", south_id, north_id,
                  called_at AS "called_at: DateTime<Utc>", started_at AS "started_at: DateTime<Utc>"
           FROM calls WHERE match_id = ?"#,
        id.0
    )
    .map(|row| Call {
        match_id: id,
        table: row.table_number,
        pair: [row.south_id, row.north_id].map(EntrantId),
        called_at: row.called_at,
        started_at: row.started_at,
    })
    .fetch_optional(db)
    .await
}

/// Each match whose call ended before anyone had sat down, with the table that it was to. Oldest first.
pub async fn taken_back(db: &mut Connection, event: EventId) -> Result<Vec<(MatchId, u32)>> {
    sqlx::query!(
        r#"SELECT match_id AS "id!", table_number AS "table_number: u32" FROM calls INDEXED BY calls_taken_back
           WHERE event_id = ? AND status = 'ended' AND started_at IS NULL ORDER BY called_at"#,
        event.0
    )
    .map(|row| (MatchId(row.id), row.table_number))
    .fetch_all(db)
    .await
}

pub async fn save(db: &mut Connection, event: EventId, call: &Call) -> Result<()> {
    let [south, north] = call.pair.map(|id| id.0);
    execute!(
        db,
        "INSERT INTO calls (match_id, event_id, table_number, south_id, north_id, status, called_at, started_at)
         VALUES (?1, ?2, ?3, ?4, ?5, 'live', ?6, ?7)
         ON CONFLICT (match_id) DO UPDATE SET
             table_number = ?3, south_id = ?4, north_id = ?5, status = 'live', called_at = ?6, started_at = ?7",
        call.match_id.0,
        event.0,
        call.table,
        south,
        north,
        call.called_at,
        call.started_at
    )
    .await?;
    execute!(db, "REPLACE INTO called_tables VALUES (?, ?)", call.match_id.0, call.table).await
}

pub async fn start(db: &mut Connection, id: MatchId, now: DateTime<Utc>) -> Result<()> {
    execute!(
        db,
        "UPDATE calls SET started_at = ? WHERE match_id = ? AND status = 'live' AND started_at IS NULL",
        now,
        id.0
    )
    .await
}

pub async fn end(db: &mut Connection, id: MatchId, sent_back: bool) -> Result<()> {
    execute!(
        db,
        "UPDATE calls SET status = iif(?, 'sent-back', 'ended') WHERE match_id = ? AND status = 'live'",
        sent_back,
        id.0
    )
    .await
}

/// Ends the calls whose players have not sat down.
pub async fn cancel_unanswered(db: &mut Connection, event: EventId) -> Result<()> {
    execute!(
        db,
        "UPDATE calls SET status = 'ended' WHERE event_id = ? AND status = 'live' AND started_at IS NULL",
        event.0
    )
    .await
}

pub async fn summon(
    db: &mut Connection,
    event: EventId,
    id: MatchId,
    user: UserId,
    now: DateTime<Utc>,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO summonses (match_id, event_id, user_id, asked_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        id.0,
        event.0,
        user.0,
        now
    )
    .await
}

pub async fn answer(db: &mut Connection, id: MatchId) -> Result<()> {
    execute!(db, "DELETE FROM summonses WHERE match_id = ?", id.0).await
}

/// Oldest first.
pub async fn arbiter_requests(db: &mut Connection, event: EventId) -> Result<Vec<ArbiterRequest>> {
    sqlx::query!(
        r#"SELECT s.match_id AS "id!", u.name, s.asked_at AS "asked_at: DateTime<Utc>",
               (SELECT table_number FROM calls WHERE match_id = s.match_id AND status <> 'sent-back') AS "table?: u32"
           FROM summonses s JOIN users u ON u.id = s.user_id WHERE s.event_id = ? ORDER BY s.asked_at"#,
        event.0
    )
    .map(|row| ArbiterRequest { match_id: row.id.into(), table: row.table, user_name: row.name, asked_at: row.asked_at })
    .fetch_all(db)
    .await
}
