//! Entrants and their delegations.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Deserialize;

use super::{Connection, Result, fold, from_json, ids_up_to, to_json};
use crate::tournament::{DivisionId, EntrantId, EventId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct EntrantDetails {
    pub name: String,
    pub delegation: Option<String>,
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entrant {
    pub id: EntrantId,
    pub details: EntrantDetails,
    /// Removed entrants are kept, because voided entries may name them.
    pub removed: bool,
}

/// Inserts an entrant, or with an `id` replaces their details.
pub async fn save(
    db: &mut Connection,
    id: Option<EntrantId>,
    (event, division): (EventId, DivisionId),
    details: &EntrantDetails,
) -> Result<EntrantId> {
    let delegation = match &details.delegation {
        Some(name) => Some(delegation(db, event, name, id.is_some()).await?),
        None => None,
    };
    let id = id.map(|id| id.0);
    let id = sqlx::query_scalar!(
        "INSERT INTO entrants (id, division_id, name, delegation_id, seed) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET
             name = excluded.name, delegation_id = excluded.delegation_id, seed = excluded.seed
         RETURNING id",
        id,
        division.0,
        details.name,
        delegation,
        details.seed
    );
    Ok(id.fetch_one(db).await?.into())
}

/// Inserts a long list in one statement.
pub async fn add_all(
    db: &mut Connection,
    (event, division): (EventId, DivisionId),
    list: &[&EntrantDetails],
) -> Result<Vec<EntrantId>> {
    let (mut delegations, mut rows) = (HashMap::new(), Vec::new());
    for details in list {
        let name = details.delegation.as_deref();
        if let Some(name) = name.filter(|name| !delegations.contains_key(name)) {
            delegations.insert(name, delegation(db, event, name, false).await?);
        }
        rows.push((&details.name, name.map(|name| delegations[name]), details.seed));
    }
    let rows = to_json(&rows)?;
    let insert = sqlx::query!(
        "INSERT INTO entrants (division_id, name, delegation_id, seed)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?) ORDER BY key",
        division.0,
        rows
    );
    Ok(ids_up_to(insert.execute(db).await?.last_insert_rowid(), list.len())
        .map(EntrantId)
        .collect())
}

/// Finds or adds a delegation. Its first spelling stays, unless this is an edit of it.
async fn delegation(db: &mut Connection, event: EventId, name: &str, respell: bool) -> Result<i64> {
    let folded = fold(name);
    sqlx::query_scalar!(
        "INSERT INTO delegations (event_id, name, folded_name) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET name = iif(?, excluded.name, name) RETURNING id",
        event.0,
        name,
        folded,
        respell
    )
    .fetch_one(db)
    .await
}

pub async fn set_seed(db: &mut Connection, id: EntrantId, seed: Option<u32>) -> Result<()> {
    sqlx::query!("UPDATE entrants SET seed = ? WHERE id = ?", seed, id.0).execute(db).await?;
    Ok(())
}

pub async fn remove(db: &mut Connection, id: EntrantId, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("UPDATE entrants SET removed_at = ? WHERE id = ?", now, id.0).execute(db).await?;
    Ok(())
}

/// In order of registration, removed ones included.
pub async fn of_division(db: &mut Connection, division: DivisionId) -> Result<Vec<Entrant>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_object(
               'id', e.id,
               'details', json_object('name', e.name, 'delegation', d.name, 'seed', e.seed),
               'removed', json(iif(e.removed_at IS NULL, 'false', 'true'))
           )) AS "json!: String"
           FROM entrants e LEFT JOIN delegations d ON d.id = e.delegation_id WHERE e.division_id = ?"#,
        division.0
    );
    let mut entrants: Vec<Entrant> = from_json(&json.fetch_one(db).await?)?;
    entrants.sort_by_key(|entrant| entrant.id);
    Ok(entrants)
}
