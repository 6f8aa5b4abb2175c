//! The board that a game starts from.

use super::MatchState;
use super::series::next_set_up;
use crate::game::{Position, Rules};
use crate::tournament::EntrantId;

/// The board from which a game of this match starts when its players sit in these `seats`.
pub fn set_up(
    state: &MatchState,
    rules: Rules,
    (board, number): (u32, u32),
    seats: [EntrantId; 2],
) -> Position {
    let before =
        state.entries.iter().find(|entry| (entry.board, entry.game + 1) == (board, number));
    let follows = before
        .filter(|_| state.length.burnt_houses)
        .and_then(|entry| next_set_up(entry, seats, rules));
    follows.unwrap_or(rules.set_up())
}
