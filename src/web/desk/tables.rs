//! How many tables an event has, and how matches are called to them.

use super::prelude::*;
use crate::app::{HallView, TableRule, TableSettings};
use crate::text::tournament::{match_name, round_name};
use crate::tournament::progress::MatchState;

#[derive(Template)]
#[template(path = "desk/tables.html")]
struct TablesPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    hall: &'a HallView,
    /// Each rule in words, with the field and the value that lift it.
    rules: Vec<(Message, &'static str, i64)>,
}

fn describe(state: &MatchState) -> String {
    format!("{}, {}", round_name(&state.drawn), match_name(&state.drawn))
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show(&desk, id, None).await
}

pub async fn save(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let saved = async {
        let settings = form.read_all(|form| form.read::<TableSettings>()?.checked())?;
        tables::set_table_settings(&desk.actor, id, settings).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DESK_EVENT.at(id), t("done-tables"))),
        Err(error) => show(&desk, id, Some(form.refused(error)?)).await,
    }
}

#[derive(Deserialize)]
struct RuleForm {
    entrant: Option<EntrantId>,
    #[serde(rename = "match")]
    pinned: Option<MatchId>,
    table: Option<u32>,
    open: Option<u32>,
    close: u32,
}

pub async fn set_rule(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let set = async {
        let rule = match form.read()? {
            RuleForm { entrant: Some(id), table, .. } => TableRule::Fix(id, table),
            RuleForm { pinned: Some(id), table, .. } => TableRule::Pin(id, table),
            RuleForm { open: Some(table), .. } => TableRule::Open(table),
            RuleForm { close, .. } => TableRule::Close(close),
        };
        tables::set_table_rule(&desk.actor, id, rule).await
    };
    match set.await {
        Ok(()) => Ok(done(paths::TABLES.at(id), t("done-table-rule"))),
        Err(error @ (Error::Conflict(_) | Error::Invalid { .. })) => {
            Ok(done(paths::TABLES.at(id), error.message()))
        }
        Err(error) => Err(error.into()),
    }
}

#[derive(Deserialize)]
struct Pausing {
    paused: bool,
}

pub async fn pause(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let Pausing { paused } = form.read()?;
    tables::pause_calling(&desk.actor, id, paused).await?;
    let notice = if paused { t("done-paused") } else { t("done-resumed") };
    Ok(done(paths::DESK_EVENT.at(id), notice))
}

async fn show(desk: &Desk, id: EventId, sent: Option<Form>) -> Reply {
    let hall = &desk.hall(Role::Organiser, id).await?;
    let TableSettings { tables, automatic, no_show_minutes } = hall.table_settings;
    let stored = Form::default()
        .with_some("tables", (tables > 0).then_some(tables))
        .with_tick("automatic", automatic);
    let form = &sent.unwrap_or(stored.with("no_show_minutes", no_show_minutes));
    desk.show(form, &TablesPage { desk, form, event: &hall.event.event, hall, rules: rules(hall) })
}

fn rules(hall: &HallView) -> Vec<(Message, &'static str, i64)> {
    let closed = hall.rules.closed.iter();
    let closed =
        closed.map(|&table| (t("table-rule-closed").with("table", table), "open", table.into()));
    let fixed = hall.rules.fixed.iter().filter_map(|(&id, table)| {
        let entrant = hall.event.divisions.iter().find_map(|view| view.entrants.listed(id))?;
        let words = t("table-rule-fixed").with("name", entrant.details.label());
        Some((words.with("table", table), "entrant", id.0))
    });
    let pinned = hall.rules.pinned.iter().filter_map(|(&id, table)| {
        let (division, state) = hall.find(id).filter(|(_, state)| !state.status.is_over())?;
        let words =
            t("table-rule-pinned").with("division", &division.name).with("match", describe(state));
        Some((words.with("table", table), "match", id.0))
    });
    closed.chain(fixed).chain(pinned).collect()
}
