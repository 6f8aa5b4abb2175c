//! The common ways to play, each with a picture of its board.

use super::prelude::*;
use crate::game::RuleSet;
use crate::text::game::{on_board, rule_set_name};
use crate::text::word::word;
use crate::web::parts::board::{BoardLayout, Pile};

pub struct Choice {
    pub value: String,
    pub name: Message,
    pub about: Message,
    pub piles: Vec<Pile>,
}

pub fn choices() -> [Choice; 4] {
    RuleSet::ALL.map(|set| {
        let about = match set {
            RuleSet::Usual | RuleSet::SixPits => t("rule-board"),
            RuleSet::Congkak => t("rule-set-congkak-is"),
            RuleSet::Beginners => t("rule-set-beginners-is"),
        };
        let piles =
            BoardLayout::new(set.rules(), set.direction()).piles(&set.rules().set_up(), &[]);
        Choice {
            value: word(set),
            name: rule_set_name(set),
            about: on_board(about, set.rules()),
            piles,
        }
    })
}
