//! The exact score of a Sungka game under perfect play, by alpha-beta search.
//!
//! The stores have no bearing on play, so a position is its pits and the side to move, and its
//! value is how many of the shells in play that side will win.

use std::cmp::Reverse;

use super::sungka::{Board, first_pit, hole, store};
use super::{Finish, Play, Rules, Score, Side};

/// With 16 bytes a slot, this is the memory budget: 32 MiB.
const MOST_SLOTS: usize = 1 << 21;
/// How often the search asks whether it is late.
const NODES_BETWEEN_LOOKS: u32 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfReach;

/// The final count. `None` unless this is Sungka, in play, with a known side to move.
///
/// `is_late` is asked every so often, and ends the search when it says so.
pub fn solve(play: &Play, is_late: impl FnMut() -> bool) -> Option<Result<Score, OutOfReach>> {
    let board = play.position().sungka()?;
    let mut able = Side::BOTH.into_iter().filter(|&side| board.can_move(side));
    let side = play.next().or_else(|| able.next().filter(|_| able.next().is_none()))?;
    let stores = play.position().score();
    let left = Side::BOTH.iter().flat_map(|&side| board.row(side)).sum::<u8>();
    let slots = vec![0; MOST_SLOTS.min(256 << (left / 3).min(16))];
    let mut solver = Solver { rules: play.rules(), slots, nodes: 0, is_late };

    // Each probe answers one question, "at least this many?", and leaves its bounds for the next.
    let (mut least, mut most, mut guess) = (0, left, left / 2);
    while least < most {
        let target = guess.clamp(least + 1, most);
        guess = match solver.probe(&board, side, left, target.into()) {
            Ok(bound) => bound,
            Err(late) => return Some(Err(late)),
        };
        if guess >= target { least = guess } else { most = guess }
    }
    let won = |by: Side| u16::from(if by == side { least } else { left - least });
    Some(Ok(play.owed.paid(Side::BOTH.map(|by| stores[by] + won(by)))))
}

/// Of these Sungka games, in each of which `side` is to move, the first that it need not lose.
///
/// They share one budget, so the smallest should come first. `None` if it loses them all, or the budget runs out.
pub(super) fn first_not_lost(plays: &[Play], side: Side, most_nodes: u32) -> Option<usize> {
    let mut looks_left = most_nodes / NODES_BETWEEN_LOOKS;
    let is_late = move || looks_left.checked_sub(1).map(|left| looks_left = left).is_none();
    let slots = vec![0; (most_nodes as usize).next_power_of_two()];
    let mut solver = Solver { rules: plays.first()?.rules(), slots, nodes: 0, is_late };
    for (at, play) in plays.iter().enumerate() {
        let (position, stores) = (play.position(), play.position().score());
        let left = (position.counters() - stores[0] - stores[1]) as u8;
        let needed = (position.counters() / 2) as i16 - stores[side] as i16;
        if i16::from(solver.probe(&position.sungka()?, side, left, needed).ok()?) >= needed {
            return Some(at);
        }
    }
    None
}

struct Solver<F> {
    rules: Rules,
    /// The transposition table. A slot holds a whole position, so a collision cannot mislead.
    slots: Vec<u128>,
    nodes: u32,
    is_late: F,
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Known {
    least: u8,
    most: u8,
    /// The pit, from 1, that did best last time; or 0.
    best: u8,
}

#[derive(Clone, Copy)]
struct Child {
    board: Board,
    pit: u8,
    banked: u8,
    next: Side,
    /// Whether an empty row ends the game here. Then `banked` has the mover's own row too.
    is_last: bool,
}

impl<F: FnMut() -> bool> Solver<F> {
    /// A lower bound on what `side` wins of `left` if it is `target` or more, or else an upper bound.
    fn probe(
        &mut self,
        board: &Board,
        side: Side,
        left: u8,
        target: i16,
    ) -> Result<u8, OutOfReach> {
        if target <= 0 {
            return Ok(0);
        }
        if target > left.into() {
            return Ok(left);
        }
        let key = key(board, side);
        let mut known = self.recall(key).unwrap_or(Known { least: 0, most: left, best: 0 });
        if i16::from(known.least) >= target {
            return Ok(known.least);
        }
        if i16::from(known.most) < target {
            return Ok(known.most);
        }
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && (self.is_late)() {
            return Err(OutOfReach);
        }

        // A move that is known to be enough spares searching the ones before it.
        let mut children = [None; *Rules::PITS.end() as usize];
        let children = &mut children[..board.pits.into()];
        let mut best = 0;
        for (pit, slot) in children.iter_mut().enumerate().rev() {
            let Some(child) = self.child(board, side, pit) else { continue };
            let [least, most] = self.bounds(&child, side, left);
            if i16::from(least) >= target {
                self.remember(key, Known { least, best: child.pit, ..known });
                return Ok(least);
            } else if i16::from(most) < target {
                best = best.max(most);
            } else {
                let promise =
                    if child.pit == known.best { i16::MAX } else { child.promise(side, left) };
                *slot = Some((promise, child));
            }
        }
        children.sort_unstable_by_key(|child| Reverse(child.map(|(promise, _)| promise)));
        for (_, child) in children.iter().flatten() {
            let (rest, needed) = (left - child.banked, target - i16::from(child.banked));
            let later = if child.next == side {
                self.probe(&child.board, side, rest, needed)?
            } else {
                rest - self.probe(&child.board, child.next, rest, i16::from(rest) - needed + 1)?
            };
            best = best.max(child.banked + later);
            if i16::from(best) >= target {
                self.remember(key, Known { least: best, best: child.pit, ..known });
                return Ok(best);
            }
        }
        known.most = best;
        self.remember(key, known);
        Ok(best)
    }

    fn child(&self, before: &Board, side: Side, pit: usize) -> Option<Child> {
        let mut board = *before;
        let from = hole(first_pit(side) + pit);
        let bonus = board.play(from, self.rules, &mut ()).ok()?;
        let due = if bonus { side } else { side.other() };
        let is_last = self.rules.finish == Finish::RowEmpty && !board.can_move(due);
        if is_last {
            board.gather(&mut ());
        }
        Some(Child {
            board,
            is_last,
            pit: pit as u8 + 1,
            banked: board.shells[store(side)] - before.shells[store(side)],
            next: if board.can_move(due) { due } else { due.other() },
        })
    }

    /// The least and the most that `side` is known to win by a move.
    fn bounds(&self, child: &Child, side: Side, left: u8) -> [u8; 2] {
        match self.recall(key(&child.board, child.next)) {
            _ if child.is_last => [child.banked; 2],
            None => [child.banked, left],
            Some(known) if child.next == side => {
                [child.banked + known.least, child.banked + known.most]
            }
            Some(known) => [left - known.most, left - known.least],
        }
    }

    fn slot(&self, key: u128) -> usize {
        let mixed = ((key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (key >> 64) as u64)
            .wrapping_mul(0xD6E8_FEB8_6659_FD93);
        (mixed >> 32) as usize & (self.slots.len() - 1)
    }

    fn recall(&self, key: Option<u128>) -> Option<Known> {
        let key = key?;
        let slot = self.slots[self.slot(key)];
        let [least, most, best, ..] = slot.to_le_bytes();
        (slot >> 24 == key).then_some(Known { least, most, best })
    }

    fn remember(&mut self, key: Option<u128>, Known { least, most, best }: Known) {
        let Some(key) = key else { return };
        let slot = self.slot(key);
        self.slots[slot] = key << 24 | u128::from(u32::from_le_bytes([least, most, best, 0]));
    }
}

impl Child {
    /// A guess at the move's worth. It only orders the search, and its weights are those that
    /// searched least on random endings.
    fn promise(&self, side: Side, left: u8) -> i16 {
        let filled =
            |side| self.board.row(side).iter().filter(|&&shells| shells > 0).count() as i16;
        let to_store = (1..=self.board.pits).rev().zip(self.board.row(self.next));
        let bonuses = to_store.filter(|&(distance, &shells)| shells == distance).count() as i16;
        let tempo =
            if self.next == side { 2 * i16::from(left) - 12 + 4 * bonuses } else { -4 * bonuses };
        8 * i16::from(self.banked)
            + 3 * (filled(side) - filled(side.other()))
            + 2 * i16::from(self.pit)
            + tempo
    }
}

/// Up to 51 bits for each row, and one for the side. `None` if a pit holds more than its share of the bits can say.
fn key(board: &Board, side: Side) -> Option<u128> {
    const BITS_A_PIT: [u8; 11] = [8, 8, 8, 8, 8, 8, 8, 7, 6, 5, 5];
    let (bits, mut all) = (BITS_A_PIT[usize::from(board.pits)], 0);
    let [south, north] = Side::BOTH.map(|side| {
        board.row(side).iter().map(|&shells| u64::from(shells)).fold(0, |key, shells| {
            all |= shells;
            key << bits | shells
        })
    });
    (all >> bits == 0).then(|| (u128::from(south) << 51 | u128::from(north)) << 1 | side as u128)
}
