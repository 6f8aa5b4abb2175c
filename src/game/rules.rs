//! The games and their house rules, as data.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Game {
    /// The Philippine game: two rows of seven pits and two stores.
    #[default]
    Sungka,
    /// The Malagasy game: four rows of eight holes.
    KatraBoaoaka,
}

impl Game {
    pub(crate) const ALL: [Game; 2] = [Game::Sungka, Game::KatraBoaoaka];

    /// How many counters the game is played with.
    pub fn counters(self) -> u16 {
        match self {
            Game::Sungka => 98,
            Game::KatraBoaoaka => 64,
        }
    }
}

/// What a Sungka capture takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Capture {
    /// The facing shells and the last shell.
    #[default]
    Standard,
    /// The facing shells; the last shell stays.
    OppositeOnly,
}

/// When a Katra move that ends in an empty front hole captures nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Singles {
    /// The two facing holes hold one counter between them.
    #[default]
    Total,
    /// Each of the two facing holes holds one counter.
    Each,
}

/// How the first turn is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    /// By both players at once, raced or in step.
    #[default]
    Simultaneous,
    Alternating,
}

/// Everything that decides where the counters go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub game: Game,
    pub capture: Capture,
    pub singles: Singles,
}

impl Rules {
    /// The same rules, with the other game's house rule back at its default.
    pub fn normalised(self) -> Rules {
        match self.game {
            Game::Sungka => Rules { singles: Singles::default(), ..self },
            Game::KatraBoaoaka => Rules { capture: Capture::default(), ..self },
        }
    }
}
