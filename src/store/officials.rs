//! Who has which role in which event.

use std::collections::HashMap;

use super::{Connection, Result, from_word, to_json};
use crate::archive::Role;
use crate::tournament::{EventId, UserId};

#[derive(Clone, Debug)]
pub struct Official {
    pub user: UserId,
    pub name: String,
    pub role: Role,
}

pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Official>> {
    sqlx::query!(
        r#"SELECT u.id AS "id!", u.name, o.role FROM officials o JOIN users u ON u.id = o.user_id
           WHERE o.event_id = ? AND NOT u.volunteer ORDER BY u.folded_name"#,
        event.0
    )
    .try_map(|row| Ok(Official { user: row.id.into(), name: row.name, role: from_word(row.role)? }))
    .fetch_all(db)
    .await
}

/// Each role, with the table that it is limited to, if any.
pub async fn roles_of(
    db: &mut Connection,
    user: UserId,
) -> Result<HashMap<EventId, (Role, Option<u32>)>> {
    let query = sqlx::query!(
        r#"SELECT event_id, role, table_number AS "table_number: u32" FROM officials WHERE user_id = ?"#,
        user.0
    );
    let rows = query.fetch_all(db).await?;
    rows.into_iter()
        .map(|row| Ok((row.event_id.into(), (from_word(row.role)?, row.table_number))))
        .collect()
}

/// Gives the user this role in place of any other, or none.
pub async fn set(
    db: &mut Connection,
    event: EventId,
    user: UserId,
    role: Option<Role>,
    table: Option<u32>,
) -> Result<()> {
    execute!(db, "DELETE FROM officials WHERE event_id = ? AND user_id = ?", event.0, user.0)
        .await?;
    if let Some(role) = role {
        let role = to_json(&role)?;
        execute!(
            db,
            "INSERT INTO officials (event_id, user_id, role, table_number) VALUES (?, ?, ? ->> '$', ?)",
            event.0,
            user.0,
            role,
            table
        )
        .await?;
    }
    Ok(())
}
