//! Words for what two scoresheets show.

use super::diagnosis::alone;
use super::game::{Names, claim, named_score, outcome};
use super::{Message, t};
use crate::game::comparison::{Comparison, Finding, Parting};
use crate::game::record::{Item, Join};
use crate::game::{Claim, Replay, Verdict};

/// `sheets` says what to call each of the two.
pub fn parting(parting: Option<&Parting>, sheets: &[Message; 2]) -> Message {
    let Some(Parting { at_move, written, .. }) = parting else { return t("sheets-same-moves") };
    let [first, second] = written.each_ref().map(|item| match item {
        Some(Item::Move(written)) if written.join == Join::Ampersand => {
            t("sheet-has-joined").with("written", alone(*written))
        }
        Some(Item::Move(written)) => t("sheet-has-move").with("written", alone(*written)),
        Some(Item::Position(position)) => t("sheet-has-position").with("position", position),
        _ => t("sheet-has-ended"),
    });
    t("sheets-part")
        .with("move", at_move)
        .nest("first", sheets[0].clone())
        .nest("first-has", first)
        .nest("second", sheets[1].clone())
        .nest("second-has", second)
}

pub fn finding(comparison: &Comparison, sheets: &[Message; 2], names: &Names) -> Message {
    let (message, sheet) = match comparison.finding {
        Finding::SameWinner => (t("sheets-same-winner"), 0),
        Finding::TwoGames => (t("sheets-two-games"), 0),
        Finding::OnlyOne(sheet) => match comparison.replays[sheet][sheet] {
            Replay { complete: true, claim: Some(Claim::Count(_)), .. } => {
                (t("sheets-only-one"), sheet)
            }
            _ => (t("sheets-only-one-uncounted"), sheet),
        },
        Finding::Miscounted => (t("sheets-miscounted"), 0),
        Finding::Crossed(sheet) => (t("sheets-crossed"), sheet),
        Finding::OnlyOneLegal(sheet) => (t("sheets-only-one-legal"), sheet),
        Finding::BothUnfinished => (t("sheets-both-unfinished"), 0),
        Finding::Neither => (t("sheets-neither"), 0),
    };
    let proven = comparison.replays[sheet][sheet].proven_outcome();
    message
        .nest("sheet", sheets[sheet].clone())
        .nest("outcome", proven.map_or(t("result-none"), |proven| outcome(proven, names)))
        .with("move", comparison.parting.as_ref().map_or(1, |parting| parting.at_move))
}

/// The claim that a replay was tested against.
pub fn claimed(replay: &Replay, names: &Names) -> Message {
    replay.claim.map_or(t("sheet-claims-nothing"), |claimed| claim(claimed, names))
}

/// How one sheet's moves fare against one claim, in a few words.
pub fn test(replay: &Replay, names: &Names) -> Message {
    match (replay.verdict, replay.fault) {
        (_, Some(fault)) => t("test-illegal").with("move", fault.at_move),
        (Verdict::Verified | Verdict::Decided, _) => t("test-holds"),
        (Verdict::Mismatch, _) => t("test-mismatch"),
        _ => t("test-unfinished"),
    }
    .nest("score", named_score(replay.score, names))
}
