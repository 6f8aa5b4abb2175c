//! When a division's rounds start, and their time limits.

use std::collections::BTreeMap;

use super::prelude::*;
use crate::app::{MAX_MINUTES, RoundTime, RoundTimes};
use crate::text::time::moment;
use crate::text::tournament::{round_name, stage_name, undrawn_round_name};
use crate::text::word::word;
use crate::tournament::schedule::RoundKey;
use crate::tournament::{Bracket, Format};

#[derive(Template)]
#[template(path = "desk/times.html")]
struct TimesPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    /// Each round's name, and the names of its two fields.
    rounds: Vec<(String, [String; 2])>,
}

#[derive(Template)]
#[template(path = "desk/timetable.html")]
struct TimetablePage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    /// Each with the rounds that have a start, and when that is.
    divisions: Vec<(&'a DivisionView, Vec<(Message, Message)>)>,
}

pub async fn of_event(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let divisions = view.divisions.iter().map(|division| {
        let starts = rounds(division).into_iter().filter_map(|(key, name)| {
            let start = division.tables.times.get(&key)?.starts_at?;
            Some((name, moment(start, view.event.details.time_zone)))
        });
        (division, starts.collect())
    });
    let divisions = divisions.collect();
    desk.show_plain(&TimetablePage { desk: &desk, event: &view.event, divisions })
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let form = view.tables.times.iter().fold(Form::default(), |form, (&key, time)| {
        let [start, minutes] = fields(key);
        form.with_moment(&start, time.starts_at, view.event.details.time_zone)
            .with_some(&minutes, time.minutes)
    });
    show(&desk, view, &form)
}

#[derive(Deserialize)]
struct RoundFields {
    start: Lazy,
    minutes: Lazy<u32>,
}

pub async fn save(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let read = |form: &Form, key| {
        let RoundFields { start, minutes: limit } = form.read_with_suffix(&suffix(key))?;
        let minutes = limit.optional()?;
        if minutes.is_some_and(|minutes| !(1..=MAX_MINUTES).contains(&minutes)) {
            return Err(limit.refuse(t("settings-range").with("limit", MAX_MINUTES)));
        }
        Ok((key, RoundTime { starts_at: start.moment(view.event.details.time_zone)?, minutes }))
    };
    let saved = async {
        let times: RoundTimes =
            form.read_all(|form| rounds(view).into_keys().map(|key| read(form, key)).collect())?;
        tables::set_times(&desk.actor, id, &times).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::TIMES.at(id), t("done-times"))),
        Err(error) => show(&desk, view, &form.refused(error)?),
    }
}

fn show(desk: &Desk, view: &DivisionView, form: &Form) -> Reply {
    let several = view.facts.settings.stages.len() > 1;
    let rounds = rounds(view).into_iter().map(|(key, name)| {
        let name = if several {
            format!("{}: {name}", stage_name(&view.facts, key.stage))
        } else {
            name.to_string()
        };
        (name, fields(key))
    });
    desk.show(form, &TimesPage { desk, form, view, rounds: rounds.collect() })
}

/// Those that are drawn, and a Swiss's that are still to come.
fn rounds(view: &DivisionView) -> BTreeMap<RoundKey, Message> {
    let mut rounds = BTreeMap::new();
    let stages = (1..).zip(&view.facts.settings.stages);
    for (stage, settings) in stages.filter(|(_, stage)| stage.format == Format::Swiss) {
        for round in 1..=settings.swiss_rounds(view.field_size()) {
            let key = RoundKey { stage, bracket: Bracket::Main, round };
            rounds.insert(key, t("round-number").with("number", round));
        }
    }
    for state in view.progress.matches.iter().filter(|state| state.drawn.number.is_some()) {
        rounds.entry(state.round_key()).or_insert_with(|| round_name(&state.drawn));
    }
    // A timetable gives times to rounds that are not drawn yet.
    for &key in view.tables.times.keys() {
        rounds.entry(key).or_insert_with(|| undrawn_round_name(key));
    }
    rounds
}

fn suffix(key: RoundKey) -> String {
    format!("-{}-{}-{}", key.stage, word(key.bracket), key.round)
}

fn fields(key: RoundKey) -> [String; 2] {
    ["start", "minutes"].map(|field| field.to_owned() + &suffix(key))
}
