//! Sungka's simultaneous first turn, played in step.

use super::step::Observer;
use super::sungka::{Board, Route, owner, store};
use super::{Hole, Illegal, Rules, Side, Spot, Step};

/// Supplies each player's choices as the turn asks for them.
pub trait Chooser {
    /// The pit that `side` lifts next, or `None` if no more are known.
    fn choose(&mut self, side: Side, board: &Board) -> Option<Spot>;

    /// Whether `side`, having finished, has choices left over.
    fn has_more(&self, _side: Side) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
enum Hand {
    Choosing,
    Sowing { route: Route, shells: u8 },
    Finished { beat: u32 },
}

/// Plays the whole turn. Returns who finished first, or `None` if both did on the same beat.
///
/// A fault comes with the side that it belongs to, and leaves the board in mid-turn.
pub fn play_in_step(
    board: &mut Board,
    rules: Rules,
    chooser: &mut impl Chooser,
    observer: &mut impl Observer,
) -> Result<Option<Side>, (Side, Illegal)> {
    let mut hands = [Hand::Choosing; 2];
    let mut beat = 0;
    // What each store held when its owner's move began.
    let mut stored = [0; 2];
    loop {
        for side in Side::BOTH {
            if matches!(hands[side], Hand::Choosing) && beat > 0 && !board.can_move(side) {
                hands[side] = Hand::Finished { beat };
            }
            if matches!(hands[side], Hand::Finished { .. }) && chooser.has_more(side) {
                return Err((side, Illegal::TooManyMoves(side)));
            }
        }
        for side in Side::BOTH {
            if matches!(hands[side], Hand::Choosing) {
                let spot = chooser.choose(side, board).ok_or((side, Illegal::TooFewMoves(side)))?;
                let at = board.liftable(Hole { side, spot }).map_err(|reason| (side, reason))?;
                stored[side] = board.shells[store(side)];
                hands[side] = Hand::Sowing {
                    route: board.route(side, at),
                    shells: board.lift(side, at, observer),
                };
            }
        }
        if let [Hand::Finished { beat: south }, Hand::Finished { beat: north }] = hands {
            let first = if south < north { Side::South } else { Side::North };
            return Ok((south != north).then_some(first));
        }
        // Until a hand has to choose or has finished, the checks above have nothing to do.
        loop {
            beat += 1;
            if play_beat(board, &mut hands, beat, stored, rules, observer) {
                break;
            }
        }
    }
}

/// Both drops, then laps, then stops. A hand owed a bonus move is left choosing.
///
/// Returns whether a last shell fell.
fn play_beat(
    board: &mut Board,
    hands: &mut [Hand; 2],
    beat: u32,
    stored: [u8; 2],
    rules: Rules,
    observer: &mut impl Observer,
) -> bool {
    observer.see(Step::Beat);
    let mut last = [None; 2];
    for side in Side::BOTH {
        if let Hand::Sowing { route, shells } = &mut hands[side] {
            let at = board.sow(side, route, observer);
            *shells -= 1;
            last[side] = (*shells == 0).then_some(at);
        }
    }

    if last == [None; 2] {
        return false;
    }

    let mut stops = [None; 2];
    for side in Side::BOTH {
        let Some(at) = last[side] else { continue };
        hands[side] = if at == store(side) {
            Hand::Choosing
        } else if last[side.other()] == Some(at) && owner(at) != side {
            Hand::Finished { beat }
        } else if board.shells[at] > 1 {
            Hand::Sowing { route: board.route(side, at), shells: board.lift(side, at, observer) }
        } else {
            stops[side] = Some(at);
            Hand::Finished { beat }
        };
    }

    for side in Side::BOTH {
        if let Some(at) = stops[side].filter(|&at| stops[side.other()] != Some(board.facing(at))) {
            board.stop(side, at, stored[side], rules, observer);
        }
    }
    true
}
