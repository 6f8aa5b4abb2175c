//! Who has checked in.

use serde::Deserialize;

use super::{Connection, Result, to_json};
use crate::tournament::{DivisionId, EntrantId, EventId, PlayerId};

/// An entrant as check-in lists them.
#[derive(Clone, Debug, Deserialize)]
pub struct Expected {
    pub id: EntrantId,
    pub division: DivisionId,
    pub player: PlayerId,
    pub name: String,
    pub delegation: Option<String>,
    pub members: Vec<String>,
    pub present: bool,
    pub withdrawn: bool,
}

/// In order of registration. It loads no results, since it is read at each key of a search.
pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Expected>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object(
               'id', e.id, 'division', v.id, 'player', a.player_id, 'name', e.name, 'delegation', d.name,
               'members', json((SELECT json_group_array(name ORDER BY position) FROM members
                                WHERE entrant_id = e.id AND removed_at IS NULL)),
               'present', json(iif(e.present, 'true', 'false')),
               'withdrawn', json(iif(w.id IS NULL, 'false', 'true'))
           ) ORDER BY e.id) AS "json!: String"
           FROM divisions v JOIN entrants e ON e.division_id = v.id
               JOIN appearances a ON a.entrant_id = e.id AND a.member_id IS NULL
               LEFT JOIN delegations d ON d.id = e.delegation_id
               LEFT JOIN withdrawals w ON w.entrant_id = e.id AND w.reinstated_at IS NULL
           WHERE v.event_id = ? AND v.removed_at IS NULL AND e.removed_at IS NULL"#,
        event.0
    )
    .await
}

/// Returns how many of them, being in this event, were changed.
pub async fn set(
    db: &mut Connection,
    event: EventId,
    ids: &[EntrantId],
    present: bool,
) -> Result<usize> {
    let ids = to_json(&ids)?;
    let update = sqlx::query!(
        "UPDATE entrants SET present = ?1
         WHERE id IN (SELECT value FROM json_each(?2)) AND present <> ?1 AND removed_at IS NULL
             AND (SELECT event_id FROM divisions WHERE id = division_id) = ?3",
        present,
        ids,
        event.0
    );
    Ok(update.execute(db).await?.rows_affected() as usize)
}
