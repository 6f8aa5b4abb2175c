//! Words for tie-breaks and their arithmetic.

use super::word::word;
use super::{Message, t};
use crate::tournament::TieBreak;
use crate::tournament::awards::Medal;
use crate::tournament::standings::{Decider, Term};

/// Its name, its heading in a table, and what it measures. The catalogues choose by its stored name.
pub fn tiebreak(tiebreak: TieBreak) -> [Message; 3] {
    [t("tiebreak-name"), t("tiebreak-heading"), t("tiebreak-meaning")]
        .map(|message| message.with("which", word(tiebreak)))
}

pub fn tiebreak_name(which: TieBreak) -> Message {
    let [name, ..] = tiebreak(which);
    name
}

pub fn medal(medal: Medal) -> Message {
    match medal {
        Medal::Gold => t("gold"),
        Medal::Silver => t("silver"),
        Medal::Bronze => t("bronze"),
    }
}

pub fn decider(decider: Decider) -> Message {
    match decider {
        Decider::TieBreak(which) => t("decided-by").nest("tiebreak", tiebreak_name(which)),
        Decider::PlayOff => t("decided-by-play-off"),
        Decider::Lots(lots) => t("decided-by-lots").with("lots", lots),
    }
}

/// To two decimals at most, and with a true minus sign.
pub fn figure(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string().replace('-', "−")
}

/// Where a term comes from, such as "Round 2, Maria: 3.5 × 0.5".
pub fn term(term: &Term, opponent: Option<String>) -> Message {
    let halved = |halves: u32| figure(f64::from(halves) / 2.0);
    let source = match (term.round, opponent) {
        (Some(round), Some(name)) => {
            t("term-round-against").with("round", round).with("name", name)
        }
        (Some(round), None) => t("term-round-bye").with("round", round),
        (None, Some(name)) => t("term-against").with("name", name),
        (None, None) => t("term-lots"),
    };
    let source = if term.stand_in { t("term-stand-in").nest("source", source) } else { source };
    match term.product {
        Some([worth, scored]) => t("term-product")
            .nest("source", source)
            .with("worth", halved(worth))
            .with("scored", halved(scored)),
        None if term.cut => t("term-cut").nest("source", source),
        None => source,
    }
}
