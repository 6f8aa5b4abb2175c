//! Importing entrants from a file: all of its rows, or none.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::registration::admission;
use crate::app::registration::import_plan::Plan;
use crate::app::registration::import_reading::{ImportChoices, Reading, unreadable};
use crate::app::{
    Actor, App, BulkAction, Error, EventView, PrivateList, Reader, Result, SignUp, Subject,
};
use crate::archive::Role;
use crate::people::delegation::Spellings;
use crate::sheets::BadFile;
use crate::store::{Connection, delegations, events, sign_ups};
use crate::tournament::DivisionId;

#[derive(Clone, Debug)]
pub struct ImportPreview {
    pub event: EventView,
    pub reading: Reading,
    pub plan: Plan,
}

/// The event that a list is read into, with everyone who is in it or waits for it.
pub(in crate::app) struct Target {
    pub event: EventView,
    /// The index of the division that the list is given to.
    pub home: usize,
    pub private_list: PrivateList,
    pub sign_ups: Vec<SignUp>,
    pub spellings: Spellings,
    pub today: NaiveDate,
}

impl App {
    pub async fn preview_import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
    ) -> Result<ImportPreview> {
        let (reading, target) = self.read_import(actor, id, file, choices).await?;
        let choices = choices.clone();
        let planning = move || ImportPreview {
            plan: Plan::of(&reading, &choices, &target),
            event: target.event,
            reading,
        };
        tokio::task::spawn_blocking(planning).await.map_err(Error::internal)
    }

    pub async fn import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
    ) -> Result<ImportPreview> {
        // The file is read before the write begins, so that results can be entered meanwhile.
        let (reading, target) = self.read_import(actor, id, file, choices).await?;
        if let Some(question) = reading.question.clone() {
            return Err(Error::invalid("file", question));
        }
        let (mut change, _) =
            self.change_event(actor, Role::Organiser, target.event.event.id).await?;
        let target = Target::read(&mut change.db, actor, id, target.today).await?;
        let plan = Plan::of(&reading, choices, &target);
        plan.require_no_problem(&reading)?;
        change.import(&plan, &target, choices.exception.as_deref()).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok(ImportPreview { event: target.event, reading, plan })
    }

    async fn read_import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
    ) -> Result<(Reading, Target)> {
        let target = Target::read(&mut *self.store.read().await?, actor, id, self.today()).await?;
        let choices = choices.clone();
        let reading = tokio::task::spawn_blocking(move || {
            Ok((Reading::of(&file, &choices, &target)?, target))
        });
        // A damaged workbook can make its reader panic.
        reading.await.map_err(|_| unreadable(BadFile::Foreign))?
    }
}

impl Change<'_> {
    /// Registers the newcomers of a plan that has no problem.
    pub async fn import(
        &mut self,
        plan: &Plan,
        target: &Target,
        exception: Option<&str>,
    ) -> Result<()> {
        let (exception, mut added) = (admission::exception(exception)?, Vec::new());
        for view in &target.event.divisions {
            let own = plan.entrants.iter().filter(|planned| planned.division == view.id);
            let own: Vec<_> = own.filter_map(|planned| planned.admitted()).collect();
            added.push((view.id, self.enrol(view, &own, exception.as_deref()).await?));
        }
        self.record_undo(BulkAction::Registered(added)).await
    }
}

impl Target {
    pub async fn read(
        db: &mut Connection,
        actor: &Actor,
        id: DivisionId,
        today: NaiveDate,
    ) -> Result<Target> {
        let (event_id, _) =
            events::locate(db, Subject::Division(id)).await?.ok_or(Error::NotFound)?;
        let event = EventView::read(db, Reader::Official(actor, Role::Organiser), event_id).await?;
        Ok(Target {
            home: event.divisions.iter().position(|view| view.id == id).ok_or(Error::NotFound)?,
            private_list: PrivateList::of_event(db, event_id).await?,
            sign_ups: sign_ups::list(db, event_id, None).await?,
            spellings: delegations::spellings(db, event_id).await?,
            event,
            today,
        })
    }
}
