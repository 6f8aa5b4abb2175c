//! Who is asking, and what they may do.

use std::collections::HashMap;

use super::{Error, Result, User};
use crate::archive::Role;
use crate::store::{Connection, officials};
use crate::text::t;
use crate::tournament::{EventId, UserId};

#[derive(Clone, Debug)]
pub struct Actor {
    pub id: UserId,
    pub name: String,
    pub administrator: bool,
    roles: HashMap<EventId, Role>,
}

impl Actor {
    pub(super) async fn load(db: &mut Connection, user: User) -> Result<Actor> {
        let roles = officials::roles_of(db, user.id).await?;
        Ok(Actor { id: user.id, name: user.name, administrator: user.administrator, roles })
    }

    pub fn role(&self, event: EventId) -> Option<Role> {
        if self.administrator { Some(Role::Organiser) } else { self.roles.get(&event).copied() }
    }

    pub fn is(&self, role: Role, event: EventId) -> bool {
        self.role(event) >= Some(role)
    }

    pub fn require(&self, role: Role, event: EventId) -> Result<()> {
        if self.is(role, event) {
            return Ok(());
        }
        Err(Error::Forbidden(match role {
            Role::Scorer => t("needs-scorer"),
            Role::Arbiter => t("needs-arbiter"),
            Role::Organiser => t("needs-organiser"),
        }))
    }

    pub fn require_administrator(&self) -> Result<()> {
        if self.administrator { Ok(()) } else { Err(Error::Forbidden(t("needs-administrator"))) }
    }
}
