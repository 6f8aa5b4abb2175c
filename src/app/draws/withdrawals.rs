//! Withdrawing, disqualifying and reinstating entrants.

use crate::app::draws::leaving::{record_reinstatements, record_withdrawals};
use crate::app::prelude::*;
use crate::app::{BulkAction, VoidLater};

/// Withdraws entrants of the division that `within` lies in. Returns how many this changed.
pub async fn withdraw(
    actor: &Actor,
    within: Subject,
    entrants: &[EntrantId],
    disqualified: bool,
    consent: &VoidLater,
) -> Result<usize> {
    let (mut change, view) = actor.change_division(Role::Arbiter, within).await?;
    let mut changed =
        record_withdrawals(&mut change, &view, entrants, disqualified, consent).await?;
    let count = changed.len();
    changed.retain(|&entrant| count > 1 && view.facts.withdrawal(entrant).is_none());
    change.record_undo(BulkAction::Withdrawn(view.id, changed)).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(count)
}

/// Undoes withdrawals. One who was left out of the draw comes in as a late entrant.
pub async fn reinstate(
    actor: &Actor,
    within: Subject,
    entrants: &[EntrantId],
    consent: &VoidLater,
) -> Result<usize> {
    let (mut change, view) = actor.change_division(Role::Arbiter, within).await?;
    let count = record_reinstatements(&mut change, &view, entrants, consent).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(count)
}
