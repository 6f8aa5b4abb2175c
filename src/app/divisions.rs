//! Creating, editing and removing divisions.

use super::change::Change;
use super::{Actor, App, Error, Result, Subject, input};
use crate::archive::{Fact, Role};
use crate::store::divisions;
use crate::text::t;
use crate::text::tournament::bad_settings;
use crate::tournament::{DivisionId, EventId, Settings};

impl App {
    pub async fn create_division(
        &self,
        actor: &Actor,
        event: EventId,
        name: &str,
        settings: Settings,
    ) -> Result<DivisionId> {
        let (mut change, _) = self.change_event(actor, Role::Organiser, event).await?;
        let id = change.save_division(None, name, checked(settings)?).await?;
        change.commit().await?;
        Ok(id)
    }

    pub async fn edit_division(
        &self,
        actor: &Actor,
        id: DivisionId,
        name: &str,
        settings: Settings,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let (settings, facts) = (checked(settings)?, &view.facts);
        if !facts.entries.is_empty() && !facts.settings.plays_like(&settings) {
            return Err(Error::Conflict(t("division-rules-frozen")));
        }
        if view.is_drawn() && facts.settings.stages != settings.stages {
            return Err(Error::Conflict(t("division-format-frozen")));
        }
        change.save_division(Some(id), name, settings).await?;
        change.commit().await
    }

    /// Removes a division that is not drawn, and returns the event that it was in.
    pub async fn remove_division(&self, actor: &Actor, id: DivisionId) -> Result<EventId> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        if view.is_drawn() {
            return Err(Error::Conflict(t("division-is-drawn")));
        }
        divisions::remove(&mut change.db, id, change.now).await?;
        change.log(Fact::DivisionRemoved { division: id }).await?;
        change.commit().await?;
        Ok(view.event.id)
    }
}

pub(super) fn checked(settings: Settings) -> Result<Settings> {
    settings.checked().map_err(|bad| {
        let (field, message) = bad_settings(bad);
        Error::invalid(field, message)
    })
}

impl Change<'_> {
    pub async fn save_division(
        &mut self,
        id: Option<DivisionId>,
        name: &str,
        settings: Settings,
    ) -> Result<DivisionId> {
        let name = input::name("name", name)?;
        let division = divisions::save(&mut self.db, id, self.event, &name, &settings).await?;
        let name = self.seal(&name).await?;
        self.log(Fact::Division { division, name, settings }).await?;
        Ok(division)
    }
}
