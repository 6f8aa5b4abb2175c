//! Fouls. One that is struck out keeps its row, so that its sender cannot note it again.

use chrono::{DateTime, Utc};

use super::{Connection, Result};
use crate::tournament::{DivisionId, Foul, FoulId, MatchId, TextId, UserId};

/// A foul, with all that is kept about it.
#[derive(Clone, Debug)]
pub struct NotedFoul {
    pub foul: Foul,
    /// `None` once erased.
    pub reason: Option<String>,
    pub mark: Option<String>,
    pub user: UserId,
    pub noted_at: DateTime<Utc>,
    pub is_struck: bool,
}

/// It stays free while the write transaction is held.
pub async fn next_id(db: &mut Connection) -> Result<FoulId> {
    let query = sqlx::query_scalar!(r#"SELECT coalesce(max(id), 0) + 1 AS "id!: i64" FROM fouls"#);
    query.fetch_one(db).await.map(FoulId)
}

pub async fn insert(
    db: &mut Connection,
    foul: &Foul,
    reason: TextId,
    user: UserId,
    now: DateTime<Utc>,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO fouls (id, match_id, board, game, entrant_id, opponent_id, reason_text_id, user_id, noted_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        foul.id.0,
        foul.match_id.0,
        foul.board,
        foul.game,
        foul.entrant.0,
        foul.opponent.0,
        reason.0,
        user.0,
        now
    )
    .await
}

pub async fn set_mark(db: &mut Connection, id: FoulId, mark: Option<&str>) -> Result<()> {
    execute!(db, "UPDATE fouls SET mark = ? WHERE id = ?", mark, id.0).await
}

pub async fn strike(db: &mut Connection, id: FoulId, now: DateTime<Utc>) -> Result<()> {
    execute!(db, "UPDATE fouls SET struck_at = ? WHERE id = ?", now, id.0).await
}

/// Oldest first.
pub async fn standing(db: &mut Connection, division: DivisionId) -> Result<Vec<Foul>> {
    sqlx::query!(
        r#"SELECT f.id AS "id!", f.match_id, f.board AS "board: u32", f.game AS "game: u32", f.entrant_id, f.opponent_id
           FROM draws d JOIN matches m ON m.draw_id = d.id JOIN fouls f ON f.match_id = m.id
           WHERE d.division_id = ? AND d.taken_back_at IS NULL AND f.struck_at IS NULL ORDER BY f.id"#,
        division.0
    )
    .map(|row| Foul {
        id: row.id.into(),
        match_id: row.match_id.into(),
        board: row.board,
        game: row.game,
        entrant: row.entrant_id.into(),
        opponent: row.opponent_id.into(),
    })
    .fetch_all(db)
    .await
}

/// Oldest first, struck out or not.
pub async fn of_match(db: &mut Connection, match_id: MatchId) -> Result<Vec<NotedFoul>> {
    sqlx::query!(
        r#"SELECT f.id AS "id!", f.board AS "board: u32", f.game AS "game: u32", f.entrant_id, f.opponent_id, f.mark,
                  t.body AS "reason?", f.user_id, f.noted_at AS "noted_at: DateTime<Utc>",
                  f.struck_at IS NOT NULL AS "is_struck!: bool"
           FROM fouls f JOIN texts t ON t.id = f.reason_text_id WHERE f.match_id = ? ORDER BY f.id"#,
        match_id.0
    )
    .map(|row| NotedFoul {
        foul: Foul {
            id: row.id.into(),
            match_id,
            board: row.board,
            game: row.game,
            entrant: row.entrant_id.into(),
            opponent: row.opponent_id.into(),
        },
        reason: row.reason,
        mark: row.mark,
        user: row.user_id.into(),
        noted_at: row.noted_at,
        is_struck: row.is_struck,
    })
    .fetch_all(db)
    .await
}
