//! Burnt houses: the set-up that follows from the last game's count.

use super::sungka::{Board, first_pit, store};
use super::{Position, Rules, Score, Side};

/// Each player refills their pits from the last back, and those left unfilled are burnt.
///
/// `None` if the count is not a full one, or a player cannot fill a pit and so has lost the series.
pub fn next_set_up(count: Score, rules: Rules) -> Option<Position> {
    if count[0].checked_add(count[1])? != rules.counters() {
        return None;
    }
    let mut board = Board::set_up(rules.pits, 0);
    for side in Side::BOTH {
        let mut held = u8::try_from(count[side]).ok().filter(|&held| held >= rules.shells)?;
        for pit in (first_pit(side)..first_pit(side) + usize::from(rules.pits)).rev() {
            if held >= rules.shells {
                board.shells[pit] = rules.shells;
                held -= rules.shells;
            } else {
                board.burnt |= 1 << pit;
            }
        }
        board.shells[store(side)] = held;
    }
    Some(board.into())
}
