//! One move copied wrongly, left out, or written though it was never played.

use super::mistake::Guess;
use super::search::Search;
use super::{Mistake, Place};
use crate::game::record::{Item, Join, Move, split_halves};
use crate::game::replay::Cursor;
use crate::game::{Side, Spot};

/// Tries every such mistake in the action that follows `before`.
pub(super) fn search(search: &mut Search<'_>, before: &Cursor<'_>) {
    if search.is_spent() {
        return;
    }
    if before.is_at_opening() {
        return in_opening(search, search.item(before));
    }
    let written = before.rest.first().and_then(Item::as_move).copied();
    let mut guess = |mistake, mover: Side, played: Option<Move>| {
        let mut cursor = before.clone();
        if played.is_some_and(|played| cursor.play_move(&played, &mut search.work).is_err()) {
            return;
        }
        let mut as_written = before.clone();
        if !matches!(mistake, Mistake::MissingMove(_)) {
            cursor.rest = &before.rest[1..];
            as_written.advance(&mut search.work);
        }
        let turn = written.map_or(before.turn, |written| before.turn_of(&written, mover));
        let place = Some(Place { at_move: before.moves + 1, turn });
        let boards = [as_written.play, cursor.play];
        search.try_from(cursor, Guess { mistake, place, item: search.item(before), boards });
    };

    let mover = written.and_then(|written| written.side).unwrap_or(before.play.presumed_next());
    if let Some(written) = written {
        let written = Move { side: Some(mover), ..written };
        guess(Mistake::ExtraMove(written), mover, None);
        for (spot, direction) in before.play.choices(mover) {
            let played = Move { spot, direction, ..written };
            guess(Mistake::WrongPit { written, played }, mover, Some(played));
        }
    }
    for side in Side::BOTH.into_iter().filter(|&side| before.play.next() != Some(side.other())) {
        for (spot, direction) in before.play.choices(side) {
            let played = Move { side: Some(side), spot, direction, join: Join::NewTurn };
            guess(Mistake::MissingMove(played), mover, Some(played));
        }
    }
}

/// Either hand's choices change the other's board, so each guess replays the whole turn.
fn in_opening(search: &mut Search<'_>, start: usize) {
    let turn = search.record.simultaneous_turn().unwrap_or_default();
    let (moves, split, first) = split_halves(turn);
    let pits = search.record.rules.pits;
    for (index, &written) in moves.iter().enumerate() {
        let mut guess = |mistake, offset: usize| {
            let place = Some(Place { at_move: index + offset + 1, turn: 1 });
            let item = start + index + offset;
            search.try_mended(Guess { place, item, ..search.whole(mistake) });
        };
        let written =
            Move { side: Some(if index < split { first } else { first.other() }), ..written };
        let starts_half = written.join != Join::Hyphen;
        if !starts_half || moves.get(index + 1).is_some_and(|next| next.join == Join::Hyphen) {
            guess(Mistake::ExtraMove(written), 0);
        }
        for played in (1..=pits).map(|pit| Move { spot: Spot::Pit(pit), ..written }) {
            guess(Mistake::WrongPit { written, played }, 0);
            guess(Mistake::MissingMove(Move { join: Join::Hyphen, ..played }), 1);
            if starts_half {
                guess(Mistake::MissingMove(played), 0);
            }
        }
    }
}
