//! Tables that are out of use, and those that an entrant or a match is kept to.

use std::collections::{BTreeMap, BTreeSet};

use super::{Connection, Result};
use crate::tournament::{EntrantId, EventId, MatchId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableRules {
    pub closed: BTreeSet<u32>,
    pub fixed: BTreeMap<EntrantId, u32>,
    pub pinned: BTreeMap<MatchId, u32>,
}

impl TableRules {
    /// How many of the first so many tables are in use.
    pub fn in_use(&self, tables: u32) -> usize {
        tables as usize - self.closed.iter().filter(|&&table| table <= tables).count()
    }
}

pub async fn get(db: &mut Connection, event: EventId) -> Result<TableRules> {
    let rows = sqlx::query!(
        r#"SELECT table_number AS "table!: u32", NULL AS "entrant?: i64", NULL AS "match_id?: i64"
           FROM closed_tables WHERE event_id = ?1
           UNION ALL SELECT table_number, entrant_id, NULL FROM fixed_tables WHERE event_id = ?1
           UNION ALL SELECT table_number, NULL, match_id FROM pinned_matches WHERE event_id = ?1"#,
        event.0
    );
    let mut rules = TableRules::default();
    for row in rows.fetch_all(db).await? {
        match (row.entrant, row.match_id) {
            (Some(id), _) => rules.fixed.extend([(EntrantId(id), row.table)]),
            (_, Some(id)) => rules.pinned.extend([(MatchId(id), row.table)]),
            _ => rules.closed.extend([row.table]),
        }
    }
    Ok(rules)
}

pub async fn close(db: &mut Connection, event: EventId, table: u32, closed: bool) -> Result<()> {
    match closed {
        true => execute!(db, "REPLACE INTO closed_tables VALUES (?, ?)", event.0, table).await,
        false => {
            execute!(
                db,
                "DELETE FROM closed_tables WHERE event_id = ? AND table_number = ?",
                event.0,
                table
            )
            .await
        }
    }
}

pub async fn fix(
    db: &mut Connection,
    event: EventId,
    id: EntrantId,
    table: Option<u32>,
) -> Result<()> {
    match table {
        Some(table) => {
            execute!(db, "REPLACE INTO fixed_tables VALUES (?, ?, ?)", id.0, event.0, table).await
        }
        None => {
            execute!(
                db,
                "DELETE FROM fixed_tables WHERE entrant_id = ? AND event_id = ?",
                id.0,
                event.0
            )
            .await
        }
    }
}

pub async fn pin(
    db: &mut Connection,
    event: EventId,
    id: MatchId,
    table: Option<u32>,
) -> Result<()> {
    match table {
        Some(table) => {
            execute!(db, "REPLACE INTO pinned_matches VALUES (?, ?, ?)", id.0, event.0, table).await
        }
        None => {
            execute!(
                db,
                "DELETE FROM pinned_matches WHERE match_id = ? AND event_id = ?",
                id.0,
                event.0
            )
            .await
        }
    }
}
