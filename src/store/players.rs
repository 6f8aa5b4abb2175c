//! Players, and the games that rate them.

use std::collections::HashSet;

use super::{Connection, Result, ids_up_to};
use crate::tournament::rating::RatedGame;
use crate::tournament::{EventId, PlayerId};

pub async fn add(db: &mut Connection, count: usize) -> Result<Vec<PlayerId>> {
    let wanted = count as i64;
    let insert = sqlx::query!(
        "WITH RECURSIVE n (i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
         INSERT INTO players (merged_into) SELECT NULL FROM n",
        wanted
    );
    Ok(ids_up_to(insert.execute(db).await?.last_insert_rowid(), count).map(PlayerId).collect())
}

/// The player that this one has been merged into, or else themselves.
pub async fn resolve(db: &mut Connection, id: PlayerId) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar!(
        r#"SELECT coalesce(merged_into, id) AS "id!: i64" FROM players WHERE id = ?"#,
        id.0
    );
    Ok(query.fetch_optional(db).await?.map(PlayerId))
}

pub async fn merge(db: &mut Connection, from: PlayerId, into: PlayerId) -> Result<()> {
    execute!(db, "UPDATE appearances SET player_id = ?2 WHERE player_id = ?1", from.0, into.0)
        .await?;
    execute!(
        db,
        "UPDATE players SET merged_into = ?2 WHERE ?1 IN (id, merged_into)",
        from.0,
        into.0
    )
    .await
}

pub async fn tell_apart(db: &mut Connection, [one, other]: [PlayerId; 2]) -> Result<()> {
    execute!(
        db,
        "INSERT OR IGNORE INTO namesakes VALUES (min(?1, ?2), max(?1, ?2))",
        one.0,
        other.0
    )
    .await
}

/// Each pair has the lower id first.
pub async fn told_apart(db: &mut Connection) -> Result<HashSet<[PlayerId; 2]>> {
    let pairs = sqlx::query!(
        r#"SELECT coalesce(one.merged_into, one.id) AS "one!: i64", coalesce(other.merged_into, other.id) AS "other!: i64"
           FROM namesakes JOIN players one ON one.id = one_id JOIN players other ON other.id = other_id"#
    );
    let pairs = pairs.fetch_all(db).await?.into_iter();
    Ok(pairs.map(|row| [row.one.min(row.other), row.one.max(row.other)].map(PlayerId)).collect())
}

/// An event's standing games, less forfeits and held games, oldest first. An event with
/// no dates goes by the day on which it was created.
pub async fn rated_games(db: &mut Connection, event: EventId) -> Result<Vec<RatedGame>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object(
               'game', v.game, 'event', t.id, 'match_id', m.id, 'outcome', e.outcome,
               'date', coalesce(t.starts_on, substr(l.body ->> 'time', 1, 10)),
               'entrants', json_array(e.south_id, e.north_id),
               'members', json_array(e.south_member_id, e.north_member_id),
               'players', json_array(south.player_id, north.player_id)
           ) ORDER BY e.id) AS "json!: String"
           FROM events t JOIN log l ON l.event_id = t.id AND l.number = 1
               JOIN divisions v ON v.event_id = t.id JOIN draws d ON d.division_id = v.id
               JOIN matches m ON m.draw_id = d.id JOIN entries e ON e.match_id = m.id
               JOIN entry_facts f ON f.id = e.id
               JOIN appearances south ON south.entrant_id = e.south_id AND south.member_id IS e.south_member_id
               JOIN appearances north ON north.entrant_id = e.north_id AND north.member_id IS e.north_member_id
           WHERE t.id = ? AND d.taken_back_at IS NULL AND f.stands
               AND e.status <> 'held' AND e.ending IN ('played', 'resignation') AND e.outcome IS NOT NULL
               AND (v.boards = 1 OR e.south_member_id IS NOT NULL AND e.north_member_id IS NOT NULL)
               AND south.player_id <> north.player_id"#,
        event.0
    )
    .await
}

/// Whether they have met in any game that stands, of any event.
pub async fn have_played(db: &mut Connection, [one, other]: [PlayerId; 2]) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT 1 FROM appearances south JOIN appearances north ON north.player_id IN (?1, ?2)
                   JOIN entrants own ON own.id = south.entrant_id
                   JOIN draws d ON d.division_id = own.division_id JOIN matches m ON m.draw_id = d.id
                   JOIN entries e ON e.match_id = m.id JOIN entry_facts f ON f.id = e.id
               WHERE south.player_id IN (?1, ?2) AND north.player_id <> south.player_id
                 AND (e.south_id, e.north_id) = (south.entrant_id, north.entrant_id)
                 AND e.south_member_id IS south.member_id AND e.north_member_id IS north.member_id
                 AND d.taken_back_at IS NULL AND f.stands AND e.ending <> 'forfeit'
           ) AS "found!: bool""#,
        one.0,
        other.0
    )
    .fetch_one(db)
    .await
}
