//! Finding a place for an entrant who comes after the draw.

use super::change::Change;
use super::views::DivisionView;
use super::{Error, Result};
use crate::store::draws;
use crate::text::t;
use crate::tournament::draw::amend::{Lateness, admit};
use crate::tournament::{EntrantId, Facts, Format};

impl Change<'_> {
    /// Adds the entrant to the draws, both stored and in `after`, unless there are none or they
    /// are in them already. The caller then has to [`Change::rewrite`] to `after`.
    pub async fn admit(
        &mut self,
        view: &DivisionView,
        after: &mut Facts,
        entrant: EntrantId,
        lateness: Lateness,
    ) -> Result<()> {
        if after.draws.is_empty() || after.field(1).contains(&entrant) {
            return Ok(());
        }
        let (_, next_id) = draws::next_ids(&mut self.db).await?;
        let refusal = match after.stage(1).format {
            _ if after.current_stage() > 1 => t("late-stage-over"),
            Format::Swiss => t("late-no-round"),
            Format::RoundRobin => t("late-no-rest"),
            _ => t("late-no-bye"),
        };
        for amendment in admit(after, entrant, lateness, next_id).ok_or(Error::Conflict(refusal))? {
            after.amend(&amendment);
            self.amend(view.id, amendment).await?;
        }
        Ok(())
    }
}
