//! The use cases of seasons, copies, coaches and the timetable.

use chrono::TimeDelta;
use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::{Coach, DivisionView};

use super::actions::{Action, Fields, Turn, fields};
use super::people::{BORN_ON, entrant_input};

/// Another laptop's event.
const ARCHIVE: &str = include_str!("../../fixtures/released/0.1.0/archive.json");

pub fn receive(_: &mut Turn) -> Option<Action> {
    Some(Action::Api(
        Method::POST,
        "/seasons/1/files".into(),
        serde_json::from_str(ARCHIVE).unwrap(),
    ))
}

pub fn correct(turn: &mut Turn) -> Option<Action> {
    let season = &turn.state.season;
    let (event, from) = (turn.pick(&season.events)?, turn.pick(&season.divisions)?);
    let own = turn.pick(&event.places.divisions)?;
    Some(match turn.pick(&from.rows).filter(|_| turn.chance(0.5)) {
        Some(row) => {
            let [(event, one), (other_event, other)] =
                [row, turn.pick(&from.rows)?].map(|row| season.result_id(row.results[0].0));
            let answer = turn.one_of(&["same", "apart", "different", "erase"]);
            Action::Form(
                format!("/desk/seasons/1/people/{event}/{one}"),
                fields![answer => format!("{other_event}-{other}")],
            )
        }
        None => Action::Form(
            format!("/desk/seasons/1/events/{}", event.id),
            fields!["action" => "name", format!("counts-as-{}", own.id) => from.name],
        ),
    })
}

pub fn qualify(turn: &mut Turn) -> Option<Action> {
    let from = turn.pick(turn.state.season.divisions.iter().filter(|one| !one.rows.is_empty()))?;
    let fits = |view: &DivisionView| {
        !view.is_drawn()
            && view.entrants.iter().count() < 8
            && view.facts.settings.has_teams() == from.has_teams
            && view.facts.settings.youth >= from.youth
    };
    let body = json!({"season": 1, "division": from.name, "top": turn.one_of(&[1, 2]), "per_event": turn.chance(0.5), "take_tied": false});
    Some(Action::Api(
        Method::POST,
        format!("/divisions/{}/qualifiers", turn.division(fits)?.id),
        body,
    ))
}

pub fn copy_division(turn: &mut Turn) -> Option<Action> {
    let (from, count) = (turn.division(|_| true)?, turn.state.divisions().len());
    let fields = fields!["division" => from.id, "name" => format!("Copy {count}"), "entrants" => turn.tick(0.7)];
    (count < 5).then(|| Action::Form("/desk/events/1/divisions/copy".into(), fields))
}

fn newcomer(turn: &mut Turn, view: &DivisionView) -> Fields {
    let one = entrant_input(turn.dice, &turn.settings[&view.id]);
    let born_on = if view.facts.settings.youth && one.members.is_empty() { BORN_ON } else { "" };
    fields!["name" => one.name, "members" => one.members.join("\n"), "born_on" => born_on]
}

pub fn substitute(turn: &mut Turn) -> Option<Action> {
    let (view, id) = turn.entrant(|view| !view.is_finished())?;
    Some(Action::Form(format!("/desk/entrants/{id}/substitute"), newcomer(turn, view)))
}

pub fn change_roster(turn: &mut Turn) -> Option<Action> {
    let (view, id) = turn.entrant(|view| view.entrants.iter().count() < 9)?;
    let coach: &Coach = turn
        .state
        .coaches
        .iter()
        .find(|coach| view.entrants.listed(id).is_some_and(|entrant| coach.has(entrant)))?;
    let leaving = if turn.chance(0.7) {
        fields!["entrant" => id, "take_out" => turn.tick(0.2)]
    } else {
        fields![]
    };
    Some(Action::Form(
        format!("/coaches/{}", coach.key),
        [fields!["division" => view.id], leaving, newcomer(turn, view)].concat(),
    ))
}

pub fn set_coaches_terms(turn: &mut Turn) -> Option<Action> {
    let deadline = turn.state.hall.now + TimeDelta::hours(turn.one_of(&[0, 0, 30]));
    let quota = format!("quota-{}", turn.division(|_| true)?.id);
    let fields = fields!["terms" => "yes", "deadline" => deadline.format("%Y-%m-%dT%H:%M"), quota => turn.one_of(&["", "3"])];
    Some(Action::Form("/desk/events/1/coaches".into(), fields))
}

pub fn plan_the_day(turn: &mut Turn) -> Option<Action> {
    let today = (turn.state.hall.now + TimeDelta::hours(8)).date_naive();
    let plan = fields!["tables" => 3, "minutes" => turn.one_of(&[1, 5]), "day-1.date" => today, "day-1.from" => "00:00", "day-1.to" => "23:59"];
    Some(Action::Form(
        "/desk/events/1/plan".into(),
        [plan, fields!["drop" => turn.tick(0.3)]].concat(),
    ))
}
