//! Undoing a bulk action, from whichever page offers it.

use super::prelude::*;
use crate::app::{Batch, BulkAction};
use crate::tournament::BatchId;
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Deserialize)]
struct Undoing {
    batch: BatchId,
    division: Option<DivisionId>,
}

pub async fn undo(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require_throughout(Role::Scorer, id)?;
    let Undoing { batch, division } = form.read()?;
    match registration::undo(&desk.actor, id, batch, &consent(&form)).await {
        Ok(bulk_action) => {
            let back = match (&bulk_action, division) {
                (BulkAction::Renamed { .. }, _) => paths::DELEGATIONS.at(id),
                (BulkAction::CheckedIn { .. }, _) | (_, None) => paths::CHECK_IN.at(id),
                (BulkAction::Registered(_) | BulkAction::Seeded(..), Some(id)) => {
                    paths::ENTRANTS.at(id)
                }
                (BulkAction::Approved(..), Some(id)) => paths::SIGN_UPS.at(id),
                (BulkAction::Withdrawn(..) | BulkAction::LeftOut(..), Some(id)) => {
                    paths::WITHDRAWALS.at(id)
                }
            };
            Ok(done(back, t("undone").nest("action", bulk_action.words())))
        }
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::UNDO.at(id), desk.home(id))
        }
        Err(error) => Err(error.into()),
    }
}

/// The latest in a division of the kinds that a page offers. Undoing it uncovers the one before.
pub async fn latest(
    desk: &Desk,
    view: &DivisionView,
    is_offered: impl Fn(&BulkAction) -> bool,
) -> Result<Option<Batch>> {
    let mut all = registration::batches(&desk.actor, view.event.id).await?.into_iter();
    Ok(all.find(|batch| {
        is_offered(&batch.bulk_action) && batch.bulk_action.divisions().contains(&view.id)
    }))
}
