//! Calling matches to tables by hand or when their time comes, and calling the arbiter.

use chrono::{DateTime, Utc};

use crate::app::prelude::*;
use crate::app::tables::calling::load_hall;
use crate::app::{Call, Wait};
use crate::store::{calls, table_settings};

/// Calls a match to a table, or with none given to the first that is free; or moves it there.
/// By hand, a match can be called before its round's start.
pub async fn call(actor: &Actor, id: MatchId, table: Option<u32>) -> Result<u32> {
    let (mut change, _) = change_hall(actor, id).await?;
    let view = load_hall(&mut change).await?;
    let (division, state) = view
        .find(id)
        .filter(|(_, state)| state.due().is_some())
        .ok_or(Error::Conflict(t("call-not-due")))?;
    if let Some(Wait::Busy { name, at }) = view.clash(&view.busy(), division, state) {
        return Err(Error::Conflict(view.busy_words(&name, at)));
    }
    let is_free = |table: &u32| view.free_tables().any(|free| free == *table);
    let table = match table {
        Some(table) if !is_free(&table) => {
            return Err(Error::Conflict(t("table-not-free").with("table", table)));
        }
        Some(table) => table,
        None => *view
            .tables_for(division, state)
            .first()
            .ok_or(Error::Conflict(t("tables-all-taken")))?,
    };
    let call = match division.tables.call_of(id) {
        Some(&call) => Call { table, ..call },
        None => division.tables.new_call(state, table, change.now).ok_or(Error::NotFound)?,
    };
    calls::save(&mut change.db, change.event, &call).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(table)
}

/// Frees a match's table. The match then waits until it is called by hand.
pub async fn send_back(actor: &Actor, id: MatchId) -> Result<()> {
    let (mut change, view) = change_hall(actor, id).await?;
    // Its scorer would be locked out in mid-game.
    if view.tables.is_recorded(id) {
        return Err(Error::Conflict(t("call-being-recorded")));
    }
    // One that lost its players to a correction is called as usual once it has them again.
    calls::end(&mut change.db, id, view.tables.call_of(id).is_some()).await?;
    change.commit(FollowUp::Calls).await
}

/// Both are at the table, which stops the countdown for a no-show.
pub async fn start_match(actor: &Actor, id: MatchId) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Scorer, id).await?;
    calls::start(&mut change.db, id, change.now).await?;
    change.commit(FollowUp::Calls).await
}

/// Asks for the arbiter, or says that there is no more need.
pub async fn summon(actor: &Actor, id: MatchId, wanted: bool) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Scorer, id).await?;
    if wanted {
        calls::summon(&mut change.db, change.event, id, actor.id, change.now).await?;
    } else {
        calls::answer(&mut change.db, id).await?;
    }
    change.commit(FollowUp::Calls).await
}

async fn change_hall(actor: &Actor, id: MatchId) -> Result<(Change, DivisionView)> {
    let (change, view) = actor.change_division(Role::Scorer, id).await?;
    actor.require_throughout(Role::Scorer, change.event)?;
    Ok((change, view))
}

/// Calls the events and rounds that have started after `since`, and returns the time up to which it looked.
pub async fn call_started_rounds(app: &App, since: DateTime<Utc>) -> Result<DateTime<Utc>> {
    let now = app.now();
    let starting = table_settings::starting(&mut *app.store.read().await?, since, now).await?;
    for event in starting {
        let change = Change::new(app.store.write().await?, &Actor::sign_up_form(app), event);
        change.commit(FollowUp::Calls).await?;
    }
    Ok(now)
}
