//! Whom a season has sent to a division, and from where.

use serde::{Deserialize, Serialize};

use super::{Connection, Result, to_json};
use crate::tournament::{DivisionId, EntrantId, EventId, SeasonEventId, SeasonId};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Qualification {
    /// The event in which it was earned, by the hash of its log's first row, and their entrant there.
    pub origin: String,
    pub earned_by: EntrantId,
    /// `None` if they declined.
    pub entrant: Option<EntrantId>,
    pub note: QualificationNote,
    /// The season, while it is published and still has that event.
    pub source: Option<(SeasonId, SeasonEventId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QualificationNote {
    pub event: String,
    /// As its own database has it.
    pub event_id: EventId,
    pub place: u32,
    /// The season's name and their rank in it, if that is what they were chosen by.
    pub ranked: Option<(String, u32)>,
    /// Whether a substitute has the place now.
    pub is_handed_on: bool,
}

pub async fn of_division(db: &mut Connection, id: DivisionId) -> Result<Vec<Qualification>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_object('origin', q.origin, 'earned_by', earned_by, 'entrant', entrant_id, 'note', json(note),
               'source', json((SELECT json_array(s.id, e.id) FROM seasons s JOIN season_events e ON e.season_id = s.id
                          WHERE s.id = q.season_id AND e.origin = q.origin AND s.details ->> 'published'))
           ) ORDER BY entrant_id) AS "json!: String"
           FROM qualifications q WHERE division_id = ?"#,
        id.0
    )
    .await
}

pub async fn save(
    db: &mut Connection,
    division: DivisionId,
    season: SeasonId,
    one: &Qualification,
) -> Result<()> {
    let (entrant, note) = (one.entrant.map(|id| id.0), to_json(&one.note)?);
    execute!(
        db,
        "REPLACE INTO qualifications (division_id, origin, earned_by, entrant_id, season_id, note) VALUES (?, ?, ?, ?, ?, ?)",
        division.0,
        one.origin,
        one.earned_by.0,
        entrant,
        season.0,
        note
    )
    .await
}

pub async fn remove(db: &mut Connection, division: DivisionId, one: &Qualification) -> Result<()> {
    execute!(
        db,
        "DELETE FROM qualifications WHERE division_id = ? AND origin = ? AND earned_by = ?",
        division.0,
        one.origin,
        one.earned_by.0
    )
    .await
}

pub async fn hand_on(db: &mut Connection, old: EntrantId, new: EntrantId) -> Result<()> {
    execute!(
        db,
        "UPDATE qualifications SET entrant_id = ?, note = json_set(note, '$.is_handed_on', json('true')) WHERE entrant_id = ?",
        new.0,
        old.0
    )
    .await
}

/// As if these entrants had never been chosen.
pub async fn forget(db: &mut Connection, entrants: &[EntrantId]) -> Result<()> {
    execute!(
        db,
        "DELETE FROM qualifications WHERE entrant_id IN (SELECT value FROM json_each(?))",
        to_json(&entrants)?
    )
    .await
}
