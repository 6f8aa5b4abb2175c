//! Teams' rosters and line-ups.

use chrono::{DateTime, Utc};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::{DivisionId, EntrantId, LineUp, MemberId, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub entrant: EntrantId,
    pub name: String,
    /// Those taken off a roster are kept, because entries may name them.
    pub removed: bool,
    pub short_name: Option<String>,
    pub player: PlayerId,
    pub anonymised: bool,
}

/// Makes these the team's members, in board order. Each comes with their id if they have one.
pub async fn set_roster(
    db: &mut Connection,
    entrant: EntrantId,
    roster: &[(Option<MemberId>, String)],
    now: DateTime<Utc>,
) -> Result<Vec<MemberId>> {
    execute!(
        db,
        "UPDATE members SET removed_at = ? WHERE entrant_id = ? AND removed_at IS NULL",
        now,
        entrant.0
    )
    .await?;
    let mut ids = Vec::new();
    for (position, (id, name)) in (1..).zip(roster) {
        let id = id.map(|id| id.0);
        let saved = sqlx::query_scalar!(
            "INSERT INTO members (id, entrant_id, name, position) VALUES (?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET name = excluded.name, position = excluded.position, removed_at = NULL
             RETURNING id",
            id,
            entrant.0,
            name,
            position
        );
        ids.push(saved.fetch_one(&mut *db).await?.into());
    }
    Ok(ids)
}

/// By team, then in board order.
pub async fn members(db: &mut Connection, division: DivisionId) -> Result<Vec<Member>> {
    sqlx::query_as!(
        Member,
        r#"SELECT m.id AS "id!", m.entrant_id AS entrant, m.name, m.removed_at IS NOT NULL AS "removed!: bool",
                  m.short_name, a.player_id AS player, a.name_key IS NULL AS "anonymised!: bool"
           FROM members m JOIN entrants e ON e.id = m.entrant_id
               JOIN appearances a ON a.entrant_id = e.id AND a.member_id = m.id
           WHERE e.division_id = ? ORDER BY m.entrant_id, m.position"#,
        division.0
    )
    .fetch_all(db)
    .await
}

pub async fn set_line_up(db: &mut Connection, line_up: &LineUp) -> Result<()> {
    let match_id = line_up.match_id.0;
    let entrant = line_up.entrant.0;
    let members = to_json(&line_up.members)?;
    execute!(db, "DELETE FROM line_ups WHERE match_id = ? AND entrant_id = ?", match_id, entrant)
        .await?;
    execute!(
        db,
        "INSERT INTO line_ups (match_id, entrant_id, board, member_id)
         SELECT ?, ?, key + 1, value FROM json_each(?)",
        match_id,
        entrant,
        members
    )
    .await
}

/// Those of the draws that stand, oldest first.
pub async fn line_ups(db: &mut Connection, division: DivisionId) -> Result<Vec<LineUp>> {
    sqlx::query!(
        r#"SELECT l.match_id AS "match_id!", l.entrant_id AS "entrant_id!",
                  json_group_array(l.member_id ORDER BY l.board) AS "members!: String"
           FROM draws d JOIN matches m ON m.draw_id = d.id JOIN line_ups l ON l.match_id = m.id
           WHERE d.division_id = ? AND d.taken_back_at IS NULL
           GROUP BY l.match_id, l.entrant_id ORDER BY min(l.rowid)"#,
        division.0
    )
    .try_map(|row| {
        Ok(LineUp {
            match_id: row.match_id.into(),
            entrant: row.entrant_id.into(),
            members: from_json(&row.members)?,
        })
    })
    .fetch_all(db)
    .await
}
