//! Undoing a bulk action, from whichever page offers it.

use super::prelude::*;
use crate::app::{Batch, Deed};
use crate::tournament::EventId;
use crate::web::scorer::voiding::{ask_consent, consent};

pub async fn undo(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require_throughout(Role::Scorer, id)?;
    let division = form.number::<i64>("division")?;
    match desk.app.undo(&desk.actor, id, form.id("batch")?, &consent(&form)).await {
        Ok(deed) => {
            let back = match (&deed, division) {
                (Deed::Renamed { .. }, _) => paths::DELEGATIONS.at(id),
                (Deed::CheckedIn { .. }, _) | (_, None) => paths::CHECK_IN.at(id),
                (Deed::Registered(_) | Deed::Seeded(..), Some(id)) => paths::ENTRANTS.at(id),
                (Deed::Approved(..), Some(id)) => paths::SIGN_UPS.at(id),
                (Deed::Withdrawn(..) | Deed::LeftOut(..), Some(id)) => paths::WITHDRAWALS.at(id),
            };
            Ok(done(back, t("undone").nest("deed", deed.words())))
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
    is_offered: impl Fn(&Deed) -> bool,
) -> Result<Option<Batch>> {
    let mut all = desk.app.batches(&desk.actor, view.event.id).await?.into_iter();
    Ok(all.find(|batch| is_offered(&batch.deed) && batch.deed.divisions().contains(&view.id)))
}
