//! Appointing and dismissing an event's officials.

use crate::app::Official;
use crate::app::accounts::users::insert_account;
use crate::app::prelude::*;
use crate::store::{officials, users};
use crate::tournament::UserId;

pub async fn officials(actor: &Actor, event: EventId) -> Result<Vec<Official>> {
    actor.require(Role::Organiser, event)?;
    Ok(officials::of_event(&mut *actor.app.store.read().await?, event).await?)
}

/// Gives an account a role. With a password it makes the account, and never changes one.
pub async fn appoint(
    actor: &Actor,
    event: EventId,
    name: &str,
    password: Option<&str>,
    role: Role,
) -> Result<()> {
    actor.require(Role::Organiser, event)?;
    let (name, hash) = actor.app.passwords.name_and_hash(name, password).await?;
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let refuse = |message: Message| Error::invalid("password", message.with("name", &name));
    let user = match (users::by_name(&mut change.db, &name).await?, hash) {
        (Some(user), None) => user,
        (Some(_), Some(_)) => return Err(refuse(t("official-has-account"))),
        (None, None) => return Err(refuse(t("official-needs-password"))),
        (None, hash) => insert_account(&actor.app, &mut change.db, name, hash, false).await?,
    };
    set_role(&mut change, user.id, Some(role)).await?;
    change.commit(FollowUp::Calls).await
}

pub async fn dismiss(actor: &Actor, event: EventId, user: UserId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    if officials::roles_of(&mut change.db, user).await?.contains_key(&event) {
        set_role(&mut change, user, None).await?;
    }
    change.commit(FollowUp::Calls).await
}

async fn set_role(change: &mut Change, user: UserId, role: Option<Role>) -> Result<()> {
    if user == change.actor.id && !change.actor.administrator && role != Some(Role::Organiser) {
        return Err(Error::Conflict(t("official-own-role")));
    }
    change.record(Fact::Official { user, role, table: None }).await
}
