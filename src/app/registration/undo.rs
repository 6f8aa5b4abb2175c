//! Undoing a bulk action.

use std::collections::HashSet;

use crate::app::change::Change;
use crate::app::{
    Actor, App, Batch, Deed, DivisionView, Error, Result, SignUpStatus, Subject, VoidLater,
};
use crate::archive::Role;
use crate::store::{batches, events, presence, sign_ups};
use crate::text::{Message, t};
use crate::tournament::{BatchId, DivisionId, EntrantId, EventId};

impl Deed {
    pub fn count(&self) -> usize {
        match self {
            Deed::Registered(divisions) => divisions.iter().map(|(_, ids)| ids.len()).sum(),
            Deed::Seeded(_, seeds) => seeds.len(),
            Deed::Approved(_, ids) => ids.len(),
            Deed::Renamed { rows, .. } => rows.len(),
            Deed::CheckedIn { entrants, .. }
            | Deed::Withdrawn(_, entrants)
            | Deed::LeftOut(_, entrants) => entrants.len(),
        }
    }

    pub fn divisions(&self) -> Vec<DivisionId> {
        match self {
            Deed::Registered(all) => {
                all.iter().filter(|(_, ids)| !ids.is_empty()).map(|&(id, _)| id).collect()
            }
            Deed::CheckedIn { .. } | Deed::Renamed { .. } => Vec::new(),
            Deed::Seeded(id, _)
            | Deed::Approved(id, _)
            | Deed::Withdrawn(id, _)
            | Deed::LeftOut(id, _) => vec![*id],
        }
    }

    pub fn words(&self) -> Message {
        let words = match self {
            Deed::Registered(_) => t("deed-registered"),
            Deed::Seeded(..) => t("deed-seeded"),
            Deed::CheckedIn { present: true, .. } => t("deed-checked-in"),
            Deed::CheckedIn { .. } => t("deed-checked-out"),
            Deed::Approved(..) => t("deed-approved"),
            Deed::Withdrawn(..) => t("deed-withdrawn"),
            Deed::LeftOut(..) => t("deed-left-out"),
            Deed::Renamed { from, to, .. } => t("deed-renamed").with("from", from).with("to", to),
        };
        words.count(self.count())
    }

    fn role(&self) -> Role {
        match self {
            Deed::CheckedIn { .. } => Role::Scorer,
            Deed::Withdrawn(..) | Deed::LeftOut(..) => Role::Arbiter,
            Deed::Registered(_) | Deed::Seeded(..) | Deed::Approved(..) | Deed::Renamed { .. } => {
                Role::Organiser
            }
        }
    }
}

impl App {
    /// Those that the actor may undo, newest first.
    pub async fn batches(&self, actor: &Actor, event: EventId) -> Result<Vec<Batch>> {
        actor.require_throughout(Role::Scorer, event)?;
        let mut all = batches::of_event(&mut *self.store.read().await?, event).await?;
        all.retain(|batch| actor.is(batch.deed.role(), event));
        Ok(all)
    }

    /// Returns what was undone.
    pub async fn undo(
        &self,
        actor: &Actor,
        event: EventId,
        id: BatchId,
        consent: &VoidLater,
    ) -> Result<Deed> {
        let (mut change, _) = self.change_event(actor, Role::Scorer, event).await?;
        let batch = batches::of_event(&mut change.db, event)
            .await?
            .into_iter()
            .find(|batch| batch.id == id);
        let deed = batch.ok_or(Error::Conflict(t("undone-already")))?.deed;
        actor.require(deed.role(), event)?;
        if let Deed::CheckedIn { entrants, present } = &deed {
            presence::set(&mut change.db, change.event, entrants, !present).await?;
        }
        if let Deed::Renamed { rows, from, .. } = &deed {
            change.name_delegations(rows, from).await?;
        }
        for division in deed.divisions() {
            if events::locate(&mut change.db, Subject::Division(division)).await?.is_some() {
                let view = DivisionView::load(&mut change.db, division).await?;
                change.undo(&view, &deed, consent).await?;
            }
        }
        batches::remove(&mut change.db, id).await?;
        change.commit().await?;
        Ok(deed)
    }
}

impl Change<'_> {
    /// Something newer has been decided about these entrants, which no Undo may reverse.
    pub async fn drop_from_bulk_withdrawals(&mut self, entrants: &[EntrantId]) -> Result<()> {
        let entrants: HashSet<_> = entrants.iter().collect();
        for Batch { id, mut deed, .. } in batches::of_event(&mut self.db, self.event).await? {
            let before = deed.count();
            if let Deed::Withdrawn(_, ids) | Deed::LeftOut(_, ids) = &mut deed {
                ids.retain(|entrant| !entrants.contains(entrant));
            }
            match deed.count() {
                0 => batches::remove(&mut self.db, id).await?,
                left if left < before => batches::replace(&mut self.db, id, &deed).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// With the first draw taken back, nobody is too late for it.
    pub async fn bring_back_the_left_out(&mut self, division: DivisionId) -> Result<()> {
        for batch in batches::of_event(&mut self.db, self.event).await? {
            if matches!(batch.deed, Deed::LeftOut(of, _) if of == division) {
                let view = DivisionView::load(&mut self.db, division).await?;
                self.undo(&view, &batch.deed, &VoidLater::No).await?;
                batches::remove(&mut self.db, batch.id).await?;
            }
        }
        Ok(())
    }

    async fn undo(&mut self, view: &DivisionView, deed: &Deed, consent: &VoidLater) -> Result<()> {
        match deed {
            Deed::Registered(all) => {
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
            Deed::Seeded(_, before) => {
                self.seed(view, &before.iter().copied().collect()).await.map(drop)
            }
            Deed::Approved(_, ids) => self.unapprove(view, ids).await,
            Deed::Withdrawn(_, ids) | Deed::LeftOut(_, ids) => {
                self.reinstate(view, ids, consent).await.map(drop)
            }
            Deed::CheckedIn { .. } | Deed::Renamed { .. } => Ok(()),
        }
    }
}
