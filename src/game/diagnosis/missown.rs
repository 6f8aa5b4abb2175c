//! One slip of the hand in sowing a Sungka move.

use super::mistake::{Guess, Slip, SlipKind};
use super::search::{Search, Work};
use super::{Mistake, Place};
use crate::game::replay::Cursor;
use crate::game::sungka::{Board, Index, hole, store};
use crate::game::{Action, Rules, Side};

/// Tries every slip in the move that follows `before`.
pub(super) fn search(search: &mut Search<'_>, before: &Cursor<'_>) {
    let mut after = before.clone();
    let Some(board) = before.play.position().sungka() else { return };
    let Some(Action::Move(from)) = after.advance(&mut ()) else { return };
    let Ok(pit) = board.liftable(from) else { return };
    let place = Some(Place { at_move: after.moves, turn: after.turn });
    for nth in 0.. {
        let mut hand = Hand { board, by: from.side, chances: nth, slip: None };
        let bonus = hand.sow(pit, search.record.rules, &mut search.work);
        let Some(slip) = hand.slip.filter(|_| !search.is_spent()) else { return };
        let mut cursor = after.clone();
        let due = if bonus { from.side } else { from.side.other() };
        cursor.play = after.play.resumed(hand.board.into(), due);
        let (mistake, boards) = (Mistake::Missown(from, slip), [after.play, cursor.play]);
        search.try_from(cursor, Guess { mistake, place, item: search.item(before), boards });
    }
}

/// A hand that lets so many chances to slip go by, and takes the next.
struct Hand {
    board: Board,
    by: Side,
    chances: usize,
    slip: Option<Slip>,
}

impl Hand {
    fn slips(&mut self, kind: SlipKind, at: Index, lap: usize) -> bool {
        let now = self.chances == 0 && self.slip.is_none();
        if now {
            self.slip = Some(Slip { kind, hole: hole(at), lap });
        }
        self.chances = self.chances.saturating_sub(1);
        now
    }

    /// Returns whether the move earns a bonus move.
    fn sow(&mut self, mut at: Index, rules: Rules, work: &mut Work) -> bool {
        let (by, mut lap, stored) = (self.by, 0, self.board.shells[store(self.by)]);
        loop {
            lap += 1;
            let mut held = self.board.lift(by, at, work);
            if held > 1 && self.slips(SlipKind::LeftBehind, at, lap) {
                self.board.shells[at] += 1;
                held -= 1;
            }
            while held > 0 {
                at = self.board.sow(by, &mut self.board.route(by, at), work);
                if self.slips(SlipKind::Skipped, at, lap) {
                    self.board.shells[at] -= 1;
                } else if held > 1 && self.slips(SlipKind::GotTwo, at, lap) {
                    self.board.shells[at] += 1;
                    held -= 2;
                } else {
                    held -= 1;
                }
            }
            if at == store(by) {
                return true;
            }
            if self.board.shells[at] == 1 {
                self.board.stop(by, at, stored, rules, work);
                return false;
            }
        }
    }
}
