//! Reads. Each takes the reader, and shows a draft event only to its officials.

mod division;
mod event;
mod floor;
mod history;
mod log;
mod naming;
mod sitting;
pub(super) mod spreadsheets;
mod tables;
mod teams;

pub use division::DivisionView;
pub use event::{DivisionSummary, EventView};
pub use floor::{FloorView, Wait};
pub use history::{Fate, MatchView, Resumed};
pub use log::{LogScope, LogView};
pub use sitting::Sitting;

use super::{Actor, Error, Event, Result, Subject};
use crate::archive::Role;
use crate::store::{Connection, events};
use crate::tournament::EventId;

#[derive(Clone, Copy, Debug)]
pub enum Reader<'a> {
    Public,
    /// Someone signed in, reading what the public would if the event were published.
    Known(&'a Actor),
    /// Someone who must have this role in the event.
    Official(&'a Actor, Role),
    /// Whoever runs a command, and so holds the database.
    Console,
}

impl Reader<'_> {
    /// As [`Reader::admit`], for one thing within the event.
    async fn admit_to(self, db: &mut Connection, event: EventId, subject: Subject) -> Result<()> {
        match self {
            Reader::Official(actor, role) => actor.require_for(db, role, event, subject).await,
            _ => self.admit(&events::get(db, event).await?.ok_or(Error::NotFound)?),
        }
    }

    /// To outsiders a draft is not forbidden: it does not exist.
    fn admit(self, event: &Event) -> Result<()> {
        match self {
            Reader::Official(actor, role) => actor.require_throughout(role, event.id),
            Reader::Known(actor) if actor.is(Role::Scorer, event.id) => Ok(()),
            Reader::Console => Ok(()),
            _ if event.published => Ok(()),
            _ => Err(Error::NotFound),
        }
    }
}
