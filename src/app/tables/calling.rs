//! What happens to the calls with nobody asking: tables are freed, given back, and filled.

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, Utc};

use crate::app::change::Change;
use crate::app::{Call, DivisionView, HallView, Result};
use crate::store::{calls, table_settings};
use crate::tournament::MatchId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Unfit {
    Early,
    OutOfUse,
    KeptElsewhere,
}

pub async fn load_hall(change: &mut Change) -> Result<HallView> {
    HallView::load(&change.actor.app, &mut change.db, change.event, change.now).await
}

/// The unanswered calls that are too early or to the wrong table, as one made by hand may be.
pub async fn unfit_calls(change: &mut Change) -> Result<Vec<(MatchId, Unfit)>> {
    let (view, mut found) = (load_hall(change).await?, Vec::new());
    for call in view.calls.iter().filter(|call| call.started_at.is_none()) {
        let Some((division, state)) = view.find(call.match_id) else { continue };
        let kept_to = view.kept_to(division, state);
        let reasons = [
            (Unfit::Early, view.too_early(division, state).is_some()),
            (Unfit::OutOfUse, !view.is_in_use(call.table)),
            (Unfit::KeptElsewhere, !(kept_to.is_empty() || kept_to.contains(&call.table))),
        ];
        let holding = reasons.into_iter().filter(|&(_, holds)| holds);
        found.extend(holding.map(|(reason, _)| (call.match_id, reason)));
    }
    Ok(found)
}

/// After a change of times or tables: ends the calls that it has made unfit.
pub async fn take_back_unfit_calls(change: &mut Change, before: &[(MatchId, Unfit)]) -> Result<()> {
    for (id, _) in unfit_calls(change).await?.into_iter().filter(|one| !before.contains(one)) {
        change.outdated = None;
        calls::end(&mut change.db, id, false).await?;
    }
    Ok(())
}

/// Gives a match back the call that it had when a result, now undone, was entered.
pub async fn restore_call(
    change: &mut Change,
    id: MatchId,
    entered_at: DateTime<Utc>,
) -> Result<()> {
    // Entering a result marks a live call as started.
    let last = calls::last_of(&mut change.db, id).await?;
    let Some(last) = last.filter(|last| last.started_at.is_some()) else { return Ok(()) };
    let call = Call { started_at: last.started_at.filter(|&at| at != entered_at), ..last };
    let view = load_hall(change).await?;
    let was_sent_back = calls::sent_back(&mut change.db, change.event).await?.contains(&id);
    if !was_sent_back && (call.started_at.is_some() || view.is_in_use(call.table)) {
        end_finished(change, &view).await?;
        seat(change, &view, call).await?;
    }
    Ok(())
}

/// Puts a match that is being recorded at the table where that is.
pub async fn return_to_table(change: &mut Change, id: MatchId, table: u32) -> Result<()> {
    let Some(last) = calls::last_of(&mut change.db, id).await? else { return Ok(()) };
    let view = load_hall(change).await?;
    end_finished(change, &view).await?;
    seat(change, &view, begun(Call { table, ..last }, change.now)).await.map(drop)
}

fn begun(call: Call, now: DateTime<Utc>) -> Call {
    Call { started_at: call.started_at.or(Some(now)), ..call }
}

/// Frees each table whose match is done with it, and if calling is automatic fills the free ones.
pub(in crate::app) async fn update(change: &mut Change) -> Result<()> {
    if !table_settings::has_tables(&mut change.db, change.event).await? {
        return Ok(());
    }
    let mut view = load_hall(change).await?;
    let ended = end_finished(change, &view).await?;
    for id in view.recorded_elsewhere() {
        if let Some(last) = calls::last_of(&mut change.db, id).await?
            && seat(change, &view, begun(last, change.now)).await?
        {
            view = load_hall(change).await?;
        }
    }
    if view.table_settings.automatic && view.free_tables().next().is_some() {
        let former =
            calls::taken_back(&mut change.db, change.event).await?.into_iter().chain(ended);
        fill(change, &view, former.collect()).await?;
    }
    Ok(())
}

/// Returns each of those matches with the table that it had.
async fn end_finished(change: &mut Change, view: &HallView) -> Result<Vec<(MatchId, u32)>> {
    for call in &view.finished {
        end(change, view, call).await?;
    }
    Ok(view.finished.iter().map(|call| (call.match_id, call.table)).collect())
}

async fn end(change: &mut Change, view: &HallView, call: &Call) -> Result<()> {
    if let Some((division, _)) = view.find(call.match_id) {
        change.outdate(division.id);
    }
    Ok(calls::end(&mut change.db, call.match_id, false).await?)
}

async fn save(change: &mut Change, division: &DivisionView, call: &Call) -> Result<()> {
    change.outdate(division.id);
    Ok(calls::save(&mut change.db, change.event, call).await?)
}

/// Calls that nobody has answered give way, and games that have begun do not. Returns whether it was done.
async fn seat(change: &mut Change, view: &HallView, call: Call) -> Result<bool> {
    let Some((division, state)) = view.find(call.match_id) else { return Ok(false) };
    let in_the_way = view.in_the_way(division, &call);
    let has_begun = |call: &Call| call.started_at.is_some();
    if state.pair() != Some(call.pair)
        || state.due().is_none()
        || call.table > view.table_settings.tables
        || division.tables.call_of(call.match_id).is_some_and(has_begun)
        || in_the_way.iter().any(has_begun)
    {
        return Ok(false);
    }
    for call in in_the_way {
        end(change, view, &call).await?;
    }

    save(change, division, &call).await?;
    Ok(true)
}

/// A match that has had a table goes first, and back to the same one, where its players may still sit.
async fn fill(change: &mut Change, view: &HallView, calls: Vec<(MatchId, u32)>) -> Result<()> {
    let (mut busy, mut free) = (view.busy(), view.free_tables().collect::<BTreeSet<_>>());
    // If two matches have had the same table, only the later one's players may still be at it.
    let latest: HashMap<_, _> = calls.into_iter().map(|(id, table)| (table, id)).collect();
    let mut former: HashMap<_, _> = latest.into_iter().map(|(table, id)| (id, table)).collect();
    former.retain(|id, _| view.find(*id).is_some_and(|(_, state)| state.due().is_some()));
    let mut first: Vec<_> = former.keys().filter_map(|&id| view.find(id)).collect();
    first.retain(|(division, state)| division.tables.call_of(state.drawn.id).is_none());
    first.sort_by_key(|(_, state)| state.drawn.id);
    let rest = view.uncalled().filter(|(_, state)| !former.contains_key(&state.drawn.id));
    let mut spoken_for = view.kept_tables();
    spoken_for.extend(former.values());
    for (division, state) in first.into_iter().chain(rest) {
        if free.is_empty() {
            break;
        }
        // The clock first, since it is far cheaper to ask than who is busy.
        if view.too_early(division, state).or_else(|| view.wait(&busy, division, state)).is_some() {
            continue;
        }
        let (kept_to, own) = (view.kept_to(division, state), former.get(&state.drawn.id));
        let fitting = free.iter().filter(|table| kept_to.is_empty() || kept_to.contains(table));
        let table = fitting.min_by_key(|&table| (Some(table) != own, spoken_for.contains(table)));
        if let Some(call) =
            table.and_then(|&table| division.tables.new_call(state, table, view.now))
        {
            save(change, division, &call).await?;
            busy.add(division, call.match_id, call.pair);
            free.remove(&call.table);
        }
    }
    Ok(())
}
