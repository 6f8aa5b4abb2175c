//! One write to one event: authorised, in one transaction, and logged.

use chrono::{DateTime, Utc};
use futures_util::FutureExt;

use super::{
    Actor, App, BulkAction, DivisionView, Error, Event, Result, Revisions, Subject, secrets,
};
use crate::archive::{Fact, Role, Sealed};
use crate::store::{Transaction, batches, events, facts, log};
use crate::text::t;
use crate::tournament::{DivisionId, EventId};

/// Dropping it without [`Change::commit`] undoes everything written through it.
pub(super) struct Change {
    pub db: Transaction,
    pub actor: Actor,
    pub event: EventId,
    pub now: DateTime<Utc>,
    /// The divisions whose pages it outdates; `None` for all of the event's.
    pub outdated: Option<Vec<DivisionId>>,
}

impl Actor {
    pub(super) async fn change_event(&self, role: Role, id: EventId) -> Result<(Change, Event)> {
        self.require_throughout(role, id)?;
        let mut db = self.app.store.write().await?;
        let event = events::get(&mut db, id).await?.ok_or(Error::NotFound)?;
        Ok((Change::new(db, self, id), event))
    }

    /// Begins a change to the division that `subject` lies in, and loads that division.
    pub(super) async fn change_division(
        &self,
        role: Role,
        subject: impl Into<Subject>,
    ) -> Result<(Change, DivisionView)> {
        let (subject, mut db) = (subject.into(), self.app.store.write().await?);
        let (event, division) = events::locate(&mut db, subject).await?.ok_or(Error::NotFound)?;
        self.require_for(&mut db, role, event, subject).boxed().await?;
        let view = DivisionView::load(&self.app, &mut db, division).boxed().await?;
        Ok((Change { outdated: Some(vec![division]), ..Change::new(db, self, event) }, view))
    }
}

impl Change {
    pub fn new(db: Transaction, actor: &Actor, event: EventId) -> Change {
        actor.app.caches.facts.note_write(event);
        Change { db, actor: actor.clone(), event, now: actor.app.now(), outdated: None }
    }

    /// As it stands within this change.
    pub async fn division(&mut self, id: DivisionId) -> Result<DivisionView> {
        DivisionView::load(&self.actor.app, &mut self.db, id).boxed().await
    }

    /// Whether it lies in this change's event, and has not been removed.
    pub async fn has(&mut self, subject: impl Into<Subject>) -> Result<bool> {
        let found = events::locate(&mut self.db, subject.into()).await?;
        Ok(found.is_some_and(|(event, _)| event == self.event))
    }

    pub fn outdate(&mut self, division: DivisionId) {
        self.outdated.iter_mut().for_each(|all| all.push(division));
    }

    /// The one step that stores a fact: its rows in the tables, and its row in the log, which cached facts follow.
    pub async fn record(&mut self, fact: Fact) -> Result<()> {
        self.record_all(vec![fact]).await
    }

    pub async fn record_all(&mut self, all: Vec<Fact>) -> Result<()> {
        for fact in &all {
            facts::apply(&mut self.db, self.event, fact, self.actor.id, self.now).boxed().await?;
        }
        Ok(log::append(&mut self.db, self.event, self.actor.id, self.now, all).boxed().await?)
    }

    pub async fn seal_names(&mut self, names: Vec<&str>) -> Result<Vec<Sealed>> {
        let salted: Vec<_> = names.into_iter().map(|name| (secrets::random(), name)).collect();
        Ok(log::seal_names(&mut self.db, self.event, &salted).await?)
    }

    pub async fn seal(&mut self, text: &str) -> Result<Sealed> {
        Ok(log::seal(&mut self.db, self.event, &secrets::random(), text).await?)
    }

    pub async fn seal_if_any(&mut self, text: Option<&str>) -> Result<Option<Sealed>> {
        match text {
            Some(text) => self.seal(text).await.map(Some),
            None => Ok(None),
        }
    }

    /// Keeps a bulk action so that it can be undone.
    pub async fn record_undo(&mut self, bulk_action: BulkAction) -> Result<()> {
        if bulk_action.count() > 0 {
            batches::add(&mut self.db, self.event, &bulk_action, self.actor.id, self.now).await?;
        }
        Ok(())
    }
}

impl App {
    /// Erasing again is harmless, and is how a failure here is mended.
    pub(super) async fn finish_erasing(&self) -> Result<()> {
        if self.store.empty_log().await? {
            Ok(())
        } else {
            Err(Error::Unavailable(t("erase-unfinished")))
        }
    }

    pub(super) async fn commit(
        &self,
        db: Transaction,
        raise: impl FnOnce(&Revisions) + Send + 'static,
    ) -> Result<()> {
        let revisions = self.revisions.clone();
        // A task of its own, or a phone that hangs up now would leave cached pages stale.
        let task = tokio::spawn(async move {
            let committed = db.commit().await;
            raise(&revisions);
            committed
        });
        Ok(task.await.map_err(Error::internal)??)
    }
}
