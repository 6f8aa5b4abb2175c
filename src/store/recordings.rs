//! Games that are being recorded.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::game::tap_log::TapLog;
use crate::tournament::{DivisionId, EntrantId, Entry, EventId, MatchId, UserId};

#[derive(Clone, Debug)]
pub struct Recording {
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub pair: [EntrantId; 2],
    /// Its phone raises this with every change, so that a late request cannot undo a newer one.
    pub counter: u32,
    pub phone: String,
    pub user_name: String,
    pub tap_log: TapLog,
}

/// A recording that has begun, without its taps.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Begun {
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub pair: [EntrantId; 2],
    pub user_name: String,
    pub taps: usize,
}

/// A game that has been recorded, or that a ruling has played again.
#[derive(Clone, Copy, Debug)]
pub struct Playing {
    pub board: u32,
    pub game: u32,
    /// How many of its recordings are done with.
    pub number: u32,
    pub started_at: Option<DateTime<Utc>>,
}

impl Recording {
    /// One that was only opened, or has been discarded, keeps nobody busy.
    pub fn is_begun(&self) -> bool {
        self.tap_log.start.is_some() || !self.tap_log.taps.is_empty()
    }
}

/// Its user's name is ignored.
pub async fn save(db: &mut Connection, recording: &Recording, user: UserId) -> Result<()> {
    let (tap_log, [one, other]) = (to_json(&recording.tap_log)?, recording.pair.map(|id| id.0));
    execute!(
        db,
        "REPLACE INTO drafts (match_id, board, game, one_id, other_id, counter, phone, user_id, tape)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        recording.match_id.0,
        recording.board,
        recording.game,
        one,
        other,
        recording.counter,
        recording.phone,
        user.0,
        tap_log
    )
    .await
}

/// Notes when a recording began, or with no time that it was discarded.
pub async fn set_start(
    db: &mut Connection,
    recording: &Recording,
    at: Option<DateTime<Utc>>,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO playings VALUES (?, ?, ?, 0, ?) ON CONFLICT DO UPDATE SET started_at = excluded.started_at",
        recording.match_id.0,
        recording.board,
        recording.game,
        at
    )
    .await
}

/// Drops the recording of the game that an entry is for, so that playing it again starts afresh.
pub async fn finish(db: &mut Connection, entry: &Entry) -> Result<()> {
    let (id, board, game) = (entry.match_id.0, entry.board, entry.game);
    let is_replayed = entry.ruling.is_some();
    execute!(
        db,
        "DELETE FROM drafts WHERE match_id = ? AND board = ? AND game = ?",
        id,
        board,
        game
    )
    .await?;
    execute!(
        db,
        "INSERT INTO playings VALUES (?, ?, ?, 1, NULL)
         ON CONFLICT DO UPDATE SET number = number + 1, started_at = iif(?, NULL, started_at)",
        id,
        board,
        game,
        is_replayed
    )
    .await
}

pub async fn playings(db: &mut Connection, id: MatchId) -> Result<Vec<Playing>> {
    sqlx::query_as!(
        Playing,
        r#"SELECT board AS "board: u32", game AS "game: u32", number AS "number: u32",
                  started_at AS "started_at: DateTime<Utc>"
           FROM playings WHERE match_id = ?"#,
        id.0
    )
    .fetch_all(db)
    .await
}

/// Each with its division: of all the event's, or of only one. [`Recording::is_begun`] has the same test.
pub async fn begun(
    db: &mut Connection,
    event: EventId,
    only: Option<DivisionId>,
) -> Result<Vec<(DivisionId, Begun)>> {
    let only = only.map(|id| id.0);
    let mut all: Vec<(DivisionId, Begun)> = fetch_json!(
        db,
        r#"SELECT json_group_array(json_array(v.id, json_array(
               d.match_id, d.board, d.game, json_array(d.one_id, d.other_id), u.name, json_array_length(d.tape, '$.taps')
           ))) AS "json!: String"
           FROM drafts d CROSS JOIN entrants e ON e.id = d.one_id CROSS JOIN divisions v ON v.id = e.division_id
           CROSS JOIN users u ON u.id = d.user_id
           WHERE v.event_id = ?1 AND v.id = coalesce(?2, v.id)
             AND (d.tape ->> 'start' IS NOT NULL OR json_array_length(d.tape, '$.taps') > 0)"#,
        event.0,
        only
    )
    .await?;
    all.sort_by_key(|(_, begun)| (begun.match_id, begun.board));
    Ok(all)
}

pub async fn of_match(db: &mut Connection, id: MatchId) -> Result<Vec<Recording>> {
    sqlx::query!(
        r#"SELECT d.match_id, d.board AS "board: u32", d.game AS "game: u32", d.one_id, d.other_id,
               d.counter AS "counter: u32", d.phone, u.name, d.tape
           FROM drafts d JOIN users u ON u.id = d.user_id WHERE d.match_id = ? ORDER BY d.board"#,
        id.0
    )
    .try_map(|row| {
        Ok(Recording {
            match_id: row.match_id.into(),
            board: row.board,
            game: row.game,
            pair: [row.one_id, row.other_id].map(EntrantId),
            counter: row.counter,
            phone: row.phone,
            user_name: row.name,
            tap_log: from_json(&row.tape)?,
        })
    })
    .fetch_all(db)
    .await
}
