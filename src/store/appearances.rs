//! Each entrant and member as a person: which player they are, and what is private about them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::tournament::limits::Gender;
use crate::tournament::{AppearanceId, DivisionId, EntrantId, EventId, MemberId, PlayerId};

/// Never public, and never in the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Particulars {
    pub born_on: Option<NaiveDate>,
    pub gender: Option<Gender>,
    pub contact: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Appearance {
    pub id: AppearanceId,
    pub player: PlayerId,
    pub event: EventId,
    pub division: DivisionId,
    pub entrant: EntrantId,
    pub member: Option<MemberId>,
    pub name: String,
    /// The form in which names are matched. An anonymised player has none.
    pub key: Option<String>,
    pub delegation: Option<String>,
    /// False of a team itself, and of anyone who has been removed.
    pub plays: bool,
    /// Whether a player's page may show it: it is published, and neither youth nor anonymised.
    pub is_public: bool,
    pub particulars: Particulars,
}

#[derive(Serialize)]
pub struct NewAppearance<'a> {
    pub entrant: EntrantId,
    pub member: Option<MemberId>,
    pub player: PlayerId,
    pub key: String,
    pub particulars: &'a Particulars,
}

/// Each takes the place of any that its entrant or member had.
pub async fn save_all(db: &mut Connection, all: &[NewAppearance<'_>]) -> Result<()> {
    let all = to_json(&all)?;
    sqlx::query!(
        "INSERT OR REPLACE INTO appearances (entrant_id, member_id, player_id, name_key, born_on, gender, contact)
         SELECT value ->> 'entrant', value ->> 'member', value ->> 'player', value ->> 'key',
                value ->> '$.particulars.born_on', value ->> '$.particulars.gender',
                value ->> '$.particulars.contact'
         FROM json_each(?)",
        all
    ).execute(db).await?;
    Ok(())
}

pub async fn set_player(db: &mut Connection, id: AppearanceId, player: PlayerId) -> Result<()> {
    sqlx::query!("UPDATE appearances SET player_id = ? WHERE id = ?", player.0, id.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn anonymise(db: &mut Connection, player: PlayerId) -> Result<()> {
    sqlx::query!(
        "UPDATE appearances SET name_key = NULL, born_on = NULL, gender = NULL, contact = NULL WHERE player_id = ?",
        player.0
    ).execute(db).await?;
    Ok(())
}

/// Erases the particulars of everyone in an event, and the reasons for exceptions, which may repeat them.
pub async fn erase(db: &mut Connection, event: EventId) -> Result<()> {
    sqlx::query!(
        "UPDATE appearances SET born_on = NULL, gender = NULL, contact = NULL
         WHERE id IN (SELECT id FROM appearance_facts WHERE event_id = ?)",
        event.0
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "UPDATE texts SET salt = NULL, body = NULL WHERE event_id = ?1 AND id IN (
             SELECT body ->> '$.fact.exception.reason.text' FROM log WHERE event_id = ?1)",
        event.0
    )
    .execute(db)
    .await?;
    Ok(())
}

macro_rules! select {
    ($db:expr, $filter:literal $(, $argument:expr)?) => {{
        let query = sqlx::query_scalar!(
            "SELECT '[' || coalesce(group_concat(fact), '') || ']' AS \"json!: String\" FROM appearance_facts " + $filter
            $(, $argument)?
        );
        let mut found: Vec<Appearance> = from_json(&query.fetch_one($db).await?)?;
        found.sort_by_key(|appearance| (appearance.entrant, appearance.member));
        Ok(found)
    }};
}

/// These are all in order of registration, with a team before its members.
pub async fn all(db: &mut Connection) -> Result<Vec<Appearance>> {
    select!(db, "")
}

pub async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Appearance>> {
    select!(db, "WHERE event_id = ?", event.0)
}

pub async fn of_division(db: &mut Connection, division: DivisionId) -> Result<Vec<Appearance>> {
    select!(db, "WHERE division_id = ?", division.0)
}

pub async fn of_players(db: &mut Connection, players: &[PlayerId]) -> Result<Vec<Appearance>> {
    let players = to_json(&players)?;
    select!(db, "WHERE player_id IN (SELECT value FROM json_each(?))", players)
}

/// Every appearance of each player who has appeared under one of these keys.
pub async fn of_namesakes(db: &mut Connection, keys: &[String]) -> Result<Vec<Appearance>> {
    let keys = to_json(&keys)?;
    select!(
        db,
        "WHERE player_id IN (SELECT player_id FROM appearances WHERE name_key IN (SELECT value FROM json_each(?)))",
        keys
    )
}
