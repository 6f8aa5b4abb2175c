//! Playing a whole game by arbitrary legal moves, for the demo and for tests.

use super::opening::Chooser;
use super::record::{Item, Join, Move};
use super::{Claim, Hole, Opening, Play, Position, Record, Rules, Side, Spot, sungka};

/// Katra can go on for ever, so time is called after this many moves.
const MAX_MOVES: usize = 400;

/// Plays a game and records it with its true count. `pick(n)` chooses among `n` options.
pub fn play_out(
    rules: Rules,
    set_up: Position,
    opening: Opening,
    mut pick: impl FnMut(usize) -> usize,
) -> Record {
    let mut play = Play::new(rules, set_up);
    let mut moves = Vec::new();
    if opening == Opening::Simultaneous && rules.game.can_open_together() {
        let mut hands = Picker { pick: &mut pick, chosen: Default::default() };
        if play.play_together(&mut hands, &mut ()).is_ok() {
            for side in Side::BOTH {
                for (index, &spot) in hands.chosen[side].iter().enumerate() {
                    let first = [Join::NewTurn, Join::Ampersand][side];
                    let join = if index == 0 { first } else { Join::Hyphen };
                    moves.push(Move { side: Some(side), spot, direction: None, join });
                }
            }
        }
    }

    let mut last_mover = None;
    while !play.position().is_over() && moves.len() < MAX_MOVES {
        let side = play.presumed_next();
        let choices = play.choices(side);
        let (spot, direction) = choices[pick(choices.len())];
        if play.play(Hole { side, spot }, direction, &mut ()).is_err() {
            break;
        }
        let join =
            if last_mover.replace(side) == Some(side) { Join::Hyphen } else { Join::NewTurn };
        moves.push(Move { side: Some(side), spot, direction, join });
    }

    Record {
        time_called: !play.position().is_over(),
        claim: Some(Claim::Count(play.position().score_on_time())),
        items: moves.into_iter().map(Item::Move).collect(),
        ..Record::empty(rules.normalised(), set_up)
    }
}

struct Picker<F> {
    pick: F,
    chosen: [Vec<Spot>; 2],
}

impl<F: FnMut(usize) -> usize> Chooser for Picker<F> {
    fn choose(&mut self, side: Side, board: &sungka::Board) -> Option<Spot> {
        let pits = (1..).zip(board.row(side)).filter(|&(_, &shells)| shells > 0);
        let pits: Vec<Spot> = pits.map(|(number, _)| Spot::Pit(number)).collect();
        let spot = (!pits.is_empty()).then(|| pits[(self.pick)(pits.len())])?;
        self.chosen[side].push(spot);
        Some(spot)
    }
}
