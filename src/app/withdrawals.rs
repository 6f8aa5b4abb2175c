//! Withdrawing, disqualifying and reinstating entrants.

use super::{Actor, App, Error, Result, Subject, VoidLater};
use crate::archive::{Fact, Role};
use crate::store::withdrawals;
use crate::text::t;
use crate::tournament::draw::amend::Lateness;
use crate::tournament::{EntrantId, Withdrawal};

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
        let (division, mut after, mut count) = (view.id, view.facts.clone(), 0);
        for &entrant in entrants {
            let withdrawal = Withdrawal { entrant, disqualified };
            match after.withdrawal(entrant) {
                _ if !view.is_registered(entrant) => return Err(Error::NotFound),
                Some(standing) if standing.disqualified || !disqualified => continue,
                _ => after.withdraw(withdrawal),
            }
            count += 1;
            withdrawals::save(&mut change.db, withdrawal).await?;
            change.log(Fact::Withdrawal { division, withdrawal }).await?;
        }
        change.rewrite(&view, &after, &t("reason-withdrawn").to_string(), consent).await?;
        change.commit().await?;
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
        let mut after = view.facts.clone();
        for &entrant in entrants {
            if after.withdrawal(entrant).is_some() && view.is_registered(entrant) {
                after.reinstate(entrant);
                withdrawals::reinstate(&mut change.db, entrant, change.now).await?;
                change.log(Fact::Reinstated { division: view.id, entrant }).await?;
                change.admit(&view, &mut after, entrant, Lateness::default()).await?;
            }
        }
        change.rewrite(&view, &after, &t("reason-reinstated").to_string(), consent).await?;
        change.commit().await?;
        Ok(view.facts.withdrawals.len() - after.withdrawals.len())
    }
}
