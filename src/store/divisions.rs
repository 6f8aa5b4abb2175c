//! Divisions and their stages.

use chrono::{DateTime, Utc};

use super::{
    Connection, Result, awards, byes, draws, entries, fouls, from_json, from_word, penalties,
    protests, teams, to_json, withdrawals,
};
use crate::game::Rules;
use crate::people::Limits;
use crate::tournament::{DivisionId, EventId, Facts, Length, Settings};

#[derive(Clone, Debug)]
pub struct Division {
    pub name: String,
    pub facts: Facts,
}

/// What is needed to choose a division for someone.
#[derive(Clone, Debug)]
pub struct Outline {
    pub id: DivisionId,
    pub name: String,
    pub has_teams: bool,
    pub youth: bool,
    pub limits: Limits,
}

/// It stays free while the write transaction is held.
pub async fn next_id(db: &mut Connection) -> Result<DivisionId> {
    let query =
        sqlx::query_scalar!(r#"SELECT coalesce(max(id), 0) + 1 AS "id!: i64" FROM divisions"#);
    query.fetch_one(db).await.map(DivisionId)
}

pub async fn save(
    db: &mut Connection,
    id: DivisionId,
    event: EventId,
    name: &str,
    settings: &Settings,
) -> Result<()> {
    let (id, rules, settings) = (id.0, settings.rules, to_json(settings)?);
    execute!(
        db,
        "INSERT INTO divisions (id, event_id, name, game, capture, singles, opening, direction, strict,
                                best_of, burnt_houses, boards, confirmed, youth, limits,
                                pits, shells, capture_after, finish, fouls)
         VALUES (?1, ?2, ?3, ?4 ->> '$.rules.game', ?4 ->> '$.rules.capture', ?4 ->> '$.rules.singles',
                 ?4 ->> 'opening', ?4 ->> 'direction', ?4 ->> 'strict',
                 ?4 ->> '$.length.games', ?4 ->> '$.length.burnt_houses', ?4 ->> 'boards', ?4 ->> 'confirmed',
                 ?4 ->> 'youth', ?4 -> 'limits', ?5, ?6, coalesce(?4 ->> '$.rules.capture_after', 'any'),
                 coalesce(?4 ->> '$.rules.finish', 'all-stored'), ?4 -> 'fouls')
         ON CONFLICT (id) DO UPDATE SET
             name = excluded.name, game = excluded.game, capture = excluded.capture,
             singles = excluded.singles, opening = excluded.opening, direction = excluded.direction,
             strict = excluded.strict, best_of = excluded.best_of,
             burnt_houses = excluded.burnt_houses, boards = excluded.boards, confirmed = excluded.confirmed,
             youth = excluded.youth, limits = excluded.limits, pits = excluded.pits, shells = excluded.shells,
             capture_after = excluded.capture_after, finish = excluded.finish, fouls = excluded.fouls",
        id,
        event.0,
        name,
        settings,
        rules.pits,
        rules.shells
    )
    .await?;
    execute!(db, "DELETE FROM stages WHERE division_id = ?", id).await?;
    execute!(
        db,
        "INSERT INTO stages (division_id, number, settings)
         SELECT ?, key + 1, value FROM json_each(?, '$.stages')",
        id,
        settings
    )
    .await
}

pub async fn remove(db: &mut Connection, id: DivisionId, now: DateTime<Utc>) -> Result<()> {
    execute!(db, "UPDATE divisions SET removed_at = ? WHERE id = ?", now, id.0).await
}

pub async fn set_closed(db: &mut Connection, id: DivisionId, closed: bool) -> Result<()> {
    execute!(db, "UPDATE divisions SET closed = ? WHERE id = ?", closed, id.0).await
}

pub async fn own_rules(db: &mut Connection, id: DivisionId) -> Result<String> {
    sqlx::query_scalar!("SELECT own_rules FROM divisions WHERE id = ?", id.0).fetch_one(db).await
}

pub async fn set_own_rules(db: &mut Connection, id: DivisionId, text: &str) -> Result<()> {
    execute!(db, "UPDATE divisions SET own_rules = ? WHERE id = ?", text, id.0).await
}

/// The id and name of each division, oldest first.
pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<(DivisionId, String)>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name FROM divisions WHERE event_id = ? AND removed_at IS NULL ORDER BY id"#,
        event.0
    )
    .map(|row| (row.id.into(), row.name))
    .fetch_all(db)
    .await
}

/// Oldest first.
pub async fn outlines(db: &mut Connection, event: EventId) -> Result<Vec<Outline>> {
    sqlx::query!(
        r#"SELECT id AS "id!", name, boards, limits, youth AS "youth: bool"
           FROM divisions WHERE event_id = ? AND removed_at IS NULL ORDER BY id"#,
        event.0
    )
    .try_map(|row| {
        let (has_teams, limits) = (row.boards > 1, from_json(&row.limits)?);
        Ok(Outline { id: row.id.into(), name: row.name, has_teams, youth: row.youth, limits })
    })
    .fetch_all(db)
    .await
}

/// A division with all its facts.
pub async fn load(db: &mut Connection, id: DivisionId) -> Result<Division> {
    let row = sqlx::query!(
        r#"SELECT name, game, capture, singles, opening, direction,
                  strict AS "strict: bool", best_of AS "best_of: u32",
                  burnt_houses AS "burnt_houses: bool", boards AS "boards: u32",
                  confirmed AS "confirmed: bool", youth AS "youth: bool", limits,
                  pits AS "pits: u8", shells AS "shells: u8", capture_after, finish, fouls, closed AS "closed: bool",
                  (SELECT json_group_array(json(settings) ORDER BY number) FROM stages
                   WHERE division_id = d.id) AS "stages!: String"
           FROM divisions d WHERE id = ?"#,
        id.0
    )
    .fetch_one(&mut *db)
    .await?;
    let settings = Settings {
        rules: Rules {
            game: from_word(row.game)?,
            capture: from_word(row.capture)?,
            singles: from_word(row.singles)?,
            pits: row.pits,
            shells: row.shells,
            capture_after: from_word(row.capture_after)?,
            finish: from_word(row.finish)?,
        },
        opening: from_word(row.opening)?,
        direction: from_word(row.direction)?,
        strict: row.strict,
        confirmed: row.confirmed,
        length: Length { games: row.best_of, burnt_houses: row.burnt_houses },
        boards: row.boards,
        youth: row.youth,
        limits: from_json(&row.limits)?,
        fouls: row.fouls.as_deref().map(from_json).transpose()?,
        stages: from_json(&row.stages)?,
    };
    let penalties = penalties::standing(db, id).await?;
    let facts = Facts {
        settings,
        draws: draws::standing(db, id).await?.into_iter().map(Into::into).collect(),
        entries: entries::standing(db, id).await?.into_iter().collect(),
        withdrawals: withdrawals::standing(db, id).await?,
        line_ups: teams::line_ups(db, id).await?,
        settlements: draws::settlements(db, id).await?,
        protests: protests::open(db, id).await?,
        penalties: penalties.into_iter().map(|(penalty, _)| penalty).collect(),
        fouls: fouls::standing(db, id).await?,
        booked_byes: byes::booked(db, id).await?,
        granted_awards: awards::granted(db, id).await?,
        closed: row.closed,
    };
    Ok(Division { name: row.name, facts })
}
