//! Taking a table out of use, and keeping an entrant or a match to one.

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, Error, Result, Subject};
use crate::archive::Role;
use crate::store::{events, table_rules, table_settings};
use crate::text::t;
use crate::tournament::{EntrantId, EventId, MatchId};

/// With no table, an entrant or a match is free to play at any again.
#[derive(Clone, Copy, Debug)]
pub enum TableRule {
    Close(u32),
    Open(u32),
    Fix(EntrantId, Option<u32>),
    Pin(MatchId, Option<u32>),
}

impl App {
    /// A game that has begun is finished where it is.
    pub async fn set_table_rule(
        &self,
        actor: &Actor,
        event: EventId,
        rule: TableRule,
    ) -> Result<()> {
        let (mut change, _) = self.change_event(actor, Role::Organiser, event).await?;
        let unfit = change.unfit_calls().await?;
        match rule {
            TableRule::Close(table) => {
                change.require_table(Some(table)).await?;
                table_rules::close(&mut change.db, event, table, true).await?;
            }
            TableRule::Open(table) => {
                table_rules::close(&mut change.db, event, table, false).await?
            }
            TableRule::Fix(id, table) => {
                change.require_own(table.map(|_| Subject::Entrant(id))).await?;
                change.require_table(table).await?;
                table_rules::fix(&mut change.db, event, id, table).await?;
            }
            TableRule::Pin(id, table) => {
                change.require_own(table.map(|_| Subject::Match(id))).await?;
                change.require_table(table).await?;
                table_rules::pin(&mut change.db, event, id, table).await?;
            }
        }
        change.take_back_unfit_calls(&unfit).await?;
        change.commit(FollowUp::Calls).await
    }
}

impl Change<'_> {
    async fn require_table(&mut self, table: Option<u32>) -> Result<()> {
        let tables = table_settings::get(&mut self.db, self.event).await?.tables;
        match table.filter(|table| !(1..=tables).contains(table)) {
            Some(table) => Err(Error::Conflict(t("table-unknown").with("table", table))),
            None => Ok(()),
        }
    }

    async fn require_own(&mut self, subject: Option<Subject>) -> Result<()> {
        let Some(subject) = subject else { return Ok(()) };
        let found = events::locate(&mut self.db, subject).await?;
        found.filter(|&(event, _)| event == self.event).map(drop).ok_or(Error::NotFound)
    }
}
