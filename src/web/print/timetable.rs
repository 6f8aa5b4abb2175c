//! The adopted timetable, and a slip for each delegation that says when to arrive.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::Timetable;
use crate::web::desk::prelude::*;
use crate::web::parts::day_chart::{self, DivisionRounds};

/// To check in and find the table.
const ARRIVAL: TimeDelta = TimeDelta::minutes(30);

#[derive(Template)]
#[template(path = "print/timetable.html")]
struct TimetablePage<'a> {
    desk: &'a Desk,
    timetable: &'a Timetable,
    rounds: &'a [DivisionRounds<'a>],
    slips: Vec<Slip<'a>>,
}

struct Slip<'a> {
    delegation: &'a str,
    /// For each day on which any of its divisions plays.
    arrivals: Vec<Message>,
    /// Each of its divisions, with its first round's start.
    starts: Vec<(&'a str, DateTime<Utc>)>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let (plan, count) = tables::day_plan(&desk.actor, id).await?;
    let plan = plan.ok_or(Error::Conflict(t("timetable-not-adopted")))?;
    let timetable = &tables::work_out(&desk.actor, id, plan, count.max(1), true).await?;
    let rounds = &day_chart::rounds(timetable, true);
    let zone = timetable.event.event.details.time_zone;
    let slips = timetable.event.delegations().into_iter().filter_map(|delegation| {
        let is_entered = |id| delegation.entrants.iter().any(|(division, _)| division.id == id);
        let own = || rounds.iter().filter(|(view, _)| is_entered(view.id));
        let mut times: Vec<_> =
            own().flat_map(|(_, rounds)| rounds).map(|round| round.start).collect();
        times.sort();
        times.dedup_by_key(|time| time.with_timezone(&zone).date_naive());
        let arrivals: Vec<_> =
            times.into_iter().map(|time| text::time::moment(time - ARRIVAL, zone)).collect();
        let starts = own().map(|(view, rounds)| (&*view.name, rounds[0].start)).collect();
        (!arrivals.is_empty()).then_some(Slip { delegation: delegation.name, arrivals, starts })
    });
    desk.show_plain(&TimetablePage { desk: &desk, timetable, rounds, slips: slips.collect() })
}
