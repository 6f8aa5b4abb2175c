//! The hours in which an event is played.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Period {
    pub from: NaiveTime,
    pub to: NaiveTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day {
    pub date: NaiveDate,
    pub hours: Period,
}

/// The days less their breaks, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hours(Vec<[DateTime<Utc>; 2]>);

impl Hours {
    /// Each day has every break. `None` if no time is left.
    pub fn new(days: &[Day], breaks: &[Period], zone: Tz) -> Option<Hours> {
        let (mut open, mut breaks) = (Vec::new(), breaks.to_vec());
        breaks.sort();
        for &Day { date, hours } in days {
            let mut from = hours.from;
            for pause in breaks.iter().chain([&Period { from: hours.to, to: hours.to }]) {
                let to = pause.from.min(hours.to);
                let [start, end] =
                    [from, to].map(|time| date.and_time(time).and_local_timezone(zone).earliest());
                if from < to
                    && let Some((start, end)) = start.zip(end)
                {
                    open.push([start.to_utc(), end.to_utc()]);
                }
                from = from.max(pause.to);
            }
        }
        open.sort();
        (!open.is_empty()).then_some(Hours(open))
    }

    pub fn start(&self) -> DateTime<Utc> {
        self.0[0][0]
    }

    pub fn end(&self) -> DateTime<Utc> {
        self.0[self.0.len() - 1][1]
    }

    /// The first time from `now` with room for a game before the next break. The last day runs over instead.
    pub fn next_start(&self, now: DateTime<Utc>, game: TimeDelta) -> DateTime<Utc> {
        let fitting = self.0.iter().find(|&&[start, end]| now.max(start) + game <= end);
        now.max(fitting.unwrap_or(&self.0[self.0.len() - 1])[0])
    }
}
