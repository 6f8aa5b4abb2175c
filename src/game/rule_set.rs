//! Common ways to play Sungka. None is official.

use serde::{Deserialize, Serialize};

use super::{CaptureAfter, Direction, Opening, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    Usual,
    SixPits,
    Congkak,
    Beginners,
}

impl RuleSet {
    pub const ALL: [RuleSet; 4] =
        [RuleSet::Usual, RuleSet::SixPits, RuleSet::Congkak, RuleSet::Beginners];

    /// The one that has these very rules, however its games open and its board is drawn.
    pub fn of(rules: Rules) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|set| set.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        let usual = Rules::default();
        match self {
            RuleSet::Usual => usual,
            RuleSet::SixPits => Rules { pits: 6, shells: 6, ..usual },
            RuleSet::Congkak => Rules { capture_after: CaptureAfter::Round, ..usual },
            RuleSet::Beginners => Rules { pits: 4, shells: 4, ..usual },
        }
    }

    pub fn opening(self) -> Opening {
        if self == RuleSet::Beginners { Opening::Alternating } else { Opening::Simultaneous }
    }

    pub fn direction(self) -> Direction {
        if self == RuleSet::Congkak { Direction::Clockwise } else { Direction::Counterclockwise }
    }
}
