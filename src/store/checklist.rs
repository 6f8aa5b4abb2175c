//! Whose papers have been seen, and whose fee is paid.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Connection, Result, to_json};
use crate::tournament::{EntrantId, EventId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChecklistItem {
    Papers,
    Fee,
}

pub type Checklist = BTreeSet<(EntrantId, ChecklistItem)>;

pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Checklist> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_array(entrant_id, item)) AS "json!: String"
           FROM divisions v JOIN entrants e ON e.division_id = v.id JOIN checklist ON entrant_id = e.id WHERE v.event_id = ?"#,
        event.0
    )
    .await
}

/// Of these entrants, only the event's own are changed.
pub async fn set(
    db: &mut Connection,
    event: EventId,
    entrants: &[EntrantId],
    item: ChecklistItem,
    is_done: bool,
) -> Result<()> {
    let (entrants, item) = (to_json(&entrants)?, to_json(&item)?);
    match is_done {
        true => execute!(
            db,
            "INSERT OR IGNORE INTO checklist SELECT e.id, ?3 ->> '$' FROM entrants e JOIN divisions v ON v.id = e.division_id
             WHERE v.event_id = ?1 AND e.id IN (SELECT value FROM json_each(?2))",
            event.0, entrants, item
        ).await,
        false => execute!(
            db,
            "DELETE FROM checklist WHERE item = ?3 ->> '$' AND entrant_id IN (SELECT e.id FROM entrants e JOIN divisions v ON v.id = e.division_id
             WHERE v.event_id = ?1 AND e.id IN (SELECT value FROM json_each(?2)))",
            event.0, entrants, item
        ).await,
    }
}

/// For an entrant who is moved to another division.
pub async fn copy(db: &mut Connection, from: EntrantId, to: EntrantId) -> Result<()> {
    execute!(
        db,
        "INSERT OR IGNORE INTO checklist SELECT ?, item FROM checklist WHERE entrant_id = ?",
        to.0,
        from.0
    )
    .await
}
