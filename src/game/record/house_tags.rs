//! The tags for a Sungka board's size, its later house rules and a penalty.
//!
//! People's records may use these names for something else, so any other value leaves a plain tag.

use super::error::Misread;
use super::values::{Found, Values, agree, set};
use crate::game::{CaptureAfter, Finish, Game, Owed, Rules};

pub(super) const PITS: &str = "Pits";
pub(super) const SHELLS: &str = "Shells";
pub const PENALTY: &str = "Penalty";
pub(super) const CAPTURE_AFTER: Values<CaptureAfter> = Values {
    tag: "CaptureAfter",
    spellings: &[(CaptureAfter::Any, "any"), (CaptureAfter::Round, "round")],
    allowed: "any, round",
};
pub(super) const FINISH: Values<Finish> = Values {
    tag: "Finish",
    spellings: &[(Finish::AllStored, "all-stored"), (Finish::RowEmpty, "row-empty")],
    allowed: "all-stored, row-empty",
};

#[derive(Default)]
pub(super) struct HouseTags {
    pits: Found<u8>,
    shells: Found<u8>,
    capture_after: Found<CaptureAfter>,
    finish: Found<Finish>,
    pub owed: Found<Owed>,
}

impl HouseTags {
    /// Returns whether the tag is one of them.
    pub fn add(&mut self, game: Game, at: usize, name: &str, value: &str) -> Result<bool, Misread> {
        let is = |known: &str| {
            name.eq_ignore_ascii_case(known) && (game == Game::Sungka || known == PENALTY)
        };
        let number = value.parse().ok();
        let added = if is(PITS) {
            let pits = number.filter(|pits| Rules::PITS.contains(pits));
            pits.map(|pits| set(&mut self.pits, at, PITS, pits))
        } else if is(SHELLS) {
            let shells = number.filter(|shells| Rules::SHELLS.contains(shells));
            shells.map(|shells| set(&mut self.shells, at, SHELLS, shells))
        } else if is(CAPTURE_AFTER.tag) {
            let after = CAPTURE_AFTER.parse(value).ok();
            after.map(|after| set(&mut self.capture_after, at, CAPTURE_AFTER.tag, after))
        } else if is(FINISH.tag) {
            FINISH.parse(value).ok().map(|finish| set(&mut self.finish, at, FINISH.tag, finish))
        } else if is(PENALTY) {
            Owed::parse(value).map(|owed| set(&mut self.owed, at, PENALTY, owed))
        } else {
            None
        };
        added.transpose().map(|added| added.is_some()).map_err(|reason| (at, reason))
    }

    /// `rules` with what these tags say.
    pub fn over(&self, rules: Rules) -> Rules {
        let pits = self.pits.map_or(rules.pits, |(_, pits)| pits);
        Rules {
            pits,
            shells: self.shells.map_or(pits, |(_, shells)| shells),
            capture_after: self.capture_after.unwrap_or_default().1,
            finish: self.finish.unwrap_or_default().1,
            ..rules
        }
    }

    pub fn agree(&self, rules: Rules, owed: Owed) -> Result<(), Misread> {
        agree(self.pits, rules.pits, PITS, rules.pits)?;
        agree(self.shells, rules.shells, SHELLS, rules.shells)?;
        CAPTURE_AFTER.agree(self.capture_after, rules.capture_after)?;
        FINISH.agree(self.finish, rules.finish)?;
        agree(self.owed, owed, PENALTY, owed)
    }
}
