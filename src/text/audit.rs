//! Words for what an audit finds.

use serde_json::Value;

use super::{Message, t};
use crate::archive::audit::Flaw;
use crate::archive::event_file::Unreadable;
use crate::archive::{BrokenChain, Difference};

const MOST_QUOTED: usize = 60;

pub fn flaw(flaw: &Flaw) -> Message {
    match flaw {
        Flaw::Chain(chain) => broken_chain(*chain),
        Flaw::Ending { rows } => t("flaw-ending").with("rows", rows),
        Flaw::TooShort { noted, rows } => {
            t("flaw-too-short").with("row", noted.number).with("rows", rows)
        }
        Flaw::Rewritten { noted, found } => {
            t("flaw-rewritten").with("row", noted.number).with("noted", noted).with("found", found)
        }
        Flaw::Text(id) => t("flaw-text").with("id", id),
        Flaw::Replay { row, entry, verdict } => {
            t("flaw-replay").with("row", row).with("entry", entry).with("verdict", verdict)
        }
        Flaw::Terms { row, entry } => t("flaw-terms").with("row", row).with("entry", entry),
        Flaw::Fouls { row, entry } => t("flaw-fouls").with("row", row).with("entry", entry),
        Flaw::Impossible(division) => t("flaw-impossible").with("id", division),
        Flaw::Differs(Difference { place, stated, derived }) => {
            let message = match (stated, derived) {
                (None, _) => t("flaw-left-out"),
                (_, None) => t("flaw-made-up"),
                _ => t("flaw-differs"),
            };
            let [stated, derived] = quoted([stated, derived]);
            message.with("place", place).with("stated", stated).with("derived", derived)
        }
    }
}

pub fn unreadable(fault: &Unreadable) -> Message {
    match fault {
        Unreadable::Foreign => t("file-foreign"),
        Unreadable::Damaged(_) => t("file-damaged"),
        Unreadable::Later(version) => t("file-later").with("version", version),
    }
}

pub fn broken_chain(chain: BrokenChain) -> Message {
    match chain {
        BrokenChain::Unreadable { number } => t("chain-unreadable").with("row", number),
        BrokenChain::OutOfOrder { number } => t("chain-out-of-order").with("row", number),
        BrokenChain::WrongHash { number } => {
            t("chain-wrong-hash").with("row", number).with("before", (number - 1).max(1))
        }
    }
}

/// Long values, such as records, are quoted from just before where they part.
fn quoted(values: [&Option<Value>; 2]) -> [String; 2] {
    let texts = values.map(|value| value.as_ref().map(Value::to_string).unwrap_or_default());
    let shared =
        texts[0].chars().zip(texts[1].chars()).take_while(|(one, other)| one == other).count();
    texts.map(|text| {
        let excerpt: String = text.chars().skip(shared.saturating_sub(12)).take(30).collect();
        if text.chars().count() > MOST_QUOTED { format!("…{excerpt}…") } else { text }
    })
}
