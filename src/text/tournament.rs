//! Words for rounds, matches, roles and settings.

use super::{Message, t};
use crate::archive::Role;
use crate::game::{Capture, Game, Opening, Singles};
use crate::tournament::progress::MatchStatus;
use crate::tournament::{BadSettings, Bracket, MAX_BEST_OF, Match, Settings};

pub fn match_name(drawn: &Match) -> Message {
    drawn.number.map_or(t("bye"), |number| t("match-number").with("number", number))
}

pub fn round_name(drawn: &Match) -> Message {
    match (drawn.bracket, drawn.loser_place) {
        (Bracket::Placement, _) => t("round-third-place"),
        (Bracket::Main, Some(2)) => t("round-final"),
        (Bracket::Main, Some(3)) => t("round-semifinals"),
        (Bracket::Main, Some(5)) => t("round-quarterfinals"),
        (Bracket::Main, _) => t("round-number").with("number", drawn.round),
    }
}

pub fn match_status(status: MatchStatus) -> Message {
    match status {
        MatchStatus::Waiting => t("status-waiting"),
        MatchStatus::Ready => t("status-ready"),
        MatchStatus::Playing => t("status-playing"),
        MatchStatus::Held => t("status-held"),
        MatchStatus::Done => t("status-done"),
        MatchStatus::Bye => t("status-bye"),
        MatchStatus::Unneeded => t("status-unneeded"),
    }
}

pub fn role_name(role: Role) -> Message {
    match role {
        Role::Scorer => t("role-scorer"),
        Role::Arbiter => t("role-arbiter"),
        Role::Organiser => t("role-organiser"),
    }
}

/// A few phrases that say how a division is played. Usual house rules go without saying.
pub fn describe(settings: &Settings) -> Vec<Message> {
    let rules = settings.rules;
    let alternating = rules.game == Game::Sungka && settings.opening == Opening::Alternating;
    let phrases = [
        (true, super::game::game_name(rules.game)),
        (true, t("format-single-elimination")),
        (settings.best_of > 1, t("best-of").with("games", settings.best_of)),
        (alternating, t("rule-alternating")),
        (rules.capture == Capture::OppositeOnly, t("rule-opposite-only")),
        (rules.singles == Singles::Each, t("rule-singles-each")),
        (settings.strict, t("rule-strict")),
    ];
    phrases.into_iter().filter_map(|(applies, phrase)| applies.then_some(phrase)).collect()
}

/// The field at fault, and what is wrong with it.
pub fn bad_settings(bad: BadSettings) -> (&'static str, Message) {
    match bad {
        BadSettings::BestOf => ("best_of", t("settings-best-of").with("limit", MAX_BEST_OF)),
        BadSettings::StageCount => ("stages", t("settings-stage-count")),
        BadSettings::Places => ("places", t("settings-places")),
    }
}
