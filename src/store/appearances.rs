//! Each entrant and member as a person: which player they are, and what is private about them.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Connection, Result, from_json, to_json};
use crate::people::{Identity, Naming, PrivateDetails};
use crate::tournament::{AppearanceId, DivisionId, EntrantId, EventId, MemberId, PlayerId};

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
    pub is_team: bool,
    /// Whether a player's page may show it: it is published, and neither youth nor anonymised.
    pub is_public: bool,
    #[serde(rename = "particulars")]
    pub private_details: PrivateDetails,
    pub naming: Naming,
}

impl Appearance {
    pub fn identity(&self) -> Identity {
        Identity::new(&self.name, self.delegation.as_deref(), &self.private_details)
    }
}

#[derive(Serialize)]
pub struct NewAppearance<'a> {
    pub entrant: EntrantId,
    pub member: Option<MemberId>,
    pub player: PlayerId,
    pub key: String,
    #[serde(rename = "particulars")]
    pub private_details: &'a PrivateDetails,
    pub naming: &'a Naming,
    pub is_team: bool,
}

/// Each takes the place of any that its entrant or member had.
pub async fn save_all(db: &mut Connection, all: &[NewAppearance<'_>]) -> Result<()> {
    execute!(
        db,
        "INSERT OR REPLACE INTO appearances (entrant_id, member_id, player_id, name_key, born_on, gender, contact, naming, is_team)
         SELECT value ->> 'entrant', value ->> 'member', value ->> 'player', value ->> 'key',
                value ->> '$.particulars.born_on', value ->> '$.particulars.gender',
                value ->> '$.particulars.contact', value -> 'naming', value ->> 'is_team'
         FROM jsonb_each(?)",
        to_json(&all)?
    )
    .await
}

pub async fn set_player(db: &mut Connection, id: AppearanceId, player: PlayerId) -> Result<()> {
    execute!(db, "UPDATE appearances SET player_id = ? WHERE id = ?", player.0, id.0).await
}

/// Gives an entrant what they lack of these.
pub async fn fill_private_details(
    db: &mut Connection,
    entrant: EntrantId,
    private_details: &PrivateDetails,
) -> Result<()> {
    execute!(
        db,
        "UPDATE appearances SET born_on = coalesce(born_on, ?1 ->> 'born_on'),
             gender = coalesce(gender, ?1 ->> 'gender'), contact = coalesce(contact, ?1 ->> 'contact')
         WHERE entrant_id = ?2 AND member_id IS NULL",
        to_json(private_details)?,
        entrant.0
    )
    .await
}

pub async fn set_keys(db: &mut Connection, keys: &[(AppearanceId, String)]) -> Result<()> {
    execute!(
        db,
        "UPDATE appearances SET name_key = value ->> 1 FROM json_each(?) WHERE appearances.id = value ->> 0",
        to_json(&keys)?
    )
    .await
}

/// The birth date of each player in an event who shares their name with another player.
pub async fn births_of_namesakes(
    db: &mut Connection,
    event: EventId,
) -> Result<HashMap<PlayerId, NaiveDate>> {
    let query = sqlx::query!(
        r#"SELECT a.player_id, a.born_on AS "born_on!: NaiveDate"
           FROM divisions v JOIN entrants e ON e.division_id = v.id JOIN appearances a ON a.entrant_id = e.id
           WHERE v.event_id = ? AND a.born_on IS NOT NULL
             AND EXISTS (SELECT 1 FROM appearances WHERE name_key = a.name_key AND player_id <> a.player_id)"#,
        event.0
    );
    let rows = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (row.player_id.into(), row.born_on)).collect())
}

pub async fn anonymise(db: &mut Connection, ids: &[AppearanceId]) -> Result<()> {
    execute!(
        db,
        "UPDATE appearances SET name_key = NULL, born_on = NULL, gender = NULL, contact = NULL, naming = '{}'
         WHERE id IN (SELECT value FROM json_each(?))",
        to_json(&ids)?
    )
    .await
}

/// Erases the private details of everyone in an event, and the reasons for exceptions, which may repeat them.
pub async fn erase(db: &mut Connection, event: EventId) -> Result<()> {
    execute!(
        db,
        "UPDATE appearances SET born_on = NULL, gender = NULL, contact = NULL
         WHERE id IN (SELECT id FROM appearance_facts WHERE event_id = ?)",
        event.0
    )
    .await?;
    execute!(
        db,
        "UPDATE texts SET salt = NULL, body = NULL WHERE event_id = ?1 AND id IN (
             SELECT body ->> '$.fact.exception.reason.text' FROM log WHERE event_id = ?1)",
        event.0
    )
    .await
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
