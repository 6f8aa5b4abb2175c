//! What a division plays, and in which format.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::{Direction, Game, Opening, Rules};

pub const MAX_ENTRANTS: usize = 10_000;
pub const MAX_BEST_OF: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub opening: Opening,
    /// How Sungka boards are drawn. It has no bearing on records.
    pub direction: Direction,
    /// Whether a result counts only if its record proves it.
    pub strict: bool,
    pub best_of: u32,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub format: Format,
    /// How many places a knockout plays out.
    pub places: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    SingleElimination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSettings {
    BestOf,
    StageCount,
    Places,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage { format: Format::default(), places: 2 }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: Rules::default(),
            opening: Opening::default(),
            direction: Direction::default(),
            strict: false,
            best_of: 1,
            stages: vec![Stage::default()],
        }
    }
}

impl Settings {
    /// Checks the settings, and resets those that the chosen game does not have.
    pub fn checked(mut self) -> Result<Settings, BadSettings> {
        self.rules = self.rules.normalised();
        if self.rules.game == Game::KatraBoaoaka {
            self.opening = Opening::Alternating;
            self.direction = Direction::default();
        }
        if !(1..=MAX_BEST_OF).contains(&self.best_of) {
            return Err(BadSettings::BestOf);
        }
        if self.stages.len() != 1 {
            return Err(BadSettings::StageCount);
        }
        if self.stages.iter().any(|stage| ![2, 4].contains(&stage.places)) {
            return Err(BadSettings::Places);
        }
        Ok(self)
    }

    /// Whether a game entered under `self` would have been played the same way under `other`.
    pub fn plays_like(&self, other: &Settings) -> bool {
        (self.rules, self.opening, self.best_of) == (other.rules, other.opening, other.best_of)
    }
}
