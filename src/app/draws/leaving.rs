//! Recording that entrants leave a division or come back, for every use case that causes it.

use std::collections::HashSet;

use crate::app::draws::joining::admit_late;
use crate::app::prelude::*;
use crate::app::results::voiding::void_stranded;
use crate::app::{Batch, BulkAction, VoidLater};
use crate::store::batches;
use crate::tournament::draw::late::Lateness;

/// Returns those whom it changed.
pub async fn record_withdrawals(
    change: &mut Change,
    view: &DivisionView,
    entrants: &[EntrantId],
    disqualified: bool,
    consent: &VoidLater,
) -> Result<Vec<EntrantId>> {
    let (division, mut after, mut changed) = (view.id, view.facts.as_ref().clone(), Vec::new());
    for &entrant in entrants {
        let withdrawal = after.withdrawal_now(entrant, disqualified);
        match after.withdrawal(entrant) {
            _ if !view.entrants.is_registered(entrant) => return Err(Error::NotFound),
            Some(standing) if standing.disqualified || !disqualified => continue,
            _ => after.withdraw(withdrawal),
        }
        changed.push(entrant);
        change.record(Fact::Withdrawal { division, withdrawal }).await?;
    }
    void_stranded(change, view, &after, &t("reason-withdrawn").in_english(), consent).await?;
    drop_from_bulk_withdrawals(change, &changed).await?;
    Ok(changed)
}

pub async fn record_reinstatements(
    change: &mut Change,
    view: &DivisionView,
    entrants: &[EntrantId],
    consent: &VoidLater,
) -> Result<usize> {
    let mut after = view.facts.as_ref().clone();
    for &entrant in entrants {
        if after.withdrawal(entrant).is_some() && view.entrants.is_registered(entrant) {
            after.reinstate(entrant);
            change.record(Fact::Reinstated { division: view.id, entrant }).await?;
            admit_late(change, view, &mut after, entrant, Lateness::default()).await?;
        }
    }
    void_stranded(change, view, &after, &t("reason-reinstated").in_english(), consent).await?;
    drop_from_bulk_withdrawals(change, entrants).await?;
    Ok(view.facts.withdrawals.len() - after.withdrawals.len())
}

/// Something newer has been decided about these entrants, which no Undo may reverse.
pub async fn drop_from_bulk_withdrawals(change: &mut Change, entrants: &[EntrantId]) -> Result<()> {
    let entrants: HashSet<_> = entrants.iter().collect();
    for Batch { id, mut bulk_action, .. } in batches::of_event(&mut change.db, change.event).await?
    {
        let before = bulk_action.count();
        if let BulkAction::Withdrawn(_, ids) | BulkAction::LeftOut(_, ids) = &mut bulk_action {
            ids.retain(|entrant| !entrants.contains(entrant));
        }
        match bulk_action.count() {
            0 => batches::remove(&mut change.db, id).await?,
            left if left < before => batches::replace(&mut change.db, id, &bulk_action).await?,
            _ => {}
        }
    }
    Ok(())
}
