//! Finding a place for an entrant who comes after the draw.

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, DivisionView, Error, Result, Subject, VoidLater};
use crate::archive::Role;
use crate::store::{Connection, draws};
use crate::text::t;
use crate::tournament::draw::amend::admit;
use crate::tournament::draw::late::{Latecomer, Lateness};
use crate::tournament::{EntrantId, Facts, Format};

impl App {
    /// Changes what a late entrant to a Swiss gets for the rounds that they missed, or whether they play the bye's holder.
    pub async fn change_lateness(
        &self,
        actor: &Actor,
        id: EntrantId,
        wanted: Lateness,
        consent: &VoidLater,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Entrant(id)).await?;
        let late = latecomer(&mut change.db, &view, id)
            .await?
            .ok_or(Error::Conflict(t("late-not-late")))?;
        let amendments = late.change(&view.facts, wanted, draws::next_ids(&mut change.db).await?.1);
        let mut after = view.facts.as_ref().clone();
        amendments.iter().for_each(|amendment| after.amend(amendment));
        change.rewrite(&view, &after, &t("reason-late-entry").in_english(), consent).await?;
        for amendment in amendments {
            change.amend(view.id, amendment).await?;
        }
        change.commit(FollowUp::PlacesAndCalls).await
    }
}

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
            Format::RoundRobin => t("late-groups-full"),
            _ => t("late-no-bye"),
        };
        for amendment in admit(after, entrant, lateness, next_id).ok_or(Error::Conflict(refusal))? {
            after.amend(&amendment);
            self.amend(view.id, amendment).await?;
        }
        Ok(())
    }
}
