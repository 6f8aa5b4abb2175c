//! A simultaneous turn written as in step, but raced: the same choices, with other timing.
//!
//! Timing matters only when one hand lifts or lands in a pit that the other is about to feed, so
//! the search goes from one such moment to the next. A long turn has too many to try, and those
//! that stray least from an even pace come first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::mistake::Guess;
use super::search::Search;
use super::{Mistake, Place};
use crate::game::record::{Item, split_halves};
use crate::game::replay::Cursor;
use crate::game::sungka::{Board, Index, store};
use crate::game::{CaptureAfter, Hole, Rules, Side, Spot};

/// Bounds the time and the memory.
const MOST_MOMENTS: usize = 15_000;
/// The time for one shell at an even pace. One hand is tried at up to half as fast again as the other.
const BEAT: i32 = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Hand {
    Choosing,
    Sowing { at: u8, shells: u8 },
    Finished,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Race {
    board: Board,
    hands: [Hand; 2],
    /// How many of each side's written choices have been lifted.
    used: [u16; 2],
    /// What each store held when its owner's move began, where a capture depends on that.
    stored: [u8; 2],
}

#[derive(Clone, Copy)]
struct Moment {
    race: Race,
    /// When each hand would next lift or land, keeping its pace.
    due: [i32; 2],
    /// How long each hand takes over a shell.
    pace: [i32; 2],
    /// How unevenly the hands have had to go to get here.
    strain: u32,
}

pub(super) fn search(search: &mut Search<'_>) {
    let Some(turn) = search.record.simultaneous_turn() else { return };
    let Some(before) = search.places().into_iter().find(Cursor::is_at_opening) else { return };
    let Some(board) = before.play.position().sungka() else { return };
    let Some(choices) = choices(turn) else { return };
    let rules = search.record.rules;
    let mut in_step = before.clone();
    in_step.advance(&mut ());
    let mut after = in_step.clone();
    after.restart(&before.rest[turn.len()..]);
    // Only moves that follow straight on can tell one race from another.
    let Some(lettered) = after.rest.first().and_then(Item::as_move).map(|next| next.side) else {
        return;
    };

    let item = search.item(&before);
    let mut guess = |search: &mut Search<'_>, position| {
        for side in Side::BOTH.into_iter().filter(|side| lettered != Some(side.other())) {
            after.play = before.play.resumed(position, side);
            let (place, boards) = (Some(Place { at_move: 1, turn: 1 }), [in_step.play, after.play]);
            search.try_from(after.clone(), Guess { mistake: Mistake::Raced, place, item, boards });
        }
    };
    // The mildest race leaves the same board, with the other player finishing first.
    if in_step.moves > 0 {
        guess(search, in_step.play.position());
    }

    let race = Race { board, hands: [Hand::Choosing; 2], used: [0; 2], stored: [0; 2] };
    let paces = (-8..=8).map(|quicker| [BEAT - quicker, BEAT + quicker]);
    let mut moments: Vec<_> =
        paces.map(|pace| Moment { race, due: [0; 2], pace, strain: 0 }).collect();
    let mut open: BinaryHeap<_> = (0..moments.len()).map(|index| (Reverse(0), index)).collect();
    let mut seen = HashSet::new();
    while let Some((_, index)) =
        open.pop().filter(|_| !search.has_proof() && seen.len() < MOST_MOMENTS)
    {
        let moment = moments[index];
        if !seen.insert((moment.race, moment.pace)) {
            continue;
        }
        if moment.race.hands == [Hand::Finished; 2] {
            guess(search, moment.race.board.into());
        }
        for side in Side::BOTH {
            moment.follow(side, &choices[side], rules, |next| {
                open.push((Reverse(next.strain), moments.len()));
                moments.push(next);
            });
        }
    }
}

/// `None` if both halves have the same letter, which is a mistake of its own.
fn choices(turn: &[Item]) -> Option<[Vec<Spot>; 2]> {
    let (moves, split, first) = split_halves(turn);
    let halves = [&moves[..split], &moves[split..]];
    let spots = |side| halves[usize::from(side != first)].iter().map(|one| one.spot).collect();
    (moves[split].side != Some(first)).then(|| Side::BOTH.map(spots))
}

impl Moment {
    /// Each way in which `side` can lift or land next, the other hand having got more or less far.
    fn follow(&self, side: Side, choices: &[Spot], rules: Rules, mut found: impl FnMut(Moment)) {
        let (mut race, other) = (self.race, side.other());
        let choice = choices.get(usize::from(race.used[side])).map(|&spot| Hole { side, spot });
        let pit = match race.hands[side] {
            Hand::Finished => return,
            Hand::Choosing => choice.and_then(|hole| race.board.index(hole)),
            Hand::Sowing { at, shells } => Some(sow(&mut race.board.clone(), side, at, shells)),
        };
        let matters = |at: Index| {
            pit.is_some_and(|pit| {
                at == pit || (pit != store(side) && at == self.race.board.facing(pit))
            })
        };
        let mut act_between = |race: Race, earliest: i32, latest: i32| {
            let Some(race) = race.act(side, choice, rules) else { return };
            let beat = self.due[side].max(earliest).min(latest);
            let mut due = self.due;
            due[side] = beat;
            if let Hand::Sowing { shells, .. } = race.hands[side] {
                due[side] += i32::from(shells) * self.pace[side];
            }
            // Breaking pace at all costs about a beat, and more the further it goes.
            let shift = beat.abs_diff(self.due[side]);
            let cost = if shift == 0 { 0 } else { shift + BEAT as u32 };
            found(Moment { race, due, strain: self.strain + cost, ..*self });
        };

        let (mut since, mut earliest) = (race, i32::MIN);
        while let Hand::Sowing { at, shells: shells @ 2.. } = race.hands[other] {
            let at = sow(&mut race.board, other, at, 1);
            race.hands[other] = Hand::Sowing { at: at as u8, shells: shells - 1 };
            if matters(at) {
                let beat = self.due[other] - i32::from(shells - 1) * self.pace[other];
                act_between(since, earliest, beat);
                (since, earliest) = (race, beat);
            }
        }
        let latest = if race.hands[other] == Hand::Finished { i32::MAX } else { self.due[other] };
        act_between(since, earliest, latest);
    }
}

impl Race {
    /// `side` lifts their next choice, or sows all that they hold. `None` if the record disagrees.
    fn act(mut self, side: Side, choice: Option<Hole>, rules: Rules) -> Option<Race> {
        let pit = match (self.hands[side], choice) {
            (Hand::Sowing { at, shells }, _) => sow(&mut self.board, side, at, shells),
            (_, Some(hole)) => {
                self.used[side] += 1;
                if rules.capture_after == CaptureAfter::Round {
                    self.stored[side] = self.board.shells[store(side)];
                }
                self.board.liftable(hole).ok()?
            }
            (_, None) => {
                self.hands[side] = Hand::Finished;
                return (!self.board.can_move(side)).then_some(self);
            }
        };
        self.hands[side] = if pit == store(side) {
            Hand::Choosing
        } else if self.hands[side] == Hand::Choosing || self.board.shells[pit] > 1 {
            Hand::Sowing { at: pit as u8, shells: self.board.lift(side, pit, &mut ()) }
        } else if choice.is_none() {
            self.board.stop(side, pit, self.stored[side], rules, &mut ());
            Hand::Finished
        } else {
            return None;
        };
        Some(self)
    }
}

/// Returns where the last shell falls.
fn sow(board: &mut Board, side: Side, from: u8, shells: u8) -> Index {
    let mut route = board.route(side, from.into());
    (0..shells).fold(from.into(), |_, _| board.sow(side, &mut route, &mut ()))
}
