//! Swiss byes that are booked ahead of their rounds.

use super::{Connection, Result, from_word, to_json};
use crate::tournament::{BookedBye, DivisionId};

pub async fn book(db: &mut Connection, division: DivisionId, booking: &BookedBye) -> Result<()> {
    let (BookedBye { stage, round, entrant, .. }, bye) = (booking, to_json(&booking.bye)?);
    execute!(
        db,
        "DELETE FROM booked_byes WHERE division_id = ? AND stage = ? AND round = ? AND entrant_id = ?",
        division.0,
        stage,
        round,
        entrant.0
    )
    .await?;
    execute!(
        db,
        "INSERT INTO booked_byes SELECT ?1, ?2, ?3, ?4, ?5 ->> '$' WHERE ?5 <> 'null'",
        division.0,
        stage,
        round,
        entrant.0,
        bye
    )
    .await
}

pub async fn booked(db: &mut Connection, division: DivisionId) -> Result<Vec<BookedBye>> {
    sqlx::query!(
        r#"SELECT stage AS "stage: u32", round AS "round: u32", entrant_id, bye FROM booked_byes
           WHERE division_id = ? ORDER BY stage, round, entrant_id"#,
        division.0
    )
    .try_map(|row| {
        let (entrant, bye) = (row.entrant_id.into(), Some(from_word(row.bye)?));
        Ok(BookedBye { stage: row.stage, round: row.round, entrant, bye })
    })
    .fetch_all(db)
    .await
}
