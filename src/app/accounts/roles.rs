//! Recording an official's role in an event.

use crate::app::prelude::*;
use crate::tournament::UserId;

pub async fn set_role(change: &mut Change, user: UserId, role: Option<Role>) -> Result<()> {
    if user == change.actor.id && !change.actor.administrator && role != Some(Role::Organiser) {
        return Err(Error::Conflict(t("official-own-role")));
    }
    store_role(change, user, role, None).await
}

pub async fn store_role(
    change: &mut Change,
    user: UserId,
    role: Option<Role>,
    table: Option<u32>,
) -> Result<()> {
    change.record(Fact::Official { user, role, table }).await
}
