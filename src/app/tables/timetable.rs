//! Working out an event's timetable, saying what would help if it does not fit, and adopting it.

use std::collections::BTreeSet;

use chrono::{DateTime, Datelike, TimeDelta, Utc};

use crate::app::prelude::*;
use crate::app::tables::calling::{take_back_unfit_calls, unfit_calls};
use crate::app::tables::settings::{MAX_MINUTES, MAX_TABLES};
use crate::app::{DayPlan, RoundTimes, TableSettings};
use crate::store::{table_rules, table_settings, timetables};
use crate::tournament::progress::Progress;
use crate::tournament::schedule::RoundKey;
use crate::tournament::timetable::{Forecast, Hall, Hours, Work, forecast};
use crate::tournament::{Facts, Finals, Length, MAX_ENTRANTS, Settings, Stage};

pub const MAX_DAYS: usize = 14;
pub const MAX_BREAKS: usize = 4;
const SHORTEST_GAME: u32 = 8;

pub struct Timetable {
    pub event: EventView,
    pub plan: DayPlan,
    pub tables: u32,
    /// Its rounds are in the order of the event's divisions.
    pub forecast: Forecast,
    /// When the last day ends.
    pub closes_at: DateTime<Utc>,
    /// The divisions, by index, whose format does not suit the field that is expected.
    pub left_out: Vec<usize>,
    /// If it does not fit: what would shorten it, and when it would end then.
    pub remedies: Vec<(Remedy, DateTime<Utc>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    MoreTables(u32),
    /// Single games until the semifinals, in the divisions with these names.
    SingleGames(Vec<String>),
    Knockout(String),
    /// A time limit that brings a game down to so many minutes.
    ShorterGames(u32),
}

impl DayPlan {
    pub fn checked(mut self, tables: u32) -> Result<DayPlan> {
        let mut faults = Faults::default();
        let range = |limit: usize| t("settings-range").with("limit", limit);
        faults.add_if(!(1..=MAX_TABLES).contains(&tables), "tables", range(MAX_TABLES as usize));
        let is_in_range = (1..=MAX_MINUTES).contains(&self.minutes);
        faults.add_if(!is_in_range, "minutes", range(MAX_MINUTES as usize));
        let has_days = (1..=MAX_DAYS).contains(&self.days.len());
        faults.add_if(!has_days, "day-1.date", t("timetable-no-day"));
        for (number, day) in (1..).zip(&self.days) {
            let is_repeated =
                self.days[..number - 1].iter().any(|earlier| earlier.date == day.date);
            let is_bad = is_repeated || !(2000..3000).contains(&day.date.year());
            faults.add_if(is_bad, &format!("day-{number}.date"), t("timetable-bad-day"));
            let ends_early = day.hours.to <= day.hours.from;
            faults.add_if(ends_early, &format!("day-{number}.to"), t("timetable-ends-early"));
        }
        for (number, pause) in (1..).zip(&self.breaks) {
            let ends_early = pause.to <= pause.from;
            faults.add_if(ends_early, &format!("break-{number}.to"), t("timetable-ends-early"));
        }
        for (id, &count) in &self.expected {
            faults.add_if(count > MAX_ENTRANTS, &format!("expected-{id}"), range(MAX_ENTRANTS));
        }
        self.days.sort();
        faults.finish().map(|()| self)
    }

    pub(in crate::app) fn hours(&self, event: &EventView) -> Option<Hours> {
        Hours::new(&self.days, &self.breaks, event.event.details.time_zone)
    }

    /// `None` if its format does not suit its field.
    pub(in crate::app) fn work(
        &self,
        view: &DivisionView,
        settings: Option<Settings>,
    ) -> Option<Work> {
        let expected = view.field_size().max(self.expected.get(&view.id).copied().unwrap_or(0));
        match settings {
            Some(settings) => {
                let facts = Facts { settings, ..view.facts.as_ref().clone() };
                Work::of(&facts, &Progress::of(&facts), expected, |_| None)
            }
            None => Work::of(&view.facts, &view.progress, expected, |id| {
                view.tables.call_of(id).map(|call| call.called_at)
            }),
        }
    }
}

/// The plan that has been adopted, if any, and the event's tables.
pub async fn day_plan(actor: &Actor, id: EventId) -> Result<(Option<DayPlan>, u32)> {
    actor.require_throughout(Role::Scorer, id)?;
    let mut db = actor.app.store.read().await?;
    Ok((timetables::get(&mut db, id).await?, table_settings::get(&mut db, id).await?.tables))
}

/// From now on, for what is left to play. With `keeps_times`, no round comes before the time that it has been given.
pub async fn work_out(
    actor: &Actor,
    id: EventId,
    plan: DayPlan,
    tables: u32,
    keeps_times: bool,
) -> Result<Timetable> {
    let app = &actor.app;
    let mut db = app.store.read().await?;
    let event = actor.read_event(&mut db, Role::Scorer, id).await?;
    let in_use = table_rules::get(&mut db, id).await?.in_use(tables);
    drop(db);
    let plan = plan.checked(tables)?;
    let hours = plan.hours(&event).ok_or(Error::invalid("break-1.from", t("timetable-no-time")))?;
    let now = app.now();
    let working = move || {
        let game = TimeDelta::minutes(plan.minutes.into());
        let hall = Hall { tables: in_use, hours: &hours, game, now: now.max(hours.start()) };
        let all: Vec<_> = event.divisions.iter().map(|view| plan.work(view, None)).collect();
        let left_out = (0..all.len()).filter(|&at| all[at].is_none()).collect();
        let all: Vec<_> = all.into_iter().map(Option::unwrap_or_default).collect();
        let forecast = match keeps_times {
            true => forecast(&all, hall, |at, key| {
                event.divisions[at].tables.times.get(&key)?.starts_at
            }),
            false => with_set_times(&all, hall),
        };
        let is_late = forecast.end > hours.end() && !keeps_times;
        let remedies =
            if is_late { remedies(&event, &plan, &all, hall, forecast.end) } else { Vec::new() };
        Timetable { closes_at: hours.end(), event, plan, tables, forecast, left_out, remedies }
    };
    tokio::task::spawn_blocking(working).await.map_err(Error::internal)
}

/// A round that has a time cannot start early, which makes the day a little longer. So it is played out again with those times.
fn with_set_times(all: &[Work], hall: Hall) -> Forecast {
    let free = forecast(all, hall, |_, _| None);
    let mut held = forecast(all, hall, |at, key| Some(free.rounds[at].get(&key)?.start));
    for (span, set) in held.rounds.iter_mut().flatten().zip(free.rounds.iter().flatten()) {
        span.1.start = set.1.start;
    }
    held
}

fn remedies(
    event: &EventView,
    plan: &DayPlan,
    all: &[Work],
    hall: Hall,
    end: DateTime<Utc>,
) -> Vec<(Remedy, DateTime<Utc>)> {
    let (fits, mut found) = (|end: &DateTime<Utc>| *end <= hall.hours.end(), Vec::new());
    let least = |most: u32, by: DateTime<Utc>, end_with: &dyn Fn(u32) -> DateTime<Utc>| {
        let steps: Vec<_> = (1..=most).collect();
        let step = *steps.get(steps.partition_point(|&step| end_with(step) > by))?;
        Some((step, end_with(step)))
    };
    let with_tables =
        |more: u32| with_set_times(all, Hall { tables: hall.tables + more as usize, ..hall }).end;
    // If no number is enough, it is the least that does all that tables can.
    let most = (3 * hall.tables as u32).max(8);
    found.extend(
        least(most, with_tables(most).max(hall.hours.end()), &with_tables)
            .map(|(more, end)| (Remedy::MoreTables(more), end)),
    );

    let with_settings = |change: &dyn Fn(usize, &DivisionView) -> Option<Settings>| {
        let divisions = event.divisions.iter().enumerate();
        let changed = divisions.map(|(at, view)| plan.work(view, Some(change(at, view)?)));
        let changed: Vec<_> =
            changed.zip(all).map(|(new, old)| new.unwrap_or_else(|| old.clone())).collect();
        with_set_times(&changed, hall).end
    };
    let shortened = |view: &DivisionView| {
        Some(single_games(&view.facts.settings))
            .filter(|new| *new != view.facts.settings && view.facts.entries.is_empty())
    };
    let shorter = event.divisions.iter().filter(|view| shortened(view).is_some());
    let names: Vec<_> = shorter.map(|view| view.name.clone()).collect();
    if !names.is_empty() {
        found.push((Remedy::SingleGames(names), with_settings(&|_, view| shortened(view))));
    }
    let undrawn = (0..all.len()).filter(|&at| !event.divisions[at].is_drawn());
    if let Some(longest) = undrawn.max_by_key(|&at| all[at].matches()) {
        let knockout = |at, view: &DivisionView| {
            (at == longest).then(|| Settings {
                stages: vec![Stage::knockout(2)],
                ..view.facts.settings.clone()
            })
        };
        let name = event.divisions[longest].name.clone();
        found.push((Remedy::Knockout(name), with_settings(&knockout)));
    }
    let with_less = |less: u32| {
        with_set_times(all, Hall { game: hall.game - TimeDelta::minutes(less.into()), ..hall }).end
    };
    found.extend(
        least(plan.minutes.saturating_sub(SHORTEST_GAME), hall.hours.end(), &with_less)
            .map(|(less, end)| (Remedy::ShorterGames(plan.minutes - less), end)),
    );
    found.retain(|&(_, sooner)| sooner < end);
    found.sort_by_key(|(_, end)| !fits(end));
    found
}

fn single_games(settings: &Settings) -> Settings {
    let (mut new, single) = (settings.clone(), Length::best_of(1));
    for stage in new.stages.iter_mut().filter(|stage| settings.length_in(stage) != single) {
        let length = stage.finals.map_or(settings.length_in(stage), |finals| finals.length);
        (stage.finals, stage.length) =
            (stage.format.is_knockout().then_some(Finals { rounds: 2, length }), Some(single));
    }
    new
}

/// Sets the tables, and the start of each round that has not begun.
pub async fn adopt(actor: &Actor, id: EventId, plan: DayPlan, tables: u32) -> Result<()> {
    actor.require(Role::Organiser, id)?;
    let Timetable { event, plan, forecast, .. } = work_out(actor, id, plan, tables, false).await?;
    let (mut change, _) = actor.change_event(Role::Organiser, id).await?;
    let unfit = unfit_calls(&mut change).await?;
    let stored = table_settings::get(&mut change.db, id).await?;
    super::settings::save(&mut change, TableSettings { tables, ..stored }).await?;
    for (view, rounds) in event.divisions.iter().zip(forecast.rounds) {
        let begun = begun_rounds(view);
        let mut times = table_settings::times(&mut change.db, view.id).await?;
        clear_starts(&mut times, &begun);
        for (key, span) in rounds.into_iter().filter(|(key, _)| !begun.contains(key)) {
            times.entry(key).or_default().starts_at = Some(span.start);
        }
        table_settings::save_times(&mut change.db, view.id, &times).await?;
    }
    timetables::set(&mut change.db, id, Some(&plan)).await?;
    take_back_unfit_calls(&mut change, &unfit).await?;
    change.commit(FollowUp::Calls).await
}

/// Rounds that have not begun lose their start, and are called as soon as they are ready.
pub async fn drop_timetable(actor: &Actor, id: EventId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, id).await?;
    for view in EventView::load(&actor.app, &mut change.db, id).await?.divisions {
        let (begun, mut times) = (begun_rounds(&view), view.tables.times.as_ref().clone());
        clear_starts(&mut times, &begun);
        table_settings::save_times(&mut change.db, view.id, &times).await?;
    }
    timetables::set(&mut change.db, id, None).await?;
    change.commit(FollowUp::Calls).await
}

fn clear_starts(times: &mut RoundTimes, but_for: &BTreeSet<RoundKey>) {
    for (_, time) in times.iter_mut().filter(|(key, _)| !but_for.contains(key)) {
        time.starts_at = None;
    }
}

fn begun_rounds(view: &DivisionView) -> BTreeSet<RoundKey> {
    let is_under_way = |id| view.tables.call_of(id).is_some_and(|call| call.started_at.is_some());
    let matches = view.progress.matches.iter();
    let begun = matches.filter(|state| !state.entries.is_empty() || is_under_way(state.drawn.id));
    begun.map(|state| state.round_key()).collect()
}
