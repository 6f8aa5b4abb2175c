//! Undoing a bulk action.

use crate::app::draws::leaving::record_reinstatements;
use crate::app::prelude::*;
use crate::app::registration::delegations::name_delegations;
use crate::app::registration::entrants::remove_entrants;
use crate::app::registration::seeds::record_seeds;
use crate::app::registration::waiting_list::unapprove;
use crate::app::{Batch, BulkAction, SignUpStatus, VoidLater};
use crate::store::{batches, presence, qualifications, sign_ups};
use crate::tournament::BatchId;

impl BulkAction {
    pub fn count(&self) -> usize {
        match self {
            BulkAction::Registered(divisions) => divisions.iter().map(|(_, ids)| ids.len()).sum(),
            BulkAction::Seeded(_, seeds) => seeds.len(),
            BulkAction::Approved(_, ids) => ids.len(),
            BulkAction::Renamed { rows, .. } => rows.len(),
            BulkAction::CheckedIn { entrants, .. }
            | BulkAction::Withdrawn(_, entrants)
            | BulkAction::LeftOut(_, entrants) => entrants.len(),
        }
    }

    pub fn divisions(&self) -> Vec<DivisionId> {
        match self {
            BulkAction::Registered(all) => {
                all.iter().filter(|(_, ids)| !ids.is_empty()).map(|&(id, _)| id).collect()
            }
            BulkAction::CheckedIn { .. } | BulkAction::Renamed { .. } => Vec::new(),
            BulkAction::Seeded(id, _)
            | BulkAction::Approved(id, _)
            | BulkAction::Withdrawn(id, _)
            | BulkAction::LeftOut(id, _) => vec![*id],
        }
    }

    pub fn words(&self) -> Message {
        let words = match self {
            BulkAction::Registered(_) => t("bulk-registered"),
            BulkAction::Seeded(..) => t("bulk-seeded"),
            BulkAction::CheckedIn { present: true, .. } => t("bulk-checked-in"),
            BulkAction::CheckedIn { .. } => t("bulk-checked-out"),
            BulkAction::Approved(..) => t("bulk-approved"),
            BulkAction::Withdrawn(..) => t("bulk-withdrawn"),
            BulkAction::LeftOut(..) => t("bulk-left-out"),
            BulkAction::Renamed { from, to, .. } => {
                t("bulk-renamed").with("from", from).with("to", to)
            }
        };
        words.count(self.count())
    }

    fn role(&self) -> Role {
        match self {
            BulkAction::CheckedIn { .. } => Role::Scorer,
            BulkAction::Withdrawn(..) | BulkAction::LeftOut(..) => Role::Arbiter,
            BulkAction::Registered(_)
            | BulkAction::Seeded(..)
            | BulkAction::Approved(..)
            | BulkAction::Renamed { .. } => Role::Organiser,
        }
    }
}

/// Those that the actor may undo, newest first.
pub async fn batches(actor: &Actor, event: EventId) -> Result<Vec<Batch>> {
    actor.require_throughout(Role::Scorer, event)?;
    let mut all = batches::of_event(&mut *actor.app.store.read().await?, event).await?;
    all.retain(|batch| actor.is(batch.bulk_action.role(), event));
    Ok(all)
}

/// Returns what was undone.
pub async fn undo(
    actor: &Actor,
    event: EventId,
    id: BatchId,
    consent: &VoidLater,
) -> Result<BulkAction> {
    let (mut change, _) = actor.change_event(Role::Scorer, event).await?;
    let batch =
        batches::of_event(&mut change.db, event).await?.into_iter().find(|batch| batch.id == id);
    let bulk_action = batch.ok_or(Error::Conflict(t("undone-already")))?.bulk_action;
    actor.require(bulk_action.role(), event)?;
    if let BulkAction::CheckedIn { entrants, present } = &bulk_action {
        presence::set(&mut change.db, change.event, entrants, !present).await?;
    }
    if let BulkAction::Renamed { rows, from, .. } = &bulk_action {
        name_delegations(&mut change, rows, from).await?;
    }
    for division in bulk_action.divisions() {
        if change.has(division).await? {
            let view = change.division(division).await?;
            reverse(&mut change, &view, &bulk_action, consent).await?;
        }
    }
    batches::remove(&mut change.db, id).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(bulk_action)
}

/// When the first draw is taken back, reinstates those whom it left out for not checking in.
pub async fn bring_back_the_left_out(change: &mut Change, division: DivisionId) -> Result<()> {
    for batch in batches::of_event(&mut change.db, change.event).await? {
        if matches!(batch.bulk_action, BulkAction::LeftOut(of, _) if of == division) {
            let view = change.division(division).await?;
            reverse(change, &view, &batch.bulk_action, &VoidLater::No).await?;
            batches::remove(&mut change.db, batch.id).await?;
        }
    }
    Ok(())
}

async fn reverse(
    change: &mut Change,
    view: &DivisionView,
    bulk_action: &BulkAction,
    consent: &VoidLater,
) -> Result<()> {
    match bulk_action {
        BulkAction::Registered(all) => {
            let own = all.iter().filter(|(id, _)| *id == view.id).flat_map(|(_, ids)| ids);
            let own: Vec<_> = own.copied().collect();
            // Those of them who were waiting get their places in the line back.
            let status = if view.terms.needs_approval {
                SignUpStatus::Pending
            } else {
                SignUpStatus::Waiting
            };
            sign_ups::set_status_of(&mut change.db, &own, status).await?;
            qualifications::forget(&mut change.db, &own).await?;
            remove_entrants(change, view, &own).await
        }
        BulkAction::Seeded(_, before) => {
            record_seeds(change, view, &before.iter().copied().collect()).await.map(drop)
        }
        BulkAction::Approved(_, ids) => unapprove(change, view, ids).await,
        BulkAction::Withdrawn(_, ids) | BulkAction::LeftOut(_, ids) => {
            record_reinstatements(change, view, ids, consent).await.map(drop)
        }
        BulkAction::CheckedIn { .. } | BulkAction::Renamed { .. } => Ok(()),
    }
}
