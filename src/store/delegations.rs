//! Delegations. A row is one spelling's key with the name that is shown for it, so rows that have
//! been merged share a name, and a list with the old spelling still finds them.

use super::{Connection, Result, to_json};
use crate::people::delegation::{self, Spellings};
use crate::tournament::EventId;

#[derive(Clone, Debug)]
pub struct Spelling {
    pub id: i64,
    pub key: String,
    pub name: String,
    /// Whether any entrant has its name now.
    pub is_used: bool,
}

/// Oldest first.
pub async fn all(db: &mut Connection, event: EventId) -> Result<Vec<Spelling>> {
    sqlx::query_as!(
        Spelling,
        r#"SELECT id AS "id!", folded_name AS key, name, name IN (
               SELECT d.name FROM divisions v JOIN entrants e ON e.division_id = v.id
                   JOIN delegations d ON d.id = e.delegation_id
               WHERE v.event_id = ?1 AND v.removed_at IS NULL AND e.removed_at IS NULL
           ) AS "is_used!: bool"
           FROM delegations WHERE event_id = ?1 ORDER BY id"#,
        event.0
    )
    .fetch_all(db)
    .await
}

/// A spelling that nobody has any more gives way to the next that is typed.
pub async fn spellings(db: &mut Connection, event: EventId) -> Result<Spellings> {
    let used = all(db, event).await?.into_iter().filter(|row| row.is_used);
    Ok(used.map(|row| (row.key, row.name)).collect())
}

/// Makes sure that each of these names, as [`Spellings`] gave them, has its row.
pub async fn add_all(db: &mut Connection, event: EventId, names: &[&str]) -> Result<()> {
    let rows: Vec<_> = names.iter().map(|name| (name, delegation::key(name))).collect();
    execute!(
        db,
        "INSERT INTO delegations (event_id, name, folded_name)
         SELECT ?, value ->> 0, value ->> 1 FROM json_each(?) WHERE true ORDER BY key
         ON CONFLICT DO UPDATE SET name = excluded.name",
        event.0,
        to_json(&rows)?
    )
    .await
}

pub async fn set_names(db: &mut Connection, names: &[(i64, String)]) -> Result<()> {
    execute!(
        db,
        "UPDATE delegations SET name = value ->> 1 FROM json_each(?) WHERE delegations.id = value ->> 0",
        to_json(&names)?
    )
    .await
}

/// Deletes a row, and gives its entrants another or none.
pub async fn replace(db: &mut Connection, id: i64, by: Option<i64>) -> Result<()> {
    execute!(db, "UPDATE entrants SET delegation_id = ? WHERE delegation_id = ?", by, id).await?;
    execute!(db, "DELETE FROM delegations WHERE id = ?", id).await
}

/// The row keeps its name and its entrants, and no spelling finds it.
pub async fn drop_key(db: &mut Connection, id: i64) -> Result<()> {
    execute!(db, "UPDATE delegations SET folded_name = char(10) || id WHERE id = ?", id).await
}

/// Sets the keys of all of an event's rows.
pub async fn set_keys(db: &mut Connection, event: EventId, keys: &[(i64, String)]) -> Result<()> {
    // One row's new key may be another's old one.
    execute!(db, "UPDATE delegations SET folded_name = char(10) || id WHERE event_id = ?", event.0)
        .await?;
    execute!(
        db,
        "UPDATE delegations SET folded_name = value ->> 1 FROM json_each(?) WHERE delegations.id = value ->> 0",
        to_json(&keys)?
    )
    .await
}
