//! The recorder's screens, for a real game and for a practice one, and what its script is told.

use askama::Template;
use serde::Serialize;
use serde_json::Value;

use crate::game::Rules;
use crate::game::tap_log::TapLog;
use crate::text::{Message, t};
use crate::tournament::FoulCosts;
use crate::web::Words;
use crate::web::parts::grid::Grid;
use crate::web::parts::recording::Screen;

#[derive(Template)]
#[template(path = "parts/recorder.html")]
pub struct Recorder {
    /// The page that it belongs to, with its name.
    pub back: (String, Message),
    /// "Game 2". A practice game has none.
    pub game: Option<Message>,
    pub rules: Rules,
    pub fouls: Option<FoulCosts>,
    pub grid: Grid,
    pub players: [String; 2],
    pub is_simultaneous: bool,
    /// All that the script starts from.
    pub data: Value,
}

/// What the server has of a game.
#[derive(Serialize)]
pub struct Kept<'a> {
    /// Empty if no phone has begun it.
    pub phone: &'a str,
    pub holder: String,
    pub counter: u32,
    #[serde(rename = "tape")]
    pub tap_log: &'a TapLog,
    pub screen: Screen,
    /// When time is up, in milliseconds of Unix time.
    pub deadline: Option<i64>,
    /// Where a practice game is judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
}

/// What the script may need to say, by the names that it knows them under.
fn script_words() -> Vec<(&'static str, Message)> {
    vec![
        ("unsent", t("taps-unsent")),
        ("discard", t("record-discard-sure")),
        ("offline", t("offline")),
        ("last", t("taps-last")),
        ("mend", t("tap-mend")),
        ("direction", t("tap-direction")),
        ("drop-own", t("take-over-sure")),
        ("theirs", t("taps-theirs")),
        ("refused", t("taps-refused")),
        ("saved", t("taps-saved")),
        ("sending", t("taps-sending")),
        ("unsaved", t("taps-unsaved")),
        ("unsaved-change", t("taps-unsaved-change")),
        ("unstored", t("taps-unstored")),
        ("signed-out", t("taps-signed-out")),
        ("waiting", t("taps-waiting")),
        ("not-saved", t("tap-not-saved")),
        ("illegal", t("move-illegal")),
        ("fault", t("tap-fault")),
        ("position", t("tap-position")),
        ("replace", t("tap-replace")),
        ("inserting", t("tap-inserting")),
        ("reopen", t("tap-reopen")),
        ("raced", t("position-raced")),
        ("gap", t("position-gap")),
        ("total", t("position-sum")),
        ("short", t("count-short")),
        ("played-out", t("count-played-out")),
        ("time-called", t("count-time")),
        ("count-only", t("count-only")),
        ("hidden", t("stores-hidden")),
        ("resigned", t("concede-resigned").with("name", "%1")),
        ("summary-waits", t("summary-waits")),
        ("foul-loses", t("foul-loses").with("name", "%1")),
        ("fouls-lost", t("fouls-lost").with("name", "%1")),
        ("fouls-unsent", t("fouls-unsent")),
        ("summoned", t("summon-sent")),
        ("summon-failed", t("summon-failed")),
    ]
}
