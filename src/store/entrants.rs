//! Entrants.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use serde::Deserialize;

use super::{Connection, Result, delegations, ids_up_to, to_json};
use crate::archive::Renaming;
use crate::people::{EntrantDetails, delegation};
use crate::tournament::{DivisionId, EntrantId, EventId, MemberId, PlayerId, TextId};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entrant {
    pub id: EntrantId,
    pub details: EntrantDetails,
    /// Removed entrants are kept, because voided entries may name them.
    pub removed: bool,
    pub short_name: Option<String>,
    pub player: PlayerId,
    pub anonymised: bool,
    /// Whether they were let in outside the division's limits.
    pub excepted: bool,
    /// Whether they have checked in.
    pub present: bool,
}

/// Their delegation must be spelt as the event shows it.
pub async fn update(
    db: &mut Connection,
    id: EntrantId,
    event: EventId,
    details: &EntrantDetails,
) -> Result<()> {
    let name = details.delegation.as_deref();
    delegations::add_all(db, event, name.as_slice()).await?;
    let key = name.and_then(delegation::key);
    execute!(
        db,
        "UPDATE entrants SET name = ?, seed = ?,
             delegation_id = (SELECT id FROM delegations WHERE event_id = ? AND folded_name = ?)
         WHERE id = ?",
        details.name,
        details.seed,
        event.0,
        key,
        id.0
    )
    .await
}

/// Sets the short names of entrants and of teams' members.
pub async fn set_short_names(db: &mut Connection, names: &[Renaming]) -> Result<()> {
    let names: Vec<_> = names.iter().map(|new| (new.entrant, new.member, new.name.text)).collect();
    let names = to_json(&names)?;
    execute!(
        db,
        "UPDATE entrants SET short_name = (SELECT body FROM texts WHERE texts.id = value ->> 2)
         FROM json_each(?) WHERE entrants.id = value ->> 0 AND value ->> 1 IS NULL",
        names
    )
    .await?;
    execute!(
        db,
        "UPDATE members SET short_name = (SELECT body FROM texts WHERE texts.id = value ->> 2)
         FROM json_each(?) WHERE members.id = value ->> 1",
        names
    )
    .await
}

/// Gives an entrant, or one of their members, a name in place of both that they had.
pub async fn rename(
    db: &mut Connection,
    id: EntrantId,
    member: Option<MemberId>,
    name: &str,
) -> Result<()> {
    match member {
        Some(member) => {
            execute!(
                db,
                "UPDATE members SET name = ?, short_name = NULL WHERE id = ?",
                name,
                member.0
            )
            .await
        }
        None => {
            execute!(db, "UPDATE entrants SET name = ?, short_name = NULL WHERE id = ?", name, id.0)
                .await
        }
    }
}

pub async fn set_exception(db: &mut Connection, id: EntrantId, reason: TextId) -> Result<()> {
    execute!(db, "UPDATE entrants SET exception_id = ? WHERE id = ?", reason.0, id.0).await
}

/// The reason for an entrant's exception, unless it has been erased.
pub async fn exception(db: &mut Connection, id: EntrantId) -> Result<Option<String>> {
    let reason = sqlx::query_scalar!(
        "SELECT t.body FROM entrants e JOIN texts t ON t.id = e.exception_id WHERE e.id = ?",
        id.0
    );
    Ok(reason.fetch_optional(db).await?.flatten())
}

/// Inserts a long list in one statement. Their delegations must be spelt as the event shows them.
pub async fn add_all(
    db: &mut Connection,
    (event, division): (EventId, DivisionId),
    list: &[&EntrantDetails],
) -> Result<Vec<EntrantId>> {
    let mut seen = HashSet::new();
    let names = list.iter().filter_map(|details| details.delegation.as_deref());
    let names: Vec<_> = names.filter(|name| seen.insert(*name)).collect();
    delegations::add_all(db, event, &names).await?;
    let known = delegations::all(db, event).await?;
    let by_key: HashMap<_, _> = known.iter().map(|row| (&row.key, row.id)).collect();
    let id = |name: &str| by_key.get(&delegation::key(name)?).copied();
    let ids: HashMap<_, _> = names.into_iter().map(|name| (name, id(name))).collect();
    let rows = list.iter().map(|details| {
        (&details.name, details.delegation.as_deref().and_then(|name| ids[name]), details.seed)
    });
    let rows: Vec<_> = rows.collect();
    let rows = to_json(&rows)?;
    let insert = sqlx::query!(
        "INSERT INTO entrants (division_id, name, delegation_id, seed)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM jsonb_each(?) ORDER BY key",
        division.0,
        rows
    );
    let last = insert.execute(db).await?.last_insert_rowid();
    Ok(ids_up_to(last, list.len()).map(EntrantId).collect())
}

pub async fn set_seeds(db: &mut Connection, seeds: &[(EntrantId, Option<u32>)]) -> Result<()> {
    execute!(
        db,
        "UPDATE entrants SET seed = value ->> 1 FROM json_each(?) WHERE entrants.id = value ->> 0",
        to_json(&seeds)?
    )
    .await
}

pub async fn remove(db: &mut Connection, id: EntrantId, now: DateTime<Utc>) -> Result<()> {
    execute!(db, "UPDATE entrants SET removed_at = ? WHERE id = ?", now, id.0).await
}

/// In order of registration, removed ones included.
pub async fn of_division(db: &mut Connection, division: DivisionId) -> Result<Vec<Entrant>> {
    let mut entrants: Vec<Entrant> = fetch_json!(
        db,
        r#"SELECT json_group_array(json_object(
               'id', e.id,
               'details', json_object('name', e.name, 'delegation', d.name, 'seed', e.seed),
               'removed', json(iif(e.removed_at IS NULL, 'false', 'true')),
               'short_name', e.short_name, 'player', a.player_id,
               'anonymised', json(iif(a.name_key IS NULL, 'true', 'false')),
               'excepted', json(iif(e.exception_id IS NULL, 'false', 'true')),
               'present', json(iif(e.present, 'true', 'false'))
           )) AS "json!: String"
           FROM entrants e JOIN appearances a ON a.entrant_id = e.id AND a.member_id IS NULL
               LEFT JOIN delegations d ON d.id = e.delegation_id WHERE e.division_id = ?"#,
        division.0
    )
    .await?;
    entrants.sort_by_key(|entrant| entrant.id);
    Ok(entrants)
}
