//! What happens to the calls with nobody asking: tables are freed, given back, and filled.

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, Utc};

use super::change::Change;
use super::views::{FloorView, Reader};
use super::{App, Call, Result};
use crate::store::{Connection, calls, events, floors};
use crate::tournament::{EventId, MatchId};

impl App {
    /// Calls the events and rounds that have started after `since`, and returns the time up to which it looked.
    pub async fn call_started_rounds(&self, since: DateTime<Utc>) -> Result<DateTime<Utc>> {
        let now = self.now();
        let starting = floors::starting(&mut *self.store.read().await?, since, now).await?;
        for event in starting {
            let mut db = self.store.write().await?;
            update(&mut db, event, now).await?;
            self.commit(db, move |revisions| revisions.raise(event)).await?;
        }
        Ok(now)
    }
}

impl Change<'_> {
    pub async fn floor(&mut self) -> Result<FloorView> {
        FloorView::read(&mut self.db, Reader::Console, self.event, self.now).await
    }

    /// After a change of times or tables: the unanswered calls that are now too early, or to the wrong table.
    pub async fn take_back_unfit_calls(&mut self) -> Result<()> {
        let view = self.floor().await?;
        for call in view.calls.iter().filter(|call| call.started_at.is_none()) {
            let Some((division, state)) = view.find(call.match_id) else { continue };
            let kept_to = view.kept_to(division, state);
            if view.too_early(division, state).is_some()
                || !view.is_in_use(call.table)
                || !(kept_to.is_empty() || kept_to.contains(&call.table))
            {
                calls::end(&mut self.db, call.match_id, false).await?;
            }
        }
        Ok(())
    }

    /// Puts a match whose play has not really stopped at `table`, or else back at its last one.
    pub async fn return_to_table(&mut self, id: MatchId, table: Option<u32>) -> Result<()> {
        if calls::last_of(&mut self.db, id).await?.is_none() {
            return Ok(());
        }
        let view = self.floor().await?;
        end_finished(&mut self.db, &view).await?;
        seat(&mut self.db, &view, id, table).await.map(drop)
    }
}

/// Frees each table whose match is done with it, and if calling is automatic fills the free ones.
pub(super) async fn update(db: &mut Connection, event: EventId, now: DateTime<Utc>) -> Result<()> {
    if floors::get(db, event).await?.tables == 0 || events::get(db, event).await?.is_none() {
        return Ok(());
    }
    let mut view = FloorView::read(db, Reader::Console, event, now).await?;
    let ended = end_finished(db, &view).await?;
    for id in view.recorded_elsewhere() {
        if seat(db, &view, id, None).await? {
            view = FloorView::read(db, Reader::Console, event, now).await?;
        }
    }
    if view.floor.automatic {
        let former = calls::taken_back(db, event).await?.into_iter().chain(ended);
        fill(db, &view, former.collect()).await?;
    }
    Ok(())
}

/// Returns each of those matches with the table that it had.
async fn end_finished(db: &mut Connection, view: &FloorView) -> Result<Vec<(MatchId, u32)>> {
    for call in &view.finished {
        calls::end(db, call.match_id, false).await?;
    }
    Ok(view.finished.iter().map(|call| (call.match_id, call.table)).collect())
}

/// Calls that nobody has answered give way, and games that have begun do not. Returns whether it was done.
async fn seat(
    db: &mut Connection,
    view: &FloorView,
    id: MatchId,
    table: Option<u32>,
) -> Result<bool> {
    let Some((last, (division, state))) = calls::last_of(db, id).await?.zip(view.find(id)) else {
        return Ok(false);
    };
    let table = table.unwrap_or(last.table);
    let in_the_way = view.in_the_way(division, &Call { table, ..last });
    let has_begun = |call: &Call| call.started_at.is_some();
    if state.pair() != Some(last.pair)
        || state.due().is_none()
        || table > view.floor.tables
        || division.call_of(id).is_some_and(has_begun)
        || in_the_way.iter().any(has_begun)
    {
        return Ok(false);
    }
    for call in in_the_way {
        calls::end(db, call.match_id, false).await?;
    }
    let call = Call { table, started_at: last.started_at.or(Some(view.now)), ..last };
    calls::save(db, view.event.event.id, &call).await?;
    Ok(true)
}

/// A match that has had a table goes first, and back to the same one, where its players may still sit.
async fn fill(
    db: &mut Connection,
    view: &FloorView,
    mut former: HashMap<MatchId, u32>,
) -> Result<()> {
    let (mut busy, mut free) = (view.busy(), view.free_tables().collect::<BTreeSet<_>>());
    if free.is_empty() {
        return Ok(());
    }
    let mut ready = view.uncalled();
    former.retain(|id, _| view.find(*id).is_some_and(|(_, state)| state.due().is_some()));
    ready.sort_by_key(|(_, state)| !former.contains_key(&state.drawn.id));
    let mut spoken_for = view.kept_tables();
    spoken_for.extend(former.values());
    for (division, state) in ready {
        if free.is_empty() {
            break;
        }
        if view.wait(&busy, division, state).is_some() {
            continue;
        }
        let (kept_to, own) = (view.kept_to(division, state), former.get(&state.drawn.id));
        let fitting = free.iter().filter(|table| kept_to.is_empty() || kept_to.contains(table));
        let table = fitting.min_by_key(|&table| (Some(table) != own, spoken_for.contains(table)));
        if let Some(call) = table.and_then(|&table| division.new_call(state, table, view.now)) {
            calls::save(db, view.event.event.id, &call).await?;
            busy.add(division, call.match_id, call.pair);
            free.remove(&call.table);
        }
    }
    Ok(())
}
