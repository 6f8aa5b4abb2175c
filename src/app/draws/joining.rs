//! Finding a late entrant a place in a draw that is made.

use crate::app::change::Change;
use crate::app::{DivisionView, Error, Result};
use crate::archive::Fact;
use crate::store::{Connection, draws};
use crate::text::t;
use crate::tournament::draw::amend::admit;
use crate::tournament::draw::late::{Latecomer, Lateness};
use crate::tournament::{EntrantId, Facts, Format};

pub(in crate::app) async fn latecomer(
    db: &mut Connection,
    view: &DivisionView,
    entrant: EntrantId,
) -> Result<Option<Latecomer>> {
    if !view.is_drawn() || view.facts.stage(1).format != Format::Swiss {
        return Ok(None);
    }
    Ok(draws::joined_after(db, view.id, entrant).await?.map(|round| Latecomer { entrant, round }))
}

/// Adds the entrant to the draws, both stored and in `after`, unless there are none or they
/// are in them already. The caller then has to pass `after` to `void_stranded`.
pub async fn admit_late(
    change: &mut Change,
    view: &DivisionView,
    after: &mut Facts,
    entrant: EntrantId,
    lateness: Lateness,
) -> Result<()> {
    if after.draws.is_empty() || after.field(1).contains(&entrant) {
        return Ok(());
    }
    let (_, next_id) = draws::next_ids(&mut change.db).await?;
    let refusal = match after.stage(1).format {
        _ if after.current_stage() > 1 => t("late-stage-over"),
        Format::Swiss => t("late-no-round"),
        Format::RoundRobin => t("late-groups-full"),
        Format::SingleElimination | Format::DoubleElimination => t("late-no-bye"),
    };
    for amendment in admit(after, entrant, lateness, next_id).ok_or(Error::Conflict(refusal))? {
        after.amend(&amendment);
        change.record(Fact::Amendment { division: view.id, amendment }).await?;
    }
    Ok(())
}
