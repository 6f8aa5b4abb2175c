//! Closing a division as it stands, and reopening it.

use crate::app::VoidLater;
use crate::app::prelude::*;
use crate::app::results::voiding::agree_to_void;
use crate::tournament::Facts;

/// Returns whether that changed anything.
pub async fn set_closed(
    actor: &Actor,
    id: DivisionId,
    closed: bool,
    consent: &VoidLater,
) -> Result<bool> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    if view.facts.closed == closed {
        return Ok(false);
    }
    if !view.is_drawn() {
        return Err(Error::Conflict(t("close-undrawn")));
    }
    // It voids nothing, but it can stop a recording.
    agree_to_void(&change, &view, &Facts { closed, ..view.facts.as_ref().clone() }, consent)?;
    change.record(Fact::Closed { division: id, closed }).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(true)
}
