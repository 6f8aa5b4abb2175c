//! A division's settings, to and from the fields of their form.
//!
//! Fields are named as in the API, `stages[0].rounds`, so that an error points at either.

use super::prelude::*;
use crate::game::{
    Capture, CaptureAfter, Direction, Finish, Game, Opening, RuleSet, Rules, Singles,
};
use crate::people::Limits;
use crate::people::category::is_for_children;
use crate::text::settings::outlook;
use crate::tournament::{Finals, Format, FoulCosts, Leavers, Length, Settings, Stage, TieBreak};

use crate::text::word::word;

/// One field of a stage, which is counted from 0.
pub fn field(stage: &usize, name: &str) -> String {
    format!("stages[{stage}].{name}")
}

#[derive(Deserialize)]
struct RuleFields {
    game: Option<Game>,
    capture: Option<Capture>,
    singles: Option<Singles>,
    pits: Option<u8>,
    shells: Option<u8>,
    capture_after: Option<CaptureAfter>,
    finish: Option<Finish>,
    notes_fouls: bool,
    fouls: FoulCosts,
    opening: Option<Opening>,
    direction: Option<Direction>,
    strict: bool,
    confirmed: bool,
    youth: bool,
    limits: Limits,
}

#[derive(Deserialize)]
struct MatchFields {
    best_of: Option<u32>,
    burnt_houses: bool,
    boards: Option<u32>,
}

#[derive(Deserialize)]
struct FinalsFields {
    rounds: Option<u32>,
    best_of: Option<u32>,
    burnt_houses: bool,
}

#[derive(Deserialize)]
struct StageFields {
    places: Option<u32>,
    one_final: bool,
    groups: Option<u32>,
    twice: bool,
    leavers: Option<Leavers>,
    third_by_shells: bool,
    rounds: Option<u32>,
    advance: Option<u32>,
    best_of: Option<u32>,
    burnt_houses: bool,
    finals: FinalsFields,
}

/// What the page had proposed, and the fields that its proposals depend on.
#[derive(Default, Deserialize)]
struct Remembered {
    rule_set: Lazy<RuleSet>,
    shown_rule_set: Lazy<RuleSet>,
    suggested: String,
    name: String,
    youth: bool,
    #[serde(rename = "limits.max_age")]
    max_age: Lazy<u32>,
}

/// The game, its house rules and who may enter; the rest is left as usual.
pub fn read_rules(form: &Form) -> Result<Settings> {
    let typed: RuleFields = form.read()?;
    let pits = typed.pits.unwrap_or(Rules::default().pits);
    Ok(Settings {
        rules: Rules {
            game: typed.game.unwrap_or_default(),
            capture: typed.capture.unwrap_or_default(),
            singles: typed.singles.unwrap_or_default(),
            pits,
            shells: typed.shells.unwrap_or(pits),
            capture_after: typed.capture_after.unwrap_or_default(),
            finish: typed.finish.unwrap_or_default(),
        },
        opening: typed.opening.unwrap_or_default(),
        direction: typed.direction.unwrap_or_default(),
        strict: typed.strict,
        confirmed: typed.confirmed,
        youth: typed.youth,
        limits: typed.limits,
        fouls: typed.notes_fouls.then_some(typed.fouls),
        ..Settings::default()
    })
}

fn with_rules(form: Form, rules: Rules) -> Form {
    form.with_choice("capture", rules.capture)
        .with("pits", rules.pits)
        .with("shells", rules.shells)
        .with_choice("capture_after", rules.capture_after)
        .with_choice("finish", rules.finish)
}

/// A common way to play that has just been chosen fills in the options. Otherwise they say which it is, if any.
/// `shown_rule_set` remembers which was chosen when the page was made.
pub fn with_rule_set(mut form: Form) -> Form {
    let Remembered { rule_set, shown_rule_set, .. } = form.read_or_default();
    if let Some(set) = rule_set.ok().filter(|_| rule_set.text() != shown_rule_set.text()) {
        let fields = |form, set: RuleSet| {
            with_rules(form, set.rules())
                .with_choice("opening", set.opening())
                .with_choice("direction", set.direction())
        };
        // An option that was changed before the page had caught up with the choice stays as it was changed.
        let shown =
            shown_rule_set.ok().map(|shown| fields(Form::default(), shown)).unwrap_or_default();
        let changed =
            form.clone().without(|name| !shown.has(name) || shown.get(name) == form.get(name));
        form = fields(form, set).overlaid(&changed);
    }
    let Ok(Settings { rules, .. }) = read_rules(&form) else { return form };
    let set = RuleSet::of(Rules { game: Game::Sungka, ..rules }.normalised());
    let set = set.map(word).unwrap_or_default();
    form.with("rule_set", &set).with("shown_rule_set", set)
}

pub fn read(form: &Form) -> Result<Settings> {
    let stages = (0..Settings::MAX_STAGES).filter_map(|index| read_stage(form, index).transpose());
    let MatchFields { best_of, burnt_houses, boards } = form.read()?;
    Ok(Settings {
        length: Length { games: best_of.unwrap_or(1), burnt_houses },
        boards: boards.unwrap_or(1),
        stages: stages.collect::<Result<_>>()?,
        ..read_rules(form)?
    })
}

fn read_stage(form: &Form, index: usize) -> Result<Option<Stage>> {
    let name = |name: &str| field(&index, name);
    let Some(format) = form.read_at::<Option<_>>(&name("format"))? else { return Ok(None) };
    let (usual, stage) = (Stage::new(format), format!("stages[{index}]"));
    let chosen = (0..TieBreak::ALL.len())
        .filter_map(|at| form.read_at::<Option<_>>(&name(&format!("tiebreaks[{at}]"))).transpose());
    let chosen: Vec<TieBreak> = chosen.collect::<Result<_>>()?;
    let typed: StageFields = form.read_at(&stage)?;
    let FinalsFields { rounds, best_of, burnt_houses } = typed.finals;
    let length = Length { games: best_of.unwrap_or(3), burnt_houses };
    Ok(Some(Stage {
        format,
        places: typed.places.unwrap_or(usual.places),
        second_final: !typed.one_final,
        length: typed.best_of.map(|games| Length { games, burnt_houses: typed.burnt_houses }),
        finals: rounds.map(|rounds| Finals { rounds, length }),
        groups: typed.groups.unwrap_or(usual.groups),
        twice: typed.twice,
        leavers: typed.leavers.unwrap_or(usual.leavers),
        third_by_shells: typed.third_by_shells,
        rounds: typed.rounds,
        advance: typed.advance,
        tiebreaks: if chosen.is_empty() { usual.tiebreaks } else { chosen },
    }))
}

/// How long the settings in the form would take, if they can be read. With no tables, everyone plays at once.
pub fn typed_outlook(form: &Form, entrants: usize, tables: Option<usize>) -> Option<Message> {
    Some(outlook(&read(form).ok()?.checked().ok()?, entrants, tables.unwrap_or(usize::MAX)))
}

pub fn filled(name: &str, settings: &Settings) -> Form {
    let form = with_rules(Form::default(), settings.rules)
        .with("name", name)
        .with_choice("game", settings.rules.game)
        .with_choice("singles", settings.rules.singles)
        .with_tick("notes_fouls", settings.fouls.is_some())
        .with_all("fouls", settings.fouls.unwrap_or_default())
        .with_choice("opening", settings.opening)
        .with_choice("direction", settings.direction)
        .with_tick("strict", settings.strict)
        .with_tick("confirmed", settings.confirmed)
        .with_tick("youth", settings.youth)
        .with_all("limits", settings.limits)
        .with("best_of", settings.length.games)
        .with_tick("burnt_houses", settings.length.burnt_houses)
        .with("boards", settings.boards)
        .with_some("suggested", is_for_children(name, &settings.limits).then_some("seen"));
    settings.stages.iter().enumerate().fold(with_rule_set(form), with_stage)
}

fn with_stage(form: Form, (index, stage): (usize, &Stage)) -> Form {
    let name = |name: &str| field(&index, name);
    let finals = stage.finals.map(|finals| finals.length);
    let leavers = (stage.format == Format::RoundRobin).then(|| word(stage.leavers));
    let form = form
        .with_choice(&name("format"), stage.format)
        .with(&name("places"), stage.places)
        .with_tick(&name("one_final"), !stage.second_final)
        .with_some(&name("best_of"), stage.length.map(|length| length.games))
        .with_tick(&name("burnt_houses"), stage.length.is_some_and(|length| length.burnt_houses))
        .with_some(&name("finals.rounds"), stage.finals.map(|finals| finals.rounds))
        .with(&name("finals.best_of"), finals.map_or(3, |length| length.games))
        .with_tick(&name("finals.burnt_houses"), finals.is_some_and(|length| length.burnt_houses))
        .with(&name("groups"), stage.groups)
        .with_tick(&name("twice"), stage.twice)
        .with_tick(&name("third_by_shells"), stage.third_by_shells)
        .with_some(&name("leavers"), leavers)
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
    let Remembered { suggested, name, youth, max_age, .. } = form.read_or_default();
    let limits = Limits { max_age: max_age.ok(), ..Limits::default() };
    match (is_for_children(&name, &limits), suggested.as_str()) {
        (true, "") if youth => form.with("suggested", "seen"),
        (true, "") => form.with("suggested", "ticked").with_tick("youth", true),
        // "U21" passes through "U2" as it is typed.
        (false, "ticked") => form.with("suggested", "").with("youth", ""),
        (false, _) => form.with("suggested", ""),
        (true, _) => form,
    }
}
