//! Awards that an organiser has granted against the rules.

use std::collections::BTreeSet;

use super::{Connection, Result};
use crate::tournament::{DivisionId, EntrantId};

pub async fn grant(
    db: &mut Connection,
    division: DivisionId,
    entrant: EntrantId,
    granted: bool,
) -> Result<()> {
    let (division, entrant) = (division.0, entrant.0);
    match granted {
        true => execute!(db, "REPLACE INTO granted_awards VALUES (?, ?)", division, entrant).await,
        false => execute!(db, "DELETE FROM granted_awards WHERE entrant_id = ?", entrant).await,
    }
}

pub async fn granted(db: &mut Connection, division: DivisionId) -> Result<BTreeSet<EntrantId>> {
    let ids = sqlx::query_scalar!(
        "SELECT entrant_id FROM granted_awards WHERE division_id = ?",
        division.0
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(EntrantId).collect())
}
