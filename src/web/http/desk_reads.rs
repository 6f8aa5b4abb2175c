//! The views that most pages of the desk start from, each read for an official who must have a role.

use std::sync::Arc;

use super::session::Desk;
use crate::app::{
    DivisionView, Event, EventView, HallView, MatchView, Reader, Result, SeasonView, Subject,
    Version, division, events, results, seasons, tables,
};
use crate::archive::Role;
use crate::tournament::{EntryId, EventId, MatchId, SeasonId};

impl Desk {
    pub async fn event(&self, role: Role, id: EventId) -> Result<EventView> {
        events::event(&self.actor.app, self.as_official(role), id).await
    }

    /// Without its divisions.
    pub async fn event_alone(&self, role: Role, id: EventId) -> Result<Event> {
        events::event_alone(&self.actor.app, self.as_official(role), id).await
    }

    /// All that this official can read.
    pub async fn events(&self) -> Result<Vec<Event>> {
        events::events(&self.actor.app, Reader::Known(&self.actor)).await
    }

    /// Only an administrator has it.
    pub async fn season(&self, id: SeasonId) -> Result<Arc<SeasonView>> {
        seasons::view(&self.actor.app, self.as_official(Role::Organiser), id).await
    }

    pub async fn hall(&self, role: Role, id: EventId) -> Result<HallView> {
        tables::hall(&self.actor.app, self.as_official(role), id).await
    }

    /// The division that `subject` is, or lies in.
    pub async fn division(&self, role: Role, subject: impl Into<Subject>) -> Result<DivisionView> {
        division::view(&self.actor.app, self.as_official(role), subject.into()).await
    }

    pub async fn match_view(&self, role: Role, id: MatchId) -> Result<MatchView> {
        results::match_view(&self.actor.app, self.as_official(role), id).await
    }

    pub async fn entry(&self, role: Role, id: EntryId) -> Result<(MatchView, Version)> {
        results::entry_view(&self.actor.app, self.as_official(role), id).await
    }
}
