//! The games and their house rules, as data.

use std::ops::RangeInclusive;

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

    /// How many counters the game is played with, on its usual board.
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
    /// As usual, and the last shell even if the facing pit is empty.
    Always,
}

/// Which Sungka moves may capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CaptureAfter {
    #[default]
    Any,
    /// Only one that has dropped a shell into the mover's store, in any of its laps.
    Round,
}

/// When a Sungka game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    /// When every pit is empty. Until then, a player with an empty row passes.
    #[default]
    AllStored,
    /// When the player who is due to move has an empty row. Each row then goes to its owner's store.
    RowEmpty,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub game: Game,
    pub capture: Capture,
    pub singles: Singles,
    /// In each Sungka row.
    #[serde(skip_serializing_if = "is_seven")]
    pub pits: u8,
    /// In each pit at the start.
    #[serde(skip_serializing_if = "is_seven")]
    pub shells: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub capture_after: CaptureAfter,
    #[serde(skip_serializing_if = "is_default")]
    pub finish: Finish,
}

fn is_seven(number: &u8) -> bool {
    *number == 7
}

/// A field that 0.1.0 lacked is left out while it has its default, so that its archives read the same.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::usual(Game::Sungka)
    }
}

impl Rules {
    pub const PITS: RangeInclusive<u8> = 3..=10;
    pub const SHELLS: RangeInclusive<u8> = 1..=10;

    pub const fn usual(game: Game) -> Rules {
        Rules {
            game,
            capture: Capture::Standard,
            singles: Singles::Total,
            pits: 7,
            shells: 7,
            capture_after: CaptureAfter::Any,
            finish: Finish::AllStored,
        }
    }

    /// The same rules, with the other game's house rules back at their defaults.
    pub fn normalised(self) -> Rules {
        match self.game {
            Game::Sungka => Rules { singles: Singles::default(), ..self },
            Game::KatraBoaoaka => Rules { singles: self.singles, ..Rules::usual(self.game) },
        }
    }

    /// Whether there can be such a board. No other may be played on.
    pub fn has_a_board(self) -> bool {
        Rules::PITS.contains(&self.pits) && Rules::SHELLS.contains(&self.shells)
    }

    pub fn counters(self) -> u16 {
        match self.game {
            Game::Sungka => 2 * u16::from(self.pits) * u16::from(self.shells),
            Game::KatraBoaoaka => self.game.counters(),
        }
    }
}
