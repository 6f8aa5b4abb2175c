//! When the rest of the day's rounds and matches are expected.

use std::collections::BTreeMap;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;

use crate::text::time::{clock, moment};
use crate::text::{Message, t};
use crate::tournament::DivisionId;
use crate::tournament::schedule::RoundKey;
use crate::tournament::timetable::{Forecast, RoundSpan};

#[derive(Debug, PartialEq)]
pub struct Pace {
    pub forecast: Forecast,
    /// What a game has lately taken.
    pub game: TimeDelta,
    /// When the timetable has the last day end.
    pub closes_at: DateTime<Utc>,
    pub(super) divisions: Vec<DivisionId>,
    pub(super) now: DateTime<Tz>,
}

impl Pace {
    /// "about 2:40 PM", with the date if it is not today's.
    pub fn about(&self, time: DateTime<Utc>) -> Message {
        let zone = self.now.timezone();
        let is_today = time.with_timezone(&zone).date_naive() == self.now.date_naive();
        t("about").nest("time", if is_today { clock(time, zone) } else { moment(time, zone) })
    }

    pub fn rounds(&self, division: DivisionId) -> Option<&BTreeMap<RoundKey, RoundSpan>> {
        self.forecast.rounds.get(self.divisions.iter().position(|&id| id == division)?)
    }
}
