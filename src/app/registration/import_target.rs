//! The event and the division that a list is imported into.

use chrono::NaiveDate;

use crate::app::prelude::*;
use crate::app::{PrivateList, SignUp};
use crate::people::delegation::Spellings;
use crate::store::{delegations, events, sign_ups};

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

impl Target {
    pub async fn read(
        db: &mut Connection,
        actor: &Actor,
        id: DivisionId,
        today: NaiveDate,
    ) -> Result<Target> {
        let (event_id, _) =
            events::locate(db, Subject::Division(id)).await?.ok_or(Error::NotFound)?;
        let event = actor.read_event(db, Role::Organiser, event_id).await?;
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
