//! On the day: the adopted timetable, worked out again from where play stands and how long games really take.

use std::sync::Arc;

use chrono::{DateTime, DurationRound, TimeDelta, Utc};

use crate::app::prelude::*;
use crate::app::{DayPlan, Pace};
use crate::store::{log, table_rules, table_settings, timetables};
use crate::tournament::timetable::{Hall, forecast};

const LATEST_MATCHES: u32 = 40;
/// The planned length counts as so many games, so that the first few results do not swing the day.
const PLANNED_GAMES: u32 = 4;
/// A match that took this many times the planned length was left over a break.
const STRAY: i32 = 4;
/// So long before the first day's start and after the last one's end, there is a forecast.
const MARGIN: TimeDelta = TimeDelta::hours(6);
const MINUTE: TimeDelta = TimeDelta::minutes(1);

/// `None` unless the event has a timetable and it is its day. Also returns when the clock alone outdates the answer.
///
/// It holds only times, so the caller's own reading of the event is the only check of who may see it.
pub async fn pace(app: &App, id: EventId) -> Result<(Option<Arc<Pace>>, Option<DateTime<Utc>>)> {
    let mut db = app.store.read().await?;
    let Some(plan) = timetables::get(&mut db, id).await? else { return Ok((None, None)) };
    let event = EventView::load(app, &mut db, id).await?;
    let now = app.now().duration_trunc(MINUTE).map_err(Error::internal)?;
    let Some(hours) = plan.hours(&event).filter(|hours| now < hours.end() + MARGIN) else {
        return Ok((None, None));
    };
    if now < hours.start() - MARGIN {
        return Ok((None, Some(hours.start() - MARGIN)));
    }
    let tables = table_settings::get(&mut db, id).await?.tables;
    let in_use = table_rules::get(&mut db, id).await?.in_use(tables);
    let held: Vec<_> =
        event.divisions.iter().map(|view| (&view.tables.calls, &view.tables.times)).collect();
    let stamp = format!("{:?}", (now, log::last(&mut db, id).await?, held, &plan, in_use));
    if let Some(same) = app.caches.paces.get(&id, &stamp) {
        return Ok((Some(same), Some(now + MINUTE)));
    }
    let game = usual_game(&mut db, id, &plan).await?;
    drop(db);
    let working = move || {
        let all: Vec<_> =
            event.divisions.iter().map(|view| plan.work(view, None).unwrap_or_default()).collect();
        let hall = Hall { tables: in_use, hours: &hours, game, now };
        let forecast =
            forecast(&all, hall, |at, key| event.divisions[at].tables.times.get(&key)?.starts_at);
        Pace {
            forecast,
            game,
            now: now.with_timezone(&event.event.details.time_zone),
            closes_at: hours.end(),
            divisions: event.divisions.iter().map(|view| view.id).collect(),
        }
    };
    let pace = tokio::task::spawn_blocking(working).await.map_err(Error::internal)?;
    Ok((Some(app.caches.paces.put(id, stamp, pace)), Some(now + MINUTE)))
}

async fn usual_game(db: &mut Connection, id: EventId, plan: &DayPlan) -> Result<TimeDelta> {
    let planned = TimeDelta::minutes(plan.minutes.into());
    let latest = timetables::latest_matches(db, id, LATEST_MATCHES).await?.into_iter();
    let latest = latest
        .map(|(called, ended, games)| (ended - called, games as i32))
        .filter(|&(taken, games)| taken < planned * STRAY * games);
    let start = (planned * PLANNED_GAMES as i32, PLANNED_GAMES as i32);
    let (taken, games) =
        latest.fold(start, |(all, count), (taken, games)| (all + taken, count + games));
    Ok((taken / games).max(MINUTE))
}
