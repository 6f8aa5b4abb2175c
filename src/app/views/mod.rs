//! Reads. Each takes the reader, and shows a draft event only to its officials.

mod division;
mod event;
mod history;
mod log;
mod naming;
mod teams;

pub use division::DivisionView;
pub use event::{DivisionSummary, EventView};
pub use history::{Fate, MatchView, Resumed};
pub use log::{LogScope, LogView};

use super::{Actor, Error, Event, Result};
use crate::archive::Role;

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
    /// To outsiders a draft is not forbidden: it does not exist.
    fn admit(self, event: &Event) -> Result<()> {
        match self {
            Reader::Official(actor, role) => actor.require(role, event.id),
            Reader::Known(actor) if actor.is(Role::Scorer, event.id) => Ok(()),
            Reader::Console => Ok(()),
            _ if event.published => Ok(()),
            _ => Err(Error::NotFound),
        }
    }
}
