//! Draws and their matches.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::{
    Amendment, DivisionId, Draw, DrawId, EntrantId, Match, MatchId, Settlement,
};

/// The ids for a new draw and its first match. They stay free while the write transaction is held.
pub async fn next_ids(db: &mut Connection) -> Result<(DrawId, MatchId)> {
    let row = sqlx::query!(
        r#"SELECT (SELECT coalesce(max(id), 0) + 1 FROM draws) AS "draw!: i64",
                  (SELECT coalesce(max(id), 0) + 1 FROM matches) AS "first_match!: i64""#
    );
    row.map(|row| (row.draw.into(), row.first_match.into())).fetch_one(db).await
}

pub async fn insert(db: &mut Connection, division: DivisionId, draw: &Draw) -> Result<()> {
    execute!(
        db,
        "INSERT INTO draws (id, division_id, stage, seeds, lots, tie_lots, adjusted, edition, apart, rounds)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        draw.id.0,
        division.0,
        draw.stage,
        to_json(&draw.seeds)?,
        draw.lots,
        draw.tie_lots,
        draw.adjusted,
        draw.edition,
        draw.apart,
        draw.rounds
    )
    .await?;
    save_matches(db, draw.id, &draw.matches).await
}

pub async fn amend(db: &mut Connection, amendment: &Amendment) -> Result<()> {
    if amendment.is_swap {
        execute!(db, "UPDATE draws SET adjusted = 1 WHERE id = ?", amendment.draw.0).await?;
    }
    if let Some(entrant) = amendment.joins {
        let replaced = amendment.replaces.map(|id| id.0);
        execute!(
            db,
            "UPDATE draws SET seeds = json_set(seeds, coalesce((SELECT fullkey FROM json_each(seeds) WHERE value = ?), '$[#]'), ?)
             WHERE id = ?",
            replaced,
            entrant.0,
            amendment.draw.0
        )
        .await?;
    }
    if let Some(id) = amendment.drops {
        execute!(db, "DELETE FROM matches WHERE id = ?1", id.0).await?;
    }
    save_matches(db, amendment.draw, &amendment.matches).await
}

async fn save_matches(db: &mut Connection, draw: DrawId, matches: &[Match]) -> Result<()> {
    execute!(
        db,
        "INSERT INTO matches (id, draw_id, number, bracket, round, sources, group_number,
                              winner_place, loser_place, from_end, bye, why)
         SELECT value ->> 'id', ?, value ->> 'number', value ->> 'bracket', value ->> 'round',
                value -> 'sources', value ->> 'group', value ->> 'winner_place',
                value ->> 'loser_place', value ->> 'from_end', value ->> 'bye', value ->> 'why'
         FROM json_each(?) WHERE true
         ON CONFLICT (id) DO UPDATE SET
             number = excluded.number, sources = excluded.sources, bye = excluded.bye, why = excluded.why",
        draw.0,
        to_json(&matches)?
    )
    .await
}

pub async fn take_back(db: &mut Connection, id: DrawId, now: DateTime<Utc>) -> Result<()> {
    execute!(db, "UPDATE draws SET taken_back_at = ? WHERE id = ?", now, id.0).await
}

/// The draws that have not been taken back, oldest first.
pub async fn standing(db: &mut Connection, division: DivisionId) -> Result<Vec<Draw>> {
    sqlx::query!(
        r#"SELECT id AS "id!", stage AS "stage: u32", seeds, lots AS "lots: u32",
                  tie_lots AS "tie_lots: u32", adjusted AS "adjusted: bool", edition AS "edition: u32", apart AS "apart: bool",
               rounds AS "rounds: u32",
                  (SELECT json_group_array(json_object(
                       'id', m.id, 'number', number, 'bracket', bracket, 'round', round,
                       'sources', json(sources), 'group', group_number, 'winner_place', winner_place,
                       'loser_place', loser_place, 'from_end', from_end, 'bye', bye, 'why', json(why)
                   )) FROM matches m WHERE m.draw_id = d.id) AS "matches!: String"
           FROM draws d WHERE division_id = ? AND taken_back_at IS NULL ORDER BY id"#,
        division.0
    )
    .try_map(|row| {
        let (seeds, matches) = (from_json(&row.seeds)?, from_json(&row.matches)?);
        let mut draw = Draw {
            id: row.id.into(),
            stage: row.stage,
            seeds,
            lots: row.lots,
            tie_lots: row.tie_lots,
            adjusted: row.adjusted,
            edition: row.edition,
            apart: row.apart,
            rounds: row.rounds,
            matches,
        };
        draw.matches.sort_by_key(|drawn| drawn.id);
        Ok(draw)
    })
    .fetch_all(db)
    .await
}

pub async fn settle(db: &mut Connection, settlement: &Settlement) -> Result<()> {
    execute!(
        db,
        "INSERT INTO settlements (draw_id, entrants, lots) VALUES (?, ?, ?)",
        settlement.draw.0,
        to_json(&settlement.order)?,
        settlement.lots
    )
    .await
}

/// Those of the draws that stand, oldest first.
pub async fn settlements(db: &mut Connection, division: DivisionId) -> Result<Vec<Settlement>> {
    sqlx::query!(
        r#"SELECT s.draw_id, s.entrants, s.lots AS "lots: u32"
           FROM settlements s JOIN draws d ON d.id = s.draw_id
           WHERE d.division_id = ? AND d.taken_back_at IS NULL ORDER BY s.id"#,
        division.0
    )
    .try_map(|row| {
        Ok(Settlement {
            draw: row.draw_id.into(),
            order: from_json(&row.entrants)?,
            lots: row.lots,
        })
    })
    .fetch_all(db)
    .await
}

/// How many of the draws that stand had been made when an entrant joined the first; `None` if they were in it.
pub async fn joined_after(
    db: &mut Connection,
    division: DivisionId,
    entrant: EntrantId,
) -> Result<Option<u32>> {
    let count = sqlx::query_scalar!(
        r#"WITH standing AS (SELECT id FROM draws WHERE division_id = ?1 AND taken_back_at IS NULL),
                facts AS (SELECT number, body -> '$.fact' AS fact FROM log WHERE division_id = ?1)
           SELECT count(*) AS "count!: u32" FROM facts
           WHERE fact ->> '$.draw.draw.id' IN standing AND number < (
               SELECT max(number) FROM facts
               WHERE fact ->> '$.amendment.amendment.joins' = ?2 AND fact ->> '$.amendment.amendment.draw' IN standing)"#,
        division.0,
        entrant.0
    );
    Ok(Some(count.fetch_one(db).await?).filter(|&count| count > 0))
}
