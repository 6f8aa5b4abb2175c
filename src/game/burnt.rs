//! Burnt houses: the set-up that follows from the last game's count.

use super::position::Board;
use super::sungka::{self, PITS, SHELLS_PER_PIT};
use super::{Game, Position, Score, Side};

/// Each player refills their pits from pit 7 back, and those left unfilled are burnt.
///
/// `None` if the count is not a full one, or a player cannot fill a pit and so has lost the series.
pub fn next_set_up(count: Score) -> Option<Position> {
    if count[0].checked_add(count[1])? != Game::Sungka.counters() {
        return None;
    }
    let mut board = sungka::Board { shells: [0; 16], burnt: 0 };
    for side in Side::BOTH {
        let mut held = u8::try_from(count[side]).ok().filter(|&held| held >= SHELLS_PER_PIT)?;
        let store = sungka::store(side);
        for pit in (store - usize::from(PITS)..store).rev() {
            if held >= SHELLS_PER_PIT {
                board.shells[pit] = SHELLS_PER_PIT;
                held -= SHELLS_PER_PIT;
            } else {
                board.burnt |= 1 << pit;
            }
        }
        board.shells[store] = held;
    }
    Some(Position(Board::Sungka(board)))
}
