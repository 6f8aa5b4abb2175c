//! Withdrawing, disqualifying and reinstating entrants.

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, BulkAction, DivisionView, Error, Result, Subject, VoidLater};
use crate::archive::{Fact, Role};
use crate::text::t;
use crate::tournament::EntrantId;
use crate::tournament::draw::late::Lateness;

impl App {
    /// Withdraws entrants of the division that `within` lies in. Returns how many this changed.
    pub async fn withdraw(
        &self,
        actor: &Actor,
        within: Subject,
        entrants: &[EntrantId],
        disqualified: bool,
        consent: &VoidLater,
    ) -> Result<usize> {
        let (mut change, view) = self.change_division(actor, Role::Arbiter, within).await?;
        let mut changed = change.withdraw(&view, entrants, disqualified, consent).await?;
        let count = changed.len();
        changed.retain(|&entrant| count > 1 && view.facts.withdrawal(entrant).is_none());
        change.record_undo(BulkAction::Withdrawn(view.id, changed)).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok(count)
    }

    /// Undoes withdrawals. One who was left out of the draw comes in as a late entrant.
    pub async fn reinstate(
        &self,
        actor: &Actor,
        within: Subject,
        entrants: &[EntrantId],
        consent: &VoidLater,
    ) -> Result<usize> {
        let (mut change, view) = self.change_division(actor, Role::Arbiter, within).await?;
        let count = change.reinstate(&view, entrants, consent).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok(count)
    }
}

impl Change<'_> {
    /// Returns those whom it changed.
    pub async fn withdraw(
        &mut self,
        view: &DivisionView,
        entrants: &[EntrantId],
        disqualified: bool,
        consent: &VoidLater,
    ) -> Result<Vec<EntrantId>> {
        let (division, mut after, mut changed) = (view.id, view.facts.as_ref().clone(), Vec::new());
        for &entrant in entrants {
            let withdrawal = after.withdrawal_now(entrant, disqualified);
            match after.withdrawal(entrant) {
                _ if !view.is_registered(entrant) => return Err(Error::NotFound),
                Some(standing) if standing.disqualified || !disqualified => continue,
                _ => after.withdraw(withdrawal),
            }
            changed.push(entrant);
            self.record(Fact::Withdrawal { division, withdrawal }).await?;
        }
        self.rewrite(view, &after, &t("reason-withdrawn").in_english(), consent).await?;
        self.drop_from_bulk_withdrawals(&changed).await?;
        Ok(changed)
    }

    pub async fn reinstate(
        &mut self,
        view: &DivisionView,
        entrants: &[EntrantId],
        consent: &VoidLater,
    ) -> Result<usize> {
        let mut after = view.facts.as_ref().clone();
        for &entrant in entrants {
            if after.withdrawal(entrant).is_some() && view.is_registered(entrant) {
                after.reinstate(entrant);
                self.record(Fact::Reinstated { division: view.id, entrant }).await?;
                self.admit(view, &mut after, entrant, Lateness::default()).await?;
            }
        }
        self.rewrite(view, &after, &t("reason-reinstated").in_english(), consent).await?;
        self.drop_from_bulk_withdrawals(entrants).await?;
        Ok(view.facts.withdrawals.len() - after.withdrawals.len())
    }
}
