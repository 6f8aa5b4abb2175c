//! Appointing and dismissing an event's officials.

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, Error, Official, Result, input};
use crate::archive::{Fact, Role};
use crate::store::{officials, users};
use crate::text::{Message, t};
use crate::tournament::{EventId, UserId};

impl App {
    pub async fn officials(&self, actor: &Actor, event: EventId) -> Result<Vec<Official>> {
        actor.require(Role::Organiser, event)?;
        Ok(officials::of_event(&mut *self.store.read().await?, event).await?)
    }

    /// Gives an account a role. With a password it makes the account, and never changes one.
    pub async fn appoint(
        &self,
        actor: &Actor,
        event: EventId,
        name: &str,
        password: Option<&str>,
        role: Role,
    ) -> Result<()> {
        actor.require(Role::Organiser, event)?;
        let name = input::name("name", name)?;
        let hash = match password {
            Some(password) => Some(self.passwords.hash(password).await?),
            None => None,
        };
        let (mut change, _) = self.change_event(actor, Role::Organiser, event).await?;
        let refuse = |message: Message| Error::invalid("password", message.with("name", &name));
        let user = match (users::by_name(&mut change.db, &name).await?, hash) {
            (Some(user), None) => user,
            (Some(_), Some(_)) => return Err(refuse(t("official-has-account"))),
            (None, None) => return Err(refuse(t("official-needs-password"))),
            (None, hash) => self.insert_account(&mut change.db, name, hash, false).await?,
        };
        change.set_role(user.id, Some(role)).await?;
        change.commit(FollowUp::Calls).await
    }

    pub async fn dismiss(&self, actor: &Actor, event: EventId, user: UserId) -> Result<()> {
        let (mut change, _) = self.change_event(actor, Role::Organiser, event).await?;
        if officials::roles_of(&mut change.db, user).await?.contains_key(&event) {
            change.set_role(user, None).await?;
        }
        change.commit(FollowUp::Calls).await
    }
}

impl Change<'_> {
    async fn set_role(&mut self, user: UserId, role: Option<Role>) -> Result<()> {
        if user == self.actor.id && !self.actor.administrator && role != Some(Role::Organiser) {
            return Err(Error::Conflict(t("official-own-role")));
        }
        self.store_role(user, role, None).await
    }

    pub async fn store_role(
        &mut self,
        user: UserId,
        role: Option<Role>,
        table: Option<u32>,
    ) -> Result<()> {
        self.record(Fact::Official { user, role, table }).await
    }
}
