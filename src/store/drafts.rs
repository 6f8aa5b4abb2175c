//! Games that are being recorded.

use super::{Connection, Result, from_json, to_json};
use crate::game::tape::Tape;
use crate::tournament::{Action, DivisionId, EntrantId, Entry, MatchId, UserId};

#[derive(Clone, Debug)]
pub struct Draft {
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub pair: [EntrantId; 2],
    /// Its phone raises this with every change, so that a late request cannot undo a newer one.
    pub counter: u32,
    pub phone: String,
    pub user_name: String,
    pub tape: Tape,
}

impl Draft {
    /// One that was only opened, or has been discarded, keeps nobody busy.
    pub fn is_begun(&self) -> bool {
        !self.tape.taps.is_empty()
    }
}

/// Its user's name is ignored.
pub async fn save(db: &mut Connection, draft: &Draft, user: UserId) -> Result<()> {
    let (tape, [one, other]) = (to_json(&draft.tape)?, draft.pair.map(|id| id.0));
    sqlx::query!(
        "REPLACE INTO drafts (match_id, board, game, one_id, other_id, counter, phone, user_id, tape)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        draft.match_id.0,
        draft.board,
        draft.game,
        one,
        other,
        draft.counter,
        draft.phone,
        user.0,
        tape
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Drops the draft of the game that an entry is for; and if it is a voiding, those of later games.
pub async fn finish(db: &mut Connection, entry: &Entry) -> Result<()> {
    let is_void = entry.action == Action::Void;
    sqlx::query!("DELETE FROM drafts WHERE match_id = ?1 AND board = ?2 AND (game = ?3 OR (?4 AND game > ?3))", entry.match_id.0, entry.board, entry.game, is_void).execute(db)
    .await?;
    Ok(())
}

pub async fn of_division(db: &mut Connection, division: DivisionId) -> Result<Vec<Draft>> {
    sqlx::query!(
        r#"SELECT d.match_id, d.board AS "board: u32", d.game AS "game: u32", d.one_id, d.other_id,
               d.counter AS "counter: u32", d.phone, u.name, d.tape
           FROM drafts d CROSS JOIN entrants e ON e.id = d.one_id JOIN users u ON u.id = d.user_id
           WHERE e.division_id = ? ORDER BY d.match_id, d.board"#,
        division.0
    )
    .try_map(|row| {
        Ok(Draft {
            match_id: row.match_id.into(),
            board: row.board,
            game: row.game,
            pair: [row.one_id, row.other_id].map(EntrantId),
            counter: row.counter,
            phone: row.phone,
            user_name: row.name,
            tape: from_json(&row.tape)?,
        })
    })
    .fetch_all(db)
    .await
}
