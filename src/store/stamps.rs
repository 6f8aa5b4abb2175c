//! What tells a cache whether the rows that it was made from have changed. Triggers keep the stamps.

use super::{Connection, Result, from_json};
use crate::archive::Fingerprint;
use crate::tournament::{DivisionId, EventId};

/// `None` until the first change.
pub type Stamp = Option<i64>;

#[derive(Clone, Debug)]
pub struct DivisionStamp {
    pub id: DivisionId,
    pub event: EventId,
    /// Its last log row. While that is the same, so are its facts.
    pub last: Fingerprint,
    pub listing: Stamp,
}

macro_rules! select {
    ($db:expr, $filter:literal, $id:expr) => {{
        let query = sqlx::query_scalar!(
            "SELECT json_group_array(json_array(v.id, v.event_id, l.number, l.hash, s.stamp) ORDER BY v.id) AS \"json!: String\"
             FROM divisions v LEFT JOIN stamps s ON s.division_id = v.id
             CROSS JOIN log l ON l.division_id = v.id AND l.number = (SELECT max(number) FROM log WHERE division_id = v.id)
             WHERE " + $filter,
            $id
        );
        let rows: Vec<_> = from_json(&query.fetch_one($db).await?)?;
        rows.into_iter().map(|(id, event, number, hash, listing)| DivisionStamp {
            id,
            event,
            last: Fingerprint { number, hash },
            listing,
        })
    }};
}

pub async fn of_division(db: &mut Connection, id: DivisionId) -> Result<DivisionStamp> {
    select!(db, "v.id = ?", id.0).next().ok_or(super::Error::RowNotFound)
}

/// Of each of its divisions, oldest first.
pub async fn of_event(db: &mut Connection, id: EventId) -> Result<Vec<DivisionStamp>> {
    Ok(select!(db, "v.event_id = ? AND v.removed_at IS NULL", id.0).collect())
}

/// It changes with any appearance, merge, or pair who are told apart.
pub async fn of_people(db: &mut Connection) -> Result<Stamp> {
    sqlx::query_scalar!("SELECT stamp FROM stamps WHERE division_id = 0").fetch_optional(db).await
}

/// Each published event, with a text that changes whenever its log or its people do.
pub async fn of_published(db: &mut Connection) -> Result<Vec<(EventId, String)>> {
    fetch_json!(
        db,
        r#"SELECT json_group_array(json_array(t.id, concat(
               (SELECT hash FROM log WHERE event_id = t.id ORDER BY number DESC LIMIT 1),
               (SELECT group_concat(s.stamp) FROM divisions v JOIN stamps s ON s.division_id = v.id WHERE v.event_id = t.id)
           ))) AS "json!: String"
           FROM events t WHERE t.published"#
    )
    .await
}
