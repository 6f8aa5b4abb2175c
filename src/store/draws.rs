//! Draws and their matches.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::{DivisionId, Draw, DrawId, MatchId};

/// The ids for a new draw and its first match. They stay free while the write transaction is held.
pub async fn next_ids(db: &mut Connection) -> Result<(DrawId, MatchId)> {
    let row = sqlx::query!(
        r#"SELECT (SELECT coalesce(max(id), 0) + 1 FROM draws) AS "draw!: i64",
                  (SELECT coalesce(max(id), 0) + 1 FROM matches) AS "first_match!: i64""#
    );
    row.map(|row| (row.draw.into(), row.first_match.into())).fetch_one(db).await
}

pub async fn insert(db: &mut Connection, division: DivisionId, draw: &Draw) -> Result<()> {
    let (seeds, matches) = (to_json(&draw.seeds)?, to_json(&draw.matches)?);
    sqlx::query!(
        "INSERT INTO draws (id, division_id, stage, seeds, lots) VALUES (?, ?, ?, ?, ?)",
        draw.id.0,
        division.0,
        draw.stage,
        seeds,
        draw.lots
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "INSERT INTO matches (id, draw_id, number, bracket, round, sources, winner_place, loser_place)
         SELECT value ->> 'id', ?, value ->> 'number', value ->> 'bracket', value ->> 'round',
                value -> 'sources', value ->> 'winner_place', value ->> 'loser_place'
         FROM json_each(?)",
        draw.id.0,
        matches
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn take_back(db: &mut Connection, id: DrawId, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("UPDATE draws SET taken_back_at = ? WHERE id = ?", now, id.0).execute(db).await?;
    Ok(())
}

/// The draws that have not been taken back, oldest first.
pub async fn standing(db: &mut Connection, division: DivisionId) -> Result<Vec<Draw>> {
    sqlx::query!(
        r#"SELECT id AS "id!", stage AS "stage: u32", seeds, lots AS "lots: u32",
                  (SELECT json_group_array(json_object(
                       'id', m.id, 'number', number, 'bracket', bracket, 'round', round,
                       'sources', json(sources), 'winner_place', winner_place, 'loser_place', loser_place
                   )) FROM matches m WHERE m.draw_id = d.id) AS "matches!: String"
           FROM draws d WHERE division_id = ? AND taken_back_at IS NULL ORDER BY id"#,
        division.0
    )
    .try_map(|row| {
        let (seeds, matches) = (from_json(&row.seeds)?, from_json(&row.matches)?);
        let mut draw = Draw { id: row.id.into(), stage: row.stage, seeds, lots: row.lots, matches };
        draw.matches.sort_by_key(|drawn| drawn.id);
        Ok(draw)
    })
    .fetch_all(db)
    .await
}
