//! Words for dates and times.

use chrono::{DateTime, Datelike, NaiveDate, Timelike, Utc};
use chrono_tz::Tz;

use super::{Message, t};

pub fn date(date: NaiveDate) -> Message {
    t("date")
        .with("day", date.day())
        .nest("month", t("month").count(date.month() as usize))
        .with("year", date.year())
}

pub fn dates(first: Option<NaiveDate>, last: Option<NaiveDate>) -> Option<Message> {
    let first = first?;
    Some(match last.filter(|&last| last != first) {
        Some(last) => t("date-range").nest("first", date(first)).nest("last", date(last)),
        None => date(first),
    })
}

/// A time of day in the event's zone.
pub fn clock(time: DateTime<Utc>, zone: Tz) -> Message {
    let local = time.with_timezone(&zone);
    if local.hour12().0 { t("clock-pm") } else { t("clock-am") }
        .with("time", local.format("%-I:%M"))
}

/// In the event's zone, wherever the server or the reader is. A page names the zone in its footer.
pub fn moment(time: DateTime<Utc>, zone: Tz) -> Message {
    t("moment")
        .nest("date", date(time.with_timezone(&zone).date_naive()))
        .nest("time", clock(time, zone))
}

/// For where there is no footer.
pub fn moment_with_zone(time: DateTime<Utc>, zone: Tz) -> Message {
    let local = time.with_timezone(&zone);
    t("moment-with-zone")
        .nest("date", date(local.date_naive()))
        .with("time", local.format("%H:%M"))
        .with("zone", zone)
}

/// An event in one line.
pub fn outline(
    name: &str,
    first: Option<NaiveDate>,
    last: Option<NaiveDate>,
    venue: Option<&str>,
) -> String {
    let dates = dates(first, last).map(|dates| dates.to_string());
    let parts = [Some(name.to_owned()), dates, venue.map(String::from)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
