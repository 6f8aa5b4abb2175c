//! Importing entrants from a file: all of its rows, or none.

use std::sync::Arc;

use crate::app::BulkAction;
use crate::app::prelude::*;
use crate::app::registration::admission::{self, enrol};
use crate::app::registration::import_plan::Plan;
use crate::app::registration::import_reading::{ImportChoices, Reading, unreadable};
use crate::app::registration::import_target::Target;
use crate::sheets::BadFile;

#[derive(Clone, Debug)]
pub struct ImportPreview {
    pub event: EventView,
    pub reading: Reading,
    pub plan: Plan,
}

pub async fn preview_import(
    actor: &Actor,
    id: DivisionId,
    file: Arc<[u8]>,
    choices: &ImportChoices,
) -> Result<ImportPreview> {
    let (reading, target) = read_import(actor, id, file, choices).await?;
    let choices = choices.clone();
    let planning = move || ImportPreview {
        plan: Plan::of(&reading, &choices, &target),
        event: target.event,
        reading,
    };
    tokio::task::spawn_blocking(planning).await.map_err(Error::internal)
}

pub async fn import(
    actor: &Actor,
    id: DivisionId,
    file: Arc<[u8]>,
    choices: &ImportChoices,
) -> Result<ImportPreview> {
    // The file is read before the write begins, so that results can be entered meanwhile.
    let (reading, target) = read_import(actor, id, file, choices).await?;
    if let Some(question) = reading.question.clone() {
        return Err(Error::invalid("file", question));
    }
    let (mut change, _) = actor.change_event(Role::Organiser, target.event.event.id).await?;
    let target = Target::read(&mut change.db, actor, id, target.today).await?;
    let plan = Plan::of(&reading, choices, &target);
    plan.require_no_problem(&reading)?;
    register_planned(&mut change, &plan, &target, choices.exception.as_deref()).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(ImportPreview { event: target.event, reading, plan })
}

async fn read_import(
    actor: &Actor,
    id: DivisionId,
    file: Arc<[u8]>,
    choices: &ImportChoices,
) -> Result<(Reading, Target)> {
    let target =
        Target::read(&mut *actor.app.store.read().await?, actor, id, actor.app.today()).await?;
    let choices = choices.clone();
    let reading =
        tokio::task::spawn_blocking(move || Ok((Reading::of(&file, &choices, &target)?, target)));
    // A damaged workbook can make its reader panic.
    reading.await.map_err(|_| unreadable(BadFile::Foreign))?
}

/// Registers the newcomers of a plan that has no problem.
pub async fn register_planned(
    change: &mut Change,
    plan: &Plan,
    target: &Target,
    exception: Option<&str>,
) -> Result<()> {
    let (exception, mut added) = (admission::exception(exception)?, Vec::new());
    for view in &target.event.divisions {
        let own = plan.entrants.iter().filter(|planned| planned.division == view.id);
        let own: Vec<_> = own.filter_map(|planned| planned.admitted()).collect();
        added.push((view.id, enrol(change, view, &own, exception.as_deref()).await?));
    }
    change.record_undo(BulkAction::Registered(added)).await
}
