//! Protests.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Connection, Result, from_word};
use crate::tournament::{DivisionId, Entry, EntryId, MatchId, Protest, ProtestId, TextId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProtestStatus {
    Open,
    /// Open, with the play that depends on its game stopped.
    Suspending,
    Withdrawn,
    /// Its game has been ruled on, or its result voided.
    Closed,
}

/// A protest, with all that is kept about it.
#[derive(Clone, Debug)]
pub struct Filed {
    pub protest: Protest,
    pub status: ProtestStatus,
    pub closed_by: Option<EntryId>,
    /// Never public.
    pub statement: Option<String>,
    /// The other side's record in the clean form, less its comments and descriptive tags.
    pub moves: Option<String>,
    /// That record as it was typed. Never public.
    pub record: Option<String>,
    pub user_name: String,
    pub filed_at: DateTime<Utc>,
}

pub struct Papers<'a> {
    pub statement: TextId,
    pub moves: Option<&'a str>,
    pub record: Option<TextId>,
}

impl Filed {
    pub fn is_open(&self) -> bool {
        matches!(self.status, ProtestStatus::Open | ProtestStatus::Suspending)
    }
}

/// It stays free while the write transaction is held.
pub async fn next_id(db: &mut Connection) -> Result<ProtestId> {
    let query =
        sqlx::query_scalar!(r#"SELECT coalesce(max(id), 0) + 1 AS "id!: i64" FROM protests"#);
    query.fetch_one(db).await.map(ProtestId)
}

/// It is against the standing version of its game.
pub async fn insert(
    db: &mut Connection,
    protest: &Protest,
    papers: &Papers<'_>,
    user: UserId,
    time: DateTime<Utc>,
) -> Result<()> {
    let (at_move, record) = (protest.at_move.map(|at| at as i64), papers.record.map(|id| id.0));
    execute!(
        db,
        "INSERT INTO protests (
             id, entry_id, entrant_id, at_move, statement_text_id, moves, record_text_id, status, user_id, filed_at)
         VALUES (?, (SELECT max(id) FROM entries WHERE match_id = ? AND board = ? AND game = ?),
                 ?, ?, ?, ?, ?, 'open', ?, ?)",
        protest.id.0,
        protest.match_id.0,
        protest.board,
        protest.game,
        protest.entrant.0,
        at_move,
        papers.statement.0,
        papers.moves,
        record,
        user.0,
        time
    )
    .await
}

pub async fn suspend(db: &mut Connection, id: ProtestId, suspends: bool) -> Result<()> {
    execute!(
        db,
        "UPDATE protests SET status = iif(?, 'suspending', 'open') WHERE id = ?",
        suspends,
        id.0
    )
    .await
}

pub async fn withdraw(db: &mut Connection, id: ProtestId) -> Result<()> {
    execute!(db, "UPDATE protests SET status = 'withdrawn' WHERE id = ?", id.0).await
}

/// Closes the open protests against the game that `by` is a version of.
pub async fn close(db: &mut Connection, by: &Entry) -> Result<()> {
    execute!(
        db,
        "UPDATE protests SET status = 'closed', closed_by = ?
         WHERE status IN ('open', 'suspending')
             AND entry_id IN (SELECT id FROM entries WHERE match_id = ? AND board = ? AND game = ?)",
        by.id.0,
        by.match_id.0,
        by.board,
        by.game
    )
    .await
}

/// A division's open protests, oldest first.
pub async fn open(db: &mut Connection, division: DivisionId) -> Result<Vec<Protest>> {
    let filed = select(db, Some(division), None).await?;
    Ok(filed.into_iter().filter(Filed::is_open).map(|filed| filed.protest).collect())
}

/// Every protest ever filed in a match, oldest first.
pub async fn of_match(db: &mut Connection, match_id: MatchId) -> Result<Vec<Filed>> {
    select(db, None, Some(match_id)).await
}

async fn select(
    db: &mut Connection,
    division: Option<DivisionId>,
    match_id: Option<MatchId>,
) -> Result<Vec<Filed>> {
    let (division, match_id) = (division.map(|id| id.0), match_id.map(|id| id.0));
    sqlx::query!(
        r#"SELECT p.id AS "id!", e.match_id, e.board AS "board: u32", e.game AS "game: u32", p.entrant_id,
               p.at_move AS "at_move: u32", p.status, p.closed_by, statement.body AS "statement?", p.moves,
               record.body AS "record?", u.name, p.filed_at AS "filed_at: DateTime<Utc>"
           FROM protests p JOIN entries e ON e.id = p.entry_id JOIN entrants n ON n.id = p.entrant_id
               JOIN users u ON u.id = p.user_id JOIN texts statement ON statement.id = p.statement_text_id
               LEFT JOIN texts record ON record.id = p.record_text_id
           WHERE n.division_id = ? OR e.match_id = ? ORDER BY p.id"#,
        division,
        match_id
    )
    .try_map(|row| {
        let status = from_word(row.status)?;
        let protest = Protest {
            id: row.id.into(),
            match_id: row.match_id.into(),
            board: row.board,
            game: row.game,
            entrant: row.entrant_id.into(),
            at_move: row.at_move.map(|at| at as usize),
            suspends: status == ProtestStatus::Suspending,
        };
        Ok(Filed {
            protest,
            status,
            closed_by: row.closed_by.map(EntryId),
            statement: row.statement,
            moves: row.moves,
            record: row.record,
            user_name: row.name,
            filed_at: row.filed_at,
        })
    })
    .fetch_all(db)
    .await
}
