//! Taking a table out of use, and keeping an entrant or a match to one.

use crate::app::prelude::*;
use crate::app::tables::calling::{take_back_unfit_calls, unfit_calls};
use crate::store::{table_rules, table_settings};

/// With no table, an entrant or a match is free to play at any again.
#[derive(Clone, Copy, Debug)]
pub enum TableRule {
    Close(u32),
    Open(u32),
    Fix(EntrantId, Option<u32>),
    Pin(MatchId, Option<u32>),
}

/// A game that has begun is finished where it is.
pub async fn set_table_rule(actor: &Actor, event: EventId, rule: TableRule) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let unfit = unfit_calls(&mut change).await?;
    match rule {
        TableRule::Close(table) => {
            require_table(&mut change, Some(table)).await?;
            table_rules::close(&mut change.db, event, table, true).await?;
        }
        TableRule::Open(table) => table_rules::close(&mut change.db, event, table, false).await?,
        TableRule::Fix(id, table) => {
            if table.is_some() && !change.has(id).await? {
                return Err(Error::NotFound);
            }
            require_table(&mut change, table).await?;
            table_rules::fix(&mut change.db, event, id, table).await?;
        }
        TableRule::Pin(id, table) => {
            if table.is_some() && !change.has(id).await? {
                return Err(Error::NotFound);
            }
            require_table(&mut change, table).await?;
            table_rules::pin(&mut change.db, event, id, table).await?;
        }
    }
    take_back_unfit_calls(&mut change, &unfit).await?;
    change.commit(FollowUp::Calls).await
}

async fn require_table(change: &mut Change, table: Option<u32>) -> Result<()> {
    let tables = table_settings::get(&mut change.db, change.event).await?.tables;
    match table.filter(|table| !(1..=tables).contains(table)) {
        Some(table) => Err(Error::Conflict(t("table-unknown").with("table", table))),
        None => Ok(()),
    }
}
