//! Fouls, and what they cost.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntrantId, FoulId, MatchId};
use crate::game::{Owed, Score, is_default};

/// With neither, a foul is only a warning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FoulCosts {
    /// The shells that each foul passes to the opponent, in the count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shells: Option<u32>,
    /// Which of a player's fouls loses them the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lose_at: Option<u32>,
}

/// It counts only in a game between these two, and so never passes to another opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foul {
    pub id: FoulId,
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub entrant: EntrantId,
    pub opponent: EntrantId,
}

/// What fouls did to a game's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fouled {
    pub owed: Owed,
    /// Before the shells were paid.
    pub on_board: Option<Score>,
}

/// One game of a match, between these two.
#[derive(Clone, Copy, Debug)]
pub struct Playing {
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub seats: [EntrantId; 2],
}

impl Foul {
    pub fn is_in(&self, Playing { match_id, board, game, seats }: Playing) -> bool {
        (self.match_id, self.board, self.game) == (match_id, board, game)
            && seats.contains(&self.entrant)
            && seats.contains(&self.opponent)
    }
}

impl FoulCosts {
    pub fn owed(self, fouls: [u32; 2]) -> Owed {
        let shells = fouls.map(|fouls| fouls.saturating_mul(self.shells.unwrap_or(0)));
        Owed(shells.map(|shells| shells.try_into().unwrap_or(u16::MAX)))
    }

    pub fn lose_the_game(self, fouls: u32) -> bool {
        self.lose_at.is_some_and(|limit| fouls >= limit)
    }
}
