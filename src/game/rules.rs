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

    /// Whether captures go to a store, which only ever gains. Otherwise they stay in play on the captor's side.
    pub(crate) fn has_stores(self) -> bool {
        match self {
            Game::Sungka => true,
            Game::KatraBoaoaka => false,
        }
    }

    /// How many rows of holes the board has, both players' together.
    pub(crate) fn rows(self) -> i32 {
        match self {
            Game::Sungka => 2,
            Game::KatraBoaoaka => 4,
        }
    }

    /// How many turns a scoresheet has lines for. A Katra turn is one short move, and a game can have a hundred.
    pub(crate) fn turns_on_a_sheet(self) -> u32 {
        match self {
            Game::Sungka => 60,
            Game::KatraBoaoaka => 140,
        }
    }

    /// How many holes a row has.
    pub(crate) fn row_length(self) -> usize {
        match self {
            Game::Sungka => 7,
            Game::KatraBoaoaka => 8,
        }
    }

    /// Whether both players can play the first turn at once.
    pub(crate) fn can_open_together(self) -> bool {
        match self {
            Game::Sungka => true,
            Game::KatraBoaoaka => false,
        }
    }

    /// Whether each player chooses which way to sow. Otherwise the division does, for drawing its boards.
    pub(crate) fn players_choose_direction(self) -> bool {
        match self {
            Game::Sungka => false,
            Game::KatraBoaoaka => true,
        }
    }

    /// Whether a game's count can set up the next.
    pub(crate) fn has_burnt_houses(self) -> bool {
        match self {
            Game::Sungka => true,
            Game::KatraBoaoaka => false,
        }
    }

    /// Whether the solver takes its boards.
    pub(crate) fn is_solvable(self) -> bool {
        match self {
            Game::Sungka => true,
            Game::KatraBoaoaka => false,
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
