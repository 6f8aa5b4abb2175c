//! Who is reading, and so what they may see. A draft event is shown only to its officials.

use super::{Actor, Error, Event, Result, Subject};
use crate::archive::Role;
use crate::store::{Connection, events};
use crate::tournament::{DivisionId, EventId};

#[derive(Clone, Copy)]
pub enum Reader<'a> {
    Public,
    /// The public, of pages that are saved: who is at which table would soon be untrue.
    Snapshot,
    /// Someone signed in, reading what the public would if the event were published.
    Known(&'a Actor),
    /// Someone who must have this role in the event.
    Official(&'a Actor, Role),
    /// An official who looks at a public page, published or not, and must see only what the public would.
    Preview(&'a Actor),
    /// Whoever runs a command, and so holds the database.
    Console,
}

impl Reader<'_> {
    /// As [`Reader::admit`], for one thing within an event. Returns the division that it lies in.
    pub(super) async fn admit_to(
        self,
        db: &mut Connection,
        subject: Subject,
    ) -> Result<DivisionId> {
        let (event, division) = events::locate(db, subject).await?.ok_or(Error::NotFound)?;
        let admitted = match self {
            Reader::Official(actor, role) => actor.require_for(db, role, event, subject).await,
            Reader::Preview(actor) => actor.require_for(db, Role::Scorer, event, subject).await,
            Reader::Public | Reader::Snapshot | Reader::Known(_) | Reader::Console => {
                self.admit_to_event(db, event).await.map(drop)
            }
        };
        admitted.map(|()| division)
    }

    /// Returns the event, if they may see it.
    pub(super) async fn admit_to_event(self, db: &mut Connection, id: EventId) -> Result<Event> {
        let event = events::get(db, id).await?.ok_or(Error::NotFound)?;
        self.admit(&event)?;
        Ok(event)
    }

    /// Whether they may see the full names of the young, and who has checked in.
    pub fn is_insider(self, event: EventId) -> bool {
        match self {
            Reader::Official(..) | Reader::Console => true,
            Reader::Known(actor) => actor.is(Role::Scorer, event),
            Reader::Public | Reader::Snapshot | Reader::Preview(_) => false,
        }
    }

    /// To outsiders a draft is not forbidden: it does not exist.
    pub(super) fn admit(self, event: &Event) -> Result<()> {
        match self {
            Reader::Official(actor, role) => actor.require_throughout(role, event.id),
            Reader::Known(actor) if actor.is(Role::Scorer, event.id) => Ok(()),
            Reader::Console => Ok(()),
            Reader::Preview(actor) => actor.require_throughout(Role::Scorer, event.id),
            Reader::Public | Reader::Snapshot | Reader::Known(_) => {
                event.published.then_some(()).ok_or(Error::NotFound)
            }
        }
    }
}
