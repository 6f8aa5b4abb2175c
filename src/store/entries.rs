//! Entries. They are only ever appended.

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::game::Rules;
use crate::tournament::{DivisionId, Entry, EntryId, EventId, MatchId, TextId, UserId};

/// What an entry keeps so that its game can be replayed.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub rules: Rules,
    pub set_up: String,
    /// The record in the clean form, less its comments and descriptive tags.
    pub moves: Option<String>,
    /// The record as it was typed.
    pub record: Option<String>,
}

/// One version of an entry, with all that is kept about it.
#[derive(Clone, Debug)]
pub struct Version {
    pub entry: Entry,
    pub stands: bool,
    pub evidence: Evidence,
    pub reason: Option<String>,
    pub user: UserId,
    pub user_name: String,
    pub entered_at: DateTime<Utc>,
}

/// What a row has beside its entry. Typed texts are kept apart, so that they can be erased.
pub struct Stored<'a> {
    pub rules: Rules,
    pub set_up: &'a str,
    pub moves: Option<&'a str>,
    pub record: Option<TextId>,
    pub reason: Option<TextId>,
}

/// It stays free while the write transaction is held.
pub async fn next_id(db: &mut Connection) -> Result<EntryId> {
    let query =
        sqlx::query_scalar!(r#"SELECT coalesce(max(id), 0) + 1 AS "id!: i64" FROM entries"#);
    query.fetch_one(db).await.map(EntryId)
}

/// Appends the next version of the entry's game.
pub async fn append(
    db: &mut Connection,
    entry: &Entry,
    stored: &Stored<'_>,
    user: UserId,
    time: DateTime<Utc>,
) -> Result<()> {
    let (fact, rules) = (to_json(entry)?, to_json(&stored.rules)?);
    let (record, reason) = (stored.record.map(|id| id.0), stored.reason.map(|id| id.0));
    execute!(
        db,
        "INSERT INTO entries (
             id, match_id, board, game, version, action, south_id, north_id, status, ending, outcome,
             south_score, north_score, verdict, gaps, late_gaps, south_member_id, north_member_id, pending, ruling, fouled,
             rules, set_up, moves, record_text_id, reason_text_id, user_id, entered_at)
         VALUES (
             ?4 ->> 'id', ?1, ?2, ?3,
             (SELECT count(*) + 1 FROM entries WHERE match_id = ?1 AND board = ?2 AND game = ?3),
             ?4 ->> 'action', ?4 ->> '$.seats[0]', ?4 ->> '$.seats[1]', ?4 ->> 'status',
             ?4 ->> '$.report.ending', ?4 ->> '$.report.outcome',
             ?4 ->> '$.report.score[0]', ?4 ->> '$.report.score[1]',
             ?4 ->> '$.report.verdict', ?4 ->> '$.report.gaps', ?4 ->> '$.report.late_gaps',
             ?4 ->> '$.members[0]', ?4 ->> '$.members[1]',
             ?4 ->> 'pending', ?4 -> 'ruling', ?4 -> '$.report.fouled',
             ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
        entry.match_id.0,
        entry.board,
        entry.game,
        fact,
        rules,
        stored.set_up,
        stored.moves,
        record,
        reason,
        user.0,
        time
    )
    .await
}

/// The standing entry of each game in a division, oldest first.
pub async fn standing(db: &mut Connection, division: DivisionId) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = fetch_json!(
        db,
        r#"SELECT '[' || coalesce(group_concat(f.fact), '') || ']' AS "json!: String"
           FROM draws d JOIN matches m ON m.draw_id = d.id JOIN entry_facts f ON f.match_id = m.id
           WHERE d.division_id = ? AND d.taken_back_at IS NULL AND f.stands"#,
        division.0
    )
    .await?;
    entries.sort_by_key(|entry| entry.id);
    Ok(entries)
}

/// The moves of each entry in an event that has any.
pub async fn moves_of_event(
    db: &mut Connection,
    event: EventId,
) -> Result<HashMap<EntryId, String>> {
    let rows = sqlx::query!(
        r#"SELECT e.id AS "id!", e.moves AS "moves!"
           FROM divisions v JOIN draws d ON d.division_id = v.id
               JOIN matches m ON m.draw_id = d.id JOIN entries e ON e.match_id = m.id
           WHERE v.event_id = ? AND e.moves IS NOT NULL"#,
        event.0
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.id.into(), row.moves)).collect())
}

/// Every version in an event that a ruling made, oldest first, whether or not it stands.
pub async fn ruled(db: &mut Connection, event: EventId) -> Result<Vec<Entry>> {
    let facts = sqlx::query_scalar!(
        r#"SELECT f.fact AS "fact!: String"
           FROM divisions v JOIN draws d ON d.division_id = v.id JOIN matches m ON m.draw_id = d.id
               JOIN entries e ON e.match_id = m.id JOIN entry_facts f ON f.id = e.id
           WHERE v.event_id = ? AND e.ruling ->> '$' IS NOT NULL ORDER BY e.id"#,
        event.0
    );
    facts.fetch_all(db).await?.iter().map(|fact| from_json(fact)).collect()
}

/// One change writes all its versions with one time and one user.
pub async fn voided_with(db: &mut Connection, id: EntryId) -> Result<Vec<Entry>> {
    let facts = sqlx::query_scalar!(
        r#"SELECT f.fact AS "fact!: String"
           FROM entries cause JOIN entries e ON e.id > cause.id JOIN entry_facts f ON f.id = e.id
           WHERE cause.id = ? AND e.action = 'void'
               AND (e.entered_at, e.user_id) = (cause.entered_at, cause.user_id)
           ORDER BY e.id"#,
        id.0
    );
    facts.fetch_all(db).await?.iter().map(|fact| from_json(fact)).collect()
}

pub async fn match_of(db: &mut Connection, entry: EntryId) -> Result<MatchId> {
    let query = sqlx::query_scalar!("SELECT match_id FROM entries WHERE id = ?", entry.0);
    Ok(query.fetch_one(db).await?.into())
}

/// Every version of every game of a match, oldest first.
pub async fn history(db: &mut Connection, match_id: MatchId) -> Result<Vec<Version>> {
    sqlx::query!(
        r#"SELECT f.fact AS "fact!: String", f.stands AS "stands!: bool", e.rules, e.set_up, e.moves,
                  record.body AS "record?", reason.body AS "reason?", e.user_id, u.name,
                  e.entered_at AS "entered_at: DateTime<Utc>"
           FROM entries e JOIN entry_facts f ON f.id = e.id JOIN users u ON u.id = e.user_id
           LEFT JOIN texts record ON record.id = e.record_text_id
           LEFT JOIN texts reason ON reason.id = e.reason_text_id
           WHERE e.match_id = ? ORDER BY e.id"#,
        match_id.0
    )
    .try_map(|row| {
        let rules = from_json(&row.rules)?;
        Ok(Version {
            entry: from_json(&row.fact)?,
            stands: row.stands,
            evidence: Evidence { rules, set_up: row.set_up, moves: row.moves, record: row.record },
            reason: row.reason,
            user: row.user_id.into(),
            user_name: row.name,
            entered_at: row.entered_at,
        })
    })
    .fetch_all(db)
    .await
}
