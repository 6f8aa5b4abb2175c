//! Ticking off papers seen and fees paid. It decides no result, so it is not logged.

use crate::app::prelude::*;
use crate::app::{Checklist, ChecklistItem};
use crate::store::checklist;

pub async fn checklist(actor: &Actor, event: EventId) -> Result<Checklist> {
    actor.require(Role::Organiser, event)?;
    Ok(checklist::of_event(&mut *actor.app.store.read().await?, event).await?)
}

pub async fn tick_off(
    actor: &Actor,
    event: EventId,
    entrants: &[EntrantId],
    item: ChecklistItem,
    is_done: bool,
) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    checklist::set(&mut change.db, event, entrants, item, is_done).await?;
    change.commit(FollowUp::Calls).await
}
