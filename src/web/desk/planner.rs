//! Planning the whole event's timetable: what it is worked out from, how it comes out, and adopting it.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};

use super::division_new::USUAL_ENTRANTS;
use super::prelude::*;
use crate::app::{DayPlan, MAX_BREAKS, MAX_DAYS, Remedy, Timetable};
use crate::tournament::fit::MINUTES_A_GAME;
use crate::tournament::timetable::{Day, Period};
use crate::web::parts::day_chart::{self, DivisionRounds};

const USUAL_DAY: Period = Period { from: hour(8), to: hour(17) };
const USUAL_BREAK: Period = Period { from: hour(12), to: hour(13) };
const USUAL_TABLES: u32 = 4;
const TIME: &str = "%H:%M";

#[derive(Template)]
#[template(path = "desk/planner.html")]
struct PlannerPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a EventView,
    outcome: Option<(&'a Timetable, Vec<DivisionRounds<'a>>)>,
    has_adopted: bool,
    /// Whether what is shown is the adopted one.
    is_adopted: bool,
}

#[derive(Deserialize)]
struct PlanFields {
    drop: bool,
    minutes: Lazy<u32>,
    tables: Lazy<u32>,
    expected: BTreeMap<DivisionId, Lazy<usize>>,
}

/// A day or a break.
#[derive(Deserialize)]
struct Row {
    date: Lazy<NaiveDate>,
    from: Lazy,
    to: Lazy,
}

impl Row {
    fn is_filled(&self) -> bool {
        !(self.date.is_blank() && self.from.is_blank() && self.to.is_blank())
    }

    fn period(&self) -> Result<Period> {
        let time = |field: &Lazy| {
            field.parse(t("form-time"))?.ok_or_else(|| field.refuse(t("timetable-no-hour")))
        };
        Ok(Period { from: time(&self.from)?, to: time(&self.to)? })
    }
}

impl PlannerPage<'_> {
    /// The number of the last row that is filled in.
    fn filled_rows(&self, kind: &str) -> usize {
        let row = |number: &usize| self.form.read_at::<Row>(&format!("{kind}-{number}"));
        (1..=MAX_DAYS).rfind(|number| row(number).is_ok_and(|row| row.is_filled())).unwrap_or(0)
    }

    /// What is shown, so that just that is adopted.
    fn planned(&self) -> Form {
        self.outcome.as_ref().map_or_else(Form::default, |(timetable, _)| {
            filled(&timetable.plan).with("tables", timetable.tables)
        })
    }
}

fn remedy_words(remedy: &Remedy) -> Message {
    match remedy {
        Remedy::MoreTables(more) => t("remedy-tables").count(*more as usize),
        Remedy::SingleGames(names) => t("remedy-single-games").with("names", names.join(", ")),
        Remedy::Knockout(name) => t("remedy-knockout").with("name", name),
        Remedy::ShorterGames(minutes) => t("remedy-shorter").with("minutes", minutes),
    }
}

/// A query that has no days changes only its own fields.
pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    show(&desk, id, query).await
}

pub async fn change(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let changed = async {
        if form.read::<PlanFields>()?.drop {
            tables::drop_timetable(&desk.actor, id).await?;
            return Ok(t("done-timetable-dropped"));
        }
        let (plan, count) = form.read_all(read)?;
        tables::adopt(&desk.actor, id, plan, count).await.map(|()| t("done-times"))
    };
    match changed.await {
        Ok(notice) => Ok(done(paths::PLANNER.at(id), notice)),
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: EventId, typed: Form) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let (adopted, count) = tables::day_plan(&desk.actor, id).await?;
    let is_adopted = adopted.is_some() && typed.fields().next().is_none();
    let start = match &adopted {
        _ if typed.fields().any(|(name, _)| name == "day-1.date") => Form::default(),
        Some(plan) => filled(plan).with("tables", count),
        None => {
            filled(&usual(desk, view)).with("tables", if count == 0 { USUAL_TABLES } else { count })
        }
    };
    let mut form = start.overlaid(&typed);
    let worked = async {
        let (plan, count) = form.read_all(read)?;
        tables::work_out(&desk.actor, id, plan, count, is_adopted).await
    };
    let timetable = match worked.await {
        Ok(timetable) => Some(timetable),
        Err(error) => {
            form = form.refused(error)?;
            None
        }
    };
    let outcome =
        timetable.as_ref().map(|timetable| (timetable, day_chart::rounds(timetable, is_adopted)));
    let has_adopted = adopted.is_some();
    desk.show(&form, &PlannerPage { desk, form: &form, view, outcome, has_adopted, is_adopted })
}

fn read(form: &Form) -> Result<(DayPlan, u32)> {
    let (mut days, mut breaks, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for name in (1..=MAX_DAYS).map(|number| format!("day-{number}")) {
        let row: Row = form.read_at(&name)?;
        let Some(date) = row.date.optional()? else { continue };
        days.push(Day { date, hours: row.period()? });
        rows.push((format!("day-{}.", days.len()), name));
    }
    for name in (1..=MAX_BREAKS).map(|number| format!("break-{number}")) {
        let row: Row = form.read_at(&name)?;
        if row.is_filled() {
            breaks.push(row.period()?);
            rows.push((format!("break-{}.", breaks.len()), name));
        }
    }
    let PlanFields { minutes, tables, expected, .. } = form.read()?;
    let expected = expected.into_iter().map(|(id, count)| Ok((id, count.get()?)));
    let expected = expected.collect::<Result<_>>()?;
    let plan = DayPlan { days, breaks, minutes: minutes.get()?, expected };
    let count = tables.get()?;
    // Blank rows were passed over, so the plan numbers its own differently.
    let as_typed = |field: String| {
        rows.iter()
            .find_map(|(own, row)| Some(format!("{row}.{}", field.strip_prefix(own)?)))
            .unwrap_or(field)
    };
    Ok((plan.checked(count).map_err(|error| error.with_fields(as_typed))?, count))
}

fn filled(plan: &DayPlan) -> Form {
    let with_period = |form: Form, row: String, Period { from, to }| {
        form.with(&format!("{row}.from"), from.format(TIME))
            .with(&format!("{row}.to"), to.format(TIME))
    };
    let mut form = Form::default().with("minutes", plan.minutes);
    for (id, count) in &plan.expected {
        form = form.with(&format!("expected-{id}"), count);
    }
    for (number, &pause) in (1..).zip(&plan.breaks) {
        form = with_period(form, format!("break-{number}"), pause);
    }
    for (number, day) in (1..).zip(&plan.days) {
        form = form.with(&format!("day-{number}.date"), day.date);
        form = with_period(form, format!("day-{number}"), day.hours);
    }
    form
}

fn usual(desk: &Desk, view: &EventView) -> DayPlan {
    let details = &view.event.details;
    let today = desk.actor.app.now().with_timezone(&details.time_zone).date_naive();
    let first = details.starts_on.unwrap_or(today.succ_opt().unwrap_or(today)).max(today);
    let last = details.ends_on.unwrap_or(first).max(first);
    let days = first.iter_days().take_while(|&day| day <= last).take(MAX_DAYS);
    let expected = |division: &DivisionView| {
        Some(division.field_size()).filter(|&size| size > 1).unwrap_or(USUAL_ENTRANTS)
    };
    DayPlan {
        days: days.map(|date| Day { date, hours: USUAL_DAY }).collect(),
        breaks: vec![USUAL_BREAK],
        minutes: MINUTES_A_GAME as u32,
        expected: view.divisions.iter().map(|one| (one.id, expected(one))).collect(),
    }
}

const fn hour(hour: u32) -> NaiveTime {
    NaiveTime::from_hms_opt(hour, 0, 0).unwrap()
}
