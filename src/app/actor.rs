//! Who is asking, and what they may do.

use std::collections::HashMap;

use super::App;
use super::{Error, Result, Subject, User};
use crate::archive::Role;
use crate::store::{Connection, calls, officials};
use crate::text::t;
use crate::tournament::{EventId, UserId};

/// It is bound to the database that gave it its roles.
#[derive(Clone)]
pub struct Actor {
    pub app: App,
    pub id: UserId,
    pub name: String,
    pub administrator: bool,
    /// Each with the table that it is limited to, if any.
    roles: HashMap<EventId, (Role, Option<u32>)>,
}

impl Actor {
    /// Acts for entrants who sign up or withdraw, and for what follows by itself, such as a waiting list that moves.
    pub(super) fn sign_up_form(app: &App) -> Actor {
        Actor::built_in(app, 0)
    }

    /// Acts for what a new version changes in an older database.
    pub(super) fn upgrade(app: &App) -> Actor {
        Actor::built_in(app, -1)
    }

    /// Acts for coaches, who have links and no accounts.
    pub(super) fn coach(app: &App) -> Actor {
        Actor::built_in(app, -2)
    }

    /// One of the accounts that the migrations make. It has no role.
    fn built_in(app: &App, id: i64) -> Actor {
        let (app, id, roles) = (app.clone(), UserId(id), HashMap::new());
        Actor { app, id, name: String::new(), administrator: false, roles }
    }

    pub(super) async fn load(app: &App, db: &mut Connection, user: User) -> Result<Actor> {
        let User { id, name, administrator, .. } = user;
        Ok(Actor {
            app: app.clone(),
            id,
            name,
            administrator,
            roles: officials::roles_of(db, id).await?,
        })
    }

    /// Whether they organise any event.
    pub fn organises(&self) -> bool {
        self.administrator || self.roles.values().any(|&(role, _)| role == Role::Organiser)
    }

    pub fn role(&self, event: EventId) -> Option<Role> {
        if self.administrator {
            Some(Role::Organiser)
        } else {
            self.roles.get(&event).map(|&(role, _)| role)
        }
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

    /// For a volunteer with a card: each of their events, the latest first, and their table in it.
    pub fn seats(&self) -> Vec<(EventId, u32)> {
        let seats = self.roles.iter().filter_map(|(&event, &(_, table))| Some((event, table?)));
        let mut seats: Vec<_> = seats.collect();
        seats.sort_by(|one, other| other.cmp(one));
        seats
    }

    /// The one table that a volunteer with a card scores.
    pub fn table(&self, event: EventId) -> Option<u32> {
        self.roles.get(&event)?.1
    }

    /// As [`Actor::require`], for what concerns the whole event and so is beyond one table's scorer.
    pub fn require_throughout(&self, role: Role, event: EventId) -> Result<()> {
        self.require(role, event)?;
        self.table(event).map_or(Ok(()), |table| {
            Err(Error::Forbidden(t("needs-own-table").with("table", table)))
        })
    }

    /// As [`Actor::require`], but one table's scorer reaches only the matches ever called to that table.
    pub(super) async fn require_for(
        &self,
        db: &mut Connection,
        role: Role,
        event: EventId,
        subject: Subject,
    ) -> Result<()> {
        match self.table(event) {
            Some(table) if calls::was_at(db, subject, table).await? => self.require(role, event),
            _ => self.require_throughout(role, event),
        }
    }

    pub fn require_administrator(&self) -> Result<()> {
        if self.administrator { Ok(()) } else { Err(Error::Forbidden(t("needs-administrator"))) }
    }
}
