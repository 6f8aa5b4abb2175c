//! Undoing a bulk action.

use std::collections::HashSet;

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{
    Actor, App, Batch, BulkAction, DivisionView, Error, Result, SignUpStatus, Subject, VoidLater,
};
use crate::archive::Role;
use crate::store::{batches, events, presence, sign_ups};
use crate::text::{Message, t};
use crate::tournament::{BatchId, DivisionId, EntrantId, EventId};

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
            BulkAction::Registered(_) => t("deed-registered"),
            BulkAction::Seeded(..) => t("deed-seeded"),
            BulkAction::CheckedIn { present: true, .. } => t("deed-checked-in"),
            BulkAction::CheckedIn { .. } => t("deed-checked-out"),
            BulkAction::Approved(..) => t("deed-approved"),
            BulkAction::Withdrawn(..) => t("deed-withdrawn"),
            BulkAction::LeftOut(..) => t("deed-left-out"),
            BulkAction::Renamed { from, to, .. } => {
                t("deed-renamed").with("from", from).with("to", to)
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

impl App {
    /// Those that the actor may undo, newest first.
    pub async fn batches(&self, actor: &Actor, event: EventId) -> Result<Vec<Batch>> {
        actor.require_throughout(Role::Scorer, event)?;
        let mut all = batches::of_event(&mut *self.store.read().await?, event).await?;
        all.retain(|batch| actor.is(batch.bulk_action.role(), event));
        Ok(all)
    }

    /// Returns what was undone.
    pub async fn undo(
        &self,
        actor: &Actor,
        event: EventId,
        id: BatchId,
        consent: &VoidLater,
    ) -> Result<BulkAction> {
        let (mut change, _) = self.change_event(actor, Role::Scorer, event).await?;
        let batch = batches::of_event(&mut change.db, event)
            .await?
            .into_iter()
            .find(|batch| batch.id == id);
        let bulk_action = batch.ok_or(Error::Conflict(t("undone-already")))?.bulk_action;
        actor.require(bulk_action.role(), event)?;
        if let BulkAction::CheckedIn { entrants, present } = &bulk_action {
            presence::set(&mut change.db, change.event, entrants, !present).await?;
        }
        if let BulkAction::Renamed { rows, from, .. } = &bulk_action {
            change.name_delegations(rows, from).await?;
        }
        for division in bulk_action.divisions() {
            if events::locate(&mut change.db, Subject::Division(division)).await?.is_some() {
                let view = DivisionView::load(&mut change.db, division).await?;
                change.undo(&view, &bulk_action, consent).await?;
            }
        }
        batches::remove(&mut change.db, id).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok(bulk_action)
    }
}

impl Change<'_> {
    /// Something newer has been decided about these entrants, which no Undo may reverse.
    pub async fn drop_from_bulk_withdrawals(&mut self, entrants: &[EntrantId]) -> Result<()> {
        let entrants: HashSet<_> = entrants.iter().collect();
        for Batch { id, mut bulk_action, .. } in batches::of_event(&mut self.db, self.event).await?
        {
            let before = bulk_action.count();
            if let BulkAction::Withdrawn(_, ids) | BulkAction::LeftOut(_, ids) = &mut bulk_action {
                ids.retain(|entrant| !entrants.contains(entrant));
            }
            match bulk_action.count() {
                0 => batches::remove(&mut self.db, id).await?,
                left if left < before => batches::replace(&mut self.db, id, &bulk_action).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// With the first draw taken back, nobody is too late for it.
    pub async fn bring_back_the_left_out(&mut self, division: DivisionId) -> Result<()> {
        for batch in batches::of_event(&mut self.db, self.event).await? {
            if matches!(batch.bulk_action, BulkAction::LeftOut(of, _) if of == division) {
                let view = DivisionView::load(&mut self.db, division).await?;
                self.undo(&view, &batch.bulk_action, &VoidLater::No).await?;
                batches::remove(&mut self.db, batch.id).await?;
            }
        }
        Ok(())
    }

    async fn undo(
        &mut self,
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
                sign_ups::set_status_of(&mut self.db, &own, status).await?;
                self.remove_entrants(view, &own).await
            }
            BulkAction::Seeded(_, before) => {
                self.seed(view, &before.iter().copied().collect()).await.map(drop)
            }
            BulkAction::Approved(_, ids) => self.unapprove(view, ids).await,
            BulkAction::Withdrawn(_, ids) | BulkAction::LeftOut(_, ids) => {
                self.reinstate(view, ids, consent).await.map(drop)
            }
            BulkAction::CheckedIn { .. } | BulkAction::Renamed { .. } => Ok(()),
        }
    }
}
