//! A division's settings, to and from the fields of their form.
//!
//! Fields are named as in the API, `stages[0].rounds`, so that an error points at either.

use super::prelude::*;
use crate::game::Rules;
use crate::people::Limits;
use crate::people::category::is_for_children;
use crate::tournament::{Finals, Format, Length, Settings, Stage, TieBreak};

use crate::web::http::form::word;

/// One field of a stage, which is counted from 0.
pub fn field(stage: &usize, name: &str) -> String {
    format!("stages[{stage}].{name}")
}

/// The game, its house rules and who may enter; the rest is left as usual.
pub fn read_rules(form: &Form) -> Result<Settings> {
    Ok(Settings {
        rules: Rules {
            game: form.field::<Option<_>>("game")?.unwrap_or_default(),
            capture: form.field::<Option<_>>("capture")?.unwrap_or_default(),
            singles: form.field::<Option<_>>("singles")?.unwrap_or_default(),
        },
        opening: form.field::<Option<_>>("opening")?.unwrap_or_default(),
        direction: form.field::<Option<_>>("direction")?.unwrap_or_default(),
        strict: form.has("strict"),
        confirmed: form.has("confirmed"),
        youth: form.has("youth"),
        limits: form.field("limits")?,
        ..Settings::default()
    })
}

pub fn read(form: &Form) -> Result<Settings> {
    let stages = (0..Settings::MAX_STAGES).filter_map(|index| read_stage(form, index).transpose());
    Ok(Settings {
        length: Length {
            games: form.number("best_of")?.unwrap_or(1),
            burnt_houses: form.has("burnt_houses"),
        },
        boards: form.number("boards")?.unwrap_or(1),
        stages: stages.collect::<Result<_>>()?,
        ..read_rules(form)?
    })
}

fn read_stage(form: &Form, index: usize) -> Result<Option<Stage>> {
    let name = |name: &str| field(&index, name);
    let Some(format) = form.field::<Option<_>>(&name("format"))? else { return Ok(None) };
    let usual = Stage::new(format);
    let chosen = (0..TieBreak::ALL.len())
        .filter_map(|at| form.field::<Option<_>>(&name(&format!("tiebreaks[{at}]"))).transpose());
    let chosen: Vec<TieBreak> = chosen.collect::<Result<_>>()?;
    let length = Length {
        games: form.number(&name("finals.best_of"))?.unwrap_or(3),
        burnt_houses: form.has(&name("finals.burnt_houses")),
    };
    Ok(Some(Stage {
        format,
        places: form.number(&name("places"))?.unwrap_or(usual.places),
        second_final: !form.has(&name("one_final")),
        length: form
            .number(&name("best_of"))?
            .map(|games| Length { games, burnt_houses: form.has(&name("burnt_houses")) }),
        finals: form.number(&name("finals.rounds"))?.map(|rounds| Finals { rounds, length }),
        groups: form.number(&name("groups"))?.unwrap_or(usual.groups),
        twice: form.has(&name("twice")),
        leavers: form.field::<Option<_>>(&name("leavers"))?.unwrap_or(usual.leavers),
        third_by_shells: form.has(&name("third_by_shells")),
        rounds: form.number(&name("rounds"))?,
        advance: form.number(&name("advance"))?,
        tiebreaks: if chosen.is_empty() { usual.tiebreaks } else { chosen },
    }))
}

pub fn filled(name: &str, settings: &Settings) -> Form {
    let form = Form::default()
        .with("name", name)
        .with_all("", settings.rules)
        .with_choice("opening", settings.opening)
        .with_choice("direction", settings.direction)
        .with_tick("strict", settings.strict)
        .with_tick("confirmed", settings.confirmed)
        .with_tick("youth", settings.youth)
        .with_all("limits", settings.limits)
        .with("best_of", settings.length.games)
        .with_tick("burnt_houses", settings.length.burnt_houses)
        .with("boards", settings.boards);
    let form =
        form.with_some("suggested", is_for_children(name, &settings.limits).then_some("seen"));
    settings.stages.iter().enumerate().fold(form, with_stage)
}

fn with_stage(form: Form, (index, stage): (usize, &Stage)) -> Form {
    let name = |name: &str| field(&index, name);
    let form = form
        .with_choice(&name("format"), stage.format)
        .with(&name("places"), stage.places)
        .with_tick(&name("one_final"), !stage.second_final)
        .with_some(&name("best_of"), stage.length.map(|length| length.games))
        .with_tick(&name("burnt_houses"), stage.length.is_some_and(|length| length.burnt_houses))
        .with_some(&name("finals.rounds"), stage.finals.map(|finals| finals.rounds))
        .with(&name("finals.best_of"), stage.finals.map_or(3, |finals| finals.length.games))
        .with_tick(
            &name("finals.burnt_houses"),
            stage.finals.is_some_and(|finals| finals.length.burnt_houses),
        )
        .with(&name("groups"), stage.groups)
        .with_tick(&name("twice"), stage.twice)
        .with_tick(&name("third_by_shells"), stage.third_by_shells)
        .with_some(
            &name("leavers"),
            (stage.format == Format::RoundRobin).then(|| word(stage.leavers)),
        )
        .with_some(&name("rounds"), stage.rounds)
        .with_some(&name("advance"), stage.advance);
    // The usual tie-breaks are left blank, so that they follow a change of format.
    let own =
        stage.tiebreaks.iter().filter(|_| stage.tiebreaks != Stage::new(stage.format).tiebreaks);
    own.enumerate().fold(form, |form, (at, tiebreak)| {
        form.with_choice(&name(&format!("tiebreaks[{at}]")), tiebreak)
    })
}

/// The form with "These are children" ticked, once its name or its age limit says so. `suggested`
/// remembers that this was shown, so that the organiser can take the tick off again.
pub fn with_youth_suggested(form: Form) -> Form {
    let limits =
        Limits { max_age: form.number("limits.max_age").unwrap_or_default(), ..Limits::default() };
    match (is_for_children(form.get("name"), &limits), form.get("suggested")) {
        (true, "") if form.has("youth") => form.with("suggested", "seen"),
        (true, "") => form.with("suggested", "ticked").with_tick("youth", true),
        // "U21" passes through "U2" as it is typed.
        (false, "ticked") => form.with("suggested", "").with("youth", ""),
        (false, _) => form.with("suggested", ""),
        (true, _) => form,
    }
}
