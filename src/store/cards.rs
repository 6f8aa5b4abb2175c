//! Table cards, and the volunteers who hold them.

use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_word, to_json};
use crate::tournament::{CardId, EventId, UserId};

#[derive(Clone, Debug)]
pub struct TableCard {
    pub id: CardId,
    pub event: EventId,
    pub table: u32,
    pub code: String,
    pub address: String,
}

#[derive(Clone, Debug)]
pub struct Holder {
    pub card: CardId,
    pub table: u32,
    pub user: UserId,
    pub name: String,
    pub status: Admission,
    /// The server's, as their phone has it.
    pub address: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admission {
    Waiting,
    Approved,
    Refused,
}

/// By table. With no event, those of every event.
pub async fn all(db: &mut Connection, event: Option<EventId>) -> Result<Vec<TableCard>> {
    let event = event.map(|id| id.0);
    sqlx::query!(
        r#"SELECT c.id AS "id!", c.event_id, c.table_number AS "table_number: u32", c.code, c.address
           FROM cards c JOIN events e ON e.id = c.event_id
           WHERE e.removed_at IS NULL AND (?1 IS NULL OR c.event_id = ?1) ORDER BY c.table_number"#,
        event
    )
    .map(|row| TableCard { id: row.id.into(), event: row.event_id.into(), table: row.table_number, code: row.code, address: row.address })
    .fetch_all(db)
    .await
}

/// A table that has a card keeps its code, and takes the address.
pub async fn issue(
    db: &mut Connection,
    event: EventId,
    table: u32,
    code: &str,
    address: &str,
) -> Result<()> {
    execute!(
        db,
        "INSERT INTO cards (event_id, table_number, code, address) VALUES (?, ?, ?, ?)
         ON CONFLICT (event_id, table_number) DO UPDATE SET address = excluded.address",
        event.0,
        table,
        code,
        address
    )
    .await
}

pub async fn revoke(db: &mut Connection, id: CardId) -> Result<()> {
    execute!(db, "DELETE FROM cards WHERE id = ?", id.0).await
}

pub async fn holders(db: &mut Connection, event: EventId) -> Result<Vec<Holder>> {
    sqlx::query!(
        r#"SELECT h.card_id, c.table_number AS "table_number: u32", h.user_id, u.name, h.status, h.address
           FROM holders h JOIN cards c ON c.id = h.card_id JOIN users u ON u.id = h.user_id
           WHERE c.event_id = ? ORDER BY h.user_id"#,
        event.0
    )
    .try_map(|row| {
        let status = from_word(row.status)?;
        Ok(Holder {
            card: row.card_id.into(),
            table: row.table_number,
            user: row.user_id.into(),
            name: row.name,
            status,
            address: row.address,
        })
    })
    .fetch_all(db)
    .await
}

pub async fn admit(
    db: &mut Connection,
    card: CardId,
    user: UserId,
    (status, address): (Admission, &str),
) -> Result<()> {
    execute!(
        db,
        "REPLACE INTO holders (card_id, user_id, status, address) VALUES (?, ?, ? ->> '$', ?)",
        card.0,
        user.0,
        to_json(&status)?,
        address
    )
    .await
}
