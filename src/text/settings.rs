//! Words for a division's settings, and for what is wrong with them.

use super::game::{game_name, on_board};
use super::standings::tiebreak_name;
use super::{Message, t};
use crate::game::{Capture, CaptureAfter, Finish, Position, Rules, Singles};
use crate::people::{Breach, Gender, Limits, MAX_AGE};
use crate::tournament::fit::{self, Estimate, MAX_GROUP, MAX_MATCHES, Misfit};
use crate::tournament::preset::Preset;
use crate::tournament::recommend::{Outlook, Room};
use crate::tournament::{BadSettings, Finals, Format, Length, Settings, Stage};

pub fn format_name(format: Format) -> Message {
    match format {
        Format::SingleElimination => t("format-single-elimination"),
        Format::DoubleElimination => t("format-double-elimination"),
        Format::RoundRobin => t("format-round-robin"),
        Format::Swiss => t("format-swiss"),
    }
}

pub fn preset_name(preset: Preset) -> Message {
    match preset {
        Preset::FestivalKnockout => t("preset-knockout"),
        Preset::GroupsThenPlayOff => t("preset-groups"),
        Preset::OneDaySwiss => t("preset-swiss"),
        Preset::TeamEvent => t("preset-teams"),
        Preset::RoundRobin => t("format-round-robin"),
    }
}

/// A single game goes without saying.
pub fn length_name(length: Length) -> Option<Message> {
    let name = if length.burnt_houses { t("burnt-houses") } else { t("best-of") };
    (length.games > 1).then(|| name.with("games", length.games))
}

fn stage_phrase(stage: &Stage) -> Message {
    let format = match (stage.format, stage.rounds) {
        (Format::RoundRobin, _) if stage.groups > 1 => {
            t("format-groups").with("groups", stage.groups)
        }
        (Format::Swiss, Some(rounds)) => t("format-swiss-rounds").count(rounds as usize),
        (Format::SingleElimination, _) if stage.places == 4 => t("format-third-place"),
        (Format::SingleElimination, _) if stage.places > 4 => {
            t("format-places").with("places", stage.places)
        }
        (format, _) => format_name(format),
    };
    let format = if stage.twice { t("format-twice").nest("format", format) } else { format };
    let format = match stage.length {
        Some(length) => t("format-length")
            .nest("format", format)
            .nest("length", length_name(length).unwrap_or(t("single-game"))),
        None => format,
    };
    match stage.advance {
        Some(advance) => t("format-advance").nest("format", format).count(advance as usize),
        None => format,
    }
}

/// A few phrases that say how a division is played. Usual house rules go without saying.
pub fn describe(settings: &Settings) -> Vec<Message> {
    let rules = settings.rules;
    let alternating = rules.game.can_open_together() && !settings.opens_together();
    let options = [
        (settings.has_teams(), t("teams-on-boards").with("boards", settings.boards)),
        (rules.set_up() != Position::set_up(rules.game), on_board(t("rule-board"), rules)),
        (alternating, t("rule-alternating")),
        (rules.capture == Capture::OppositeOnly, t("rule-opposite-only")),
        (rules.capture == Capture::Always, t("rule-always")),
        (rules.capture_after == CaptureAfter::Round, t("rule-round")),
        (rules.finish == Finish::RowEmpty, t("rule-row-empty")),
        (rules.singles == Singles::Each, t("rule-singles-each")),
        (settings.strict, t("rule-strict")),
        (settings.confirmed, t("rule-confirmed")),
    ];
    let mut phrases = vec![game_name(rules.game)];
    phrases.extend(settings.stages.iter().map(stage_phrase));
    phrases.extend(length_name(settings.length));
    phrases.extend(settings.stages.iter().filter_map(|stage| {
        let Finals { rounds, length } = stage.finals?;
        let phrase = t("finals-length").count(rounds as usize);
        Some(phrase.nest("length", length_name(length).unwrap_or(t("single-game"))))
    }));
    phrases.extend(limits(&settings.limits));
    phrases.extend(options.into_iter().filter_map(|(applies, phrase)| applies.then_some(phrase)));
    phrases
}

pub fn limits(limits: &Limits) -> impl Iterator<Item = Message> {
    let set = [limits.gender.map(|_| Breach::Gender), limits.has_age().then_some(Breach::Age)];
    let quota = limits.per_delegation.map(|most| t("limit-quota").with("most", most));
    set.into_iter().flatten().map(|which| limit(limits, which)).chain(quota)
}

/// "Aged 12 or under on 1 Aug 2027".
pub fn limit(limits: &Limits, which: Breach) -> Message {
    let ages = match (which, limits.min_age, limits.max_age) {
        (Breach::Gender, ..) => {
            return t("limit-gender")
                .nest("gender", gender_name(limits.gender.unwrap_or(Gender::Other)));
        }
        (_, Some(least), Some(most)) => t("limit-ages").with("least", least).with("most", most),
        (_, Some(least), None) => t("limit-min-age").with("least", least),
        (_, None, most) => t("limit-max-age").with("most", most.unwrap_or(MAX_AGE)),
    };
    ages.nest("date", super::time::date(limits.age_on.unwrap_or_default()))
}

pub fn gender_name(gender: Gender) -> Message {
    match gender {
        Gender::Female => t("gender-female"),
        Gender::Male => t("gender-male"),
        Gender::Other => t("gender-other"),
    }
}

/// The field at fault, and what is wrong with it.
pub fn bad_settings(bad: BadSettings) -> (String, Message) {
    let of = |stage: usize, field: &str| format!("stages[{stage}].{field}");
    match bad {
        BadSettings::Range { stage, field, most } => (
            stage.map_or(field.into(), |stage| of(stage, field)),
            t("settings-range").with("limit", most),
        ),
        BadSettings::Pits => (
            "pits".into(),
            t("settings-pits").with("least", Rules::PITS.start()).with("most", Rules::PITS.end()),
        ),
        BadSettings::AgeOrder => ("limits.max_age".into(), t("settings-age-order")),
        BadSettings::NoAgeDate => ("limits.age_on".into(), t("settings-age-date")),
        BadSettings::BurntKatra => ("burnt_houses".into(), t("settings-burnt-katra")),
        BadSettings::BurntSingleGame => ("best_of".into(), t("settings-burnt-single")),
        BadSettings::StageCount => {
            ("stages".into(), t("settings-stage-count").with("limit", Settings::MAX_STAGES))
        }
        BadSettings::Places(stage) => (of(stage, "places"), t("settings-places")),
        BadSettings::KnockoutNotLast(stage) => (of(stage, "format"), t("settings-knockout-last")),
        BadSettings::NoAdvance(stage) => (of(stage, "advance"), t("settings-no-advance")),
        BadSettings::TieBreak(stage, tiebreak) => (
            of(stage, "tiebreaks"),
            t("settings-tiebreak").nest("tiebreak", tiebreak_name(tiebreak)),
        ),
    }
}

/// Why a stage, counted from 1, cannot work.
pub fn misfit(settings: &Settings, stage: u32, misfit: Misfit) -> Message {
    let reason = match misfit {
        Misfit::TooFew { .. } if stage > 1 => t("misfit-too-few-go-on"),
        Misfit::TooFew { entrants } => t("misfit-too-few").count(entrants),
        Misfit::TooManyGroups { entrants, groups } => {
            t("misfit-groups").count(entrants).with("groups", groups)
        }
        Misfit::GroupTooLarge { size } => {
            t("misfit-group-size").count(size).with("limit", MAX_GROUP)
        }
        Misfit::TooManyMatches { matches } => {
            t("misfit-matches").count(matches).with("limit", MAX_MATCHES)
        }
        Misfit::AdvanceTooMany { advance, size } => {
            t("misfit-advance").count(size).with("advance", advance)
        }
        Misfit::TooManyRounds { rounds, entrants } => {
            t("misfit-rounds").count(entrants - 1).with("rounds", rounds)
        }
    };
    if settings.stages.len() > 1 {
        t("stage-numbered").with("number", stage).nest("name", reason)
    } else {
        reason
    }
}

/// What an organiser should know before drawing these settings for so many entrants.
pub fn warning(settings: &Settings, entrants: usize) -> Option<Message> {
    match fit::misfit(&settings.stages, entrants) {
        _ if entrants < 2 => None,
        Some((index, found)) => Some(misfit(settings, index as u32 + 1, found)),
        None => {
            fit::round_robin_fits_better(&settings.stages, entrants).then(|| t("warn-round-robin"))
        }
    }
}

/// How long the settings would take, or why they cannot work.
pub fn outlook(settings: &Settings, entrants: usize, tables: usize) -> Message {
    if let Some((index, found)) = fit::misfit(&settings.stages, entrants) {
        return misfit(settings, index as u32 + 1, found);
    }
    let Estimate { rounds, matches, minutes } = fit::estimate(settings, entrants, tables);
    t("estimate")
        .nest("rounds", t("round-count").count(rounds))
        .count(matches)
        .nest("time", duration(minutes))
}

fn duration(minutes: usize) -> Message {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t("time-minutes").with("minutes", minutes),
        (hours, 0) => t("time-hours").with("hours", hours),
        (hours, minutes) => t("time-hours-minutes").with("hours", hours).with("minutes", minutes),
    }
}

/// What a format gives, and whether there is time for it.
pub fn reason(outlook: Outlook, room: Room, is_recommended: bool) -> Message {
    let words = match (outlook.minutes > room.minutes, is_recommended) {
        (true, _) => t("format-why-too-long"),
        (false, true) if outlook.sure_matches == 1 => t("format-why-knockout"),
        (false, true) => t("format-why-most-matches"),
        (false, false) => t("format-why-matches"),
    };
    words
        .count(outlook.sure_matches)
        .nest("time", duration(outlook.minutes))
        .nest("limit", duration(room.minutes))
}
