//! Setting an event's tables and its rounds' times, and letting phones connect.

use crate::app::prelude::*;
use crate::app::tables::calling::{take_back_unfit_calls, unfit_calls};
use crate::app::{RoundTimes, TableSettings};
use crate::store::{calls, table_settings};

pub const MAX_TABLES: u32 = 500;
pub const MAX_MINUTES: u32 = 600;

impl TableSettings {
    pub fn checked(self) -> Result<TableSettings> {
        let mut faults = Faults::default();
        let range = |limit| t("settings-range").with("limit", limit);
        faults.add_if(self.tables > MAX_TABLES, "tables", range(MAX_TABLES));
        let is_in_range = (1..=MAX_MINUTES).contains(&self.no_show_minutes);
        faults.add_if(!is_in_range, "no_show_minutes", range(MAX_MINUTES));
        faults.finish().map(|()| self)
    }
}

pub async fn set_table_settings(
    actor: &Actor,
    event: EventId,
    table_settings: TableSettings,
) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    save(&mut change, table_settings).await?;
    change.commit(FollowUp::Calls).await
}

pub(in crate::app) async fn save(change: &mut Change, table_settings: TableSettings) -> Result<()> {
    let event = change.event;
    table_settings.checked()?;
    let live = calls::live(&mut change.db, event, None).await?;
    if let Some((_, call)) = live.iter().rfind(|(_, call)| call.table > table_settings.tables) {
        return Err(Error::invalid("tables", t("table-in-use").with("table", call.table)));
    }
    Ok(table_settings::save(&mut change.db, event, table_settings).await?)
}

/// A pause stops calling and takes back the unanswered calls, so that nobody forfeits over lunch.
pub async fn pause_calling(actor: &Actor, event: EventId, paused: bool) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let table_settings =
        TableSettings { automatic: !paused, ..table_settings::get(&mut change.db, event).await? };
    table_settings::save(&mut change.db, event, table_settings).await?;
    if paused {
        calls::cancel_unanswered(&mut change.db, event).await?;
    }
    change.commit(FollowUp::Calls).await
}

pub async fn set_times(actor: &Actor, id: DivisionId, times: &RoundTimes) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Organiser, id).await?;
    let unfit = unfit_calls(&mut change).await?;
    table_settings::save_times(&mut change.db, id, times).await?;
    take_back_unfit_calls(&mut change, &unfit).await?;
    change.commit(FollowUp::Calls).await
}

pub async fn venue_access(app: &App) -> Result<bool> {
    Ok(table_settings::venue_access(&mut *app.store.read().await?).await?)
}

/// It is stored, so that the phones find the server again after a restart.
pub async fn set_venue_access(actor: &Actor, on: bool) -> Result<()> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    table_settings::set_venue_access(&mut db, on).await?;
    Ok(db.commit().await?)
}
