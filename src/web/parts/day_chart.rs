//! A timetable's rounds, as a list and as bars on a chart for each day.

use chrono::{DateTime, DurationRound, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;

use crate::app::{DivisionView, Timetable};
use crate::text::time::{clock, moment};
use crate::text::tournament::{round_name, stage_name};
use crate::text::{Message, t};

const MOST_TICKS: i64 = 4;
/// Heights, in pixels.
const AXIS: usize = 22;
const LABEL: usize = 22;
const LANE: usize = 22;

type Time = DateTime<Utc>;

pub type DivisionRounds<'a> = (&'a DivisionView, Vec<Round>);

pub struct Round {
    pub name: Message,
    pub start: Time,
    pub end: Time,
}

/// Places across are percentages, so that it fits any width with its words the same size.
pub struct DayChart<'a> {
    pub date: NaiveDate,
    pub height: usize,
    pub ticks: Vec<(String, Message)>,
    /// Breaks, and with `true` the time past the day's end.
    pub bands: Vec<(Across, bool)>,
    /// Each division's name, and how far down it stands.
    pub labels: Vec<(&'a str, usize)>,
    pub bars: Vec<Bar>,
}

pub struct Across {
    pub from: String,
    pub middle: String,
    pub width: String,
}

pub struct Bar {
    pub across: Across,
    pub top: usize,
    /// Its place in its division's list, if the bar has room for that.
    pub number: Option<usize>,
    pub name: Message,
}

/// For each division that has any left, in order of their starts. `as_set` gives a round the start that is stored for it.
pub fn rounds(timetable: &Timetable, as_set: bool) -> Vec<DivisionRounds<'_>> {
    let divisions = timetable.event.divisions.iter().zip(&timetable.forecast.rounds);
    let listed = divisions.filter(|(_, rounds)| !rounds.is_empty()).map(|(view, rounds)| {
        let rounds = rounds.iter().map(|(key, span)| {
            let name = match view.facts.settings.stages.len() > 1 {
                true => t("part-of-group")
                    .nest("page", stage_name(&view.facts, key.stage))
                    .nest("group", round_name(&span.first)),
                false => round_name(&span.first),
            };
            let set = view.tables.times.get(key).and_then(|time| time.starts_at).filter(|_| as_set);
            Round { name, start: set.unwrap_or(span.start), end: span.end }
        });
        let mut rounds: Vec<_> = rounds.collect();
        rounds.sort_by_key(|round| round.start);
        (view, rounds)
    });
    listed.collect()
}

/// With its date, unless the timetable is of that one day.
pub fn when(timetable: &Timetable, time: &Time) -> Message {
    let zone = timetable.event.event.details.time_zone;
    match &timetable.plan.days[..] {
        [only] if only.date == time.with_timezone(&zone).date_naive() => clock(*time, zone),
        _ => moment(*time, zone),
    }
}

pub fn charts<'a>(timetable: &Timetable, rounds: &[DivisionRounds<'a>]) -> Vec<DayChart<'a>> {
    let (plan, zone) = (&timetable.plan, timetable.event.event.details.time_zone);
    let days = plan.days.iter().filter_map(|day| {
        let at = |time: NaiveTime| {
            Some(day.date.and_time(time).and_local_timezone(zone).earliest()?.to_utc())
        };
        let (opens, closes) = (at(day.hours.from)?, at(day.hours.to)?);
        let ends =
            if Some(day) == plan.days.last() { closes.max(timetable.forecast.end) } else { closes };
        let scale = Scale { opens, ends };
        let breaks = plan.breaks.iter().filter_map(|pause| {
            let across = scale.across(at(pause.from)?, at(pause.to)?)?;
            Some((across, false))
        });
        let bands = breaks.chain(scale.across(closes, ends).map(|across| (across, true))).collect();
        let mut chart = DayChart {
            date: day.date,
            height: AXIS,
            ticks: scale.ticks(zone),
            bands,
            labels: Vec::new(),
            bars: Vec::new(),
        };
        rounds.iter().for_each(|(view, own)| chart.add(&view.name, own, &scale));
        (!chart.bars.is_empty()).then_some(chart)
    });
    days.collect()
}

impl<'a> DayChart<'a> {
    /// Rounds that overlap go one under another.
    fn add(&mut self, division: &'a str, rounds: &[Round], scale: &Scale) {
        let mut lanes: Vec<Time> = Vec::new();
        for (number, round) in (1..).zip(rounds) {
            let Some(across) = scale.across(round.start, round.end) else { continue };
            let lane = lanes.iter().position(|&free| free <= round.start).unwrap_or(lanes.len());
            lanes.resize(lanes.len().max(lane + 1), round.end);
            lanes[lane] = round.end;
            let width = scale.share(round.end) - scale.share(round.start);
            let needed = if number < 10 { 2.5 } else { 5.0 };
            let number = (width > needed).then_some(number);
            let top = self.height + LABEL + lane * LANE;
            self.bars.push(Bar { across, top, number, name: round.name.clone() });
        }
        if !lanes.is_empty() {
            self.labels.push((division, self.height + LABEL - 6));
            self.height += LABEL + lanes.len() * LANE + 4;
        }
    }
}

struct Scale {
    opens: Time,
    ends: Time,
}

impl Scale {
    fn share(&self, time: Time) -> f64 {
        100.0 * (time.clamp(self.opens, self.ends) - self.opens).as_seconds_f64()
            / (self.ends - self.opens).as_seconds_f64()
    }

    /// `None` if none of it is in the day.
    fn across(&self, start: Time, end: Time) -> Option<Across> {
        let (from, to) = (self.share(start), self.share(end));
        (from < to).then(|| Across {
            from: percent(from),
            middle: percent((from + to) / 2.0),
            width: percent(to - from),
        })
    }

    fn ticks(&self, zone: Tz) -> Vec<(String, Message)> {
        let hours = (self.ends - self.opens).num_hours();
        let step = TimeDelta::hours((hours + MOST_TICKS - 1).max(MOST_TICKS) / MOST_TICKS);
        let on_the_hour = self.opens.with_timezone(&zone).duration_round_up(TimeDelta::hours(1));
        let first = on_the_hour.map_or(self.opens, |time| time.to_utc());
        // The last has room for its words.
        let times = std::iter::successors(Some(first), |&time| Some(time + step))
            .take_while(|&time| self.share(time) < 84.0);
        times.map(|time| (percent(self.share(time)), clock(time, zone))).collect()
    }
}

fn percent(share: f64) -> String {
    format!("{share:.2}%")
}
