//! Rewriting a record as a guess says that it should read.

use super::Mistake;
use super::mistake::Guess;
use crate::game::record::{Item, Join, Move};
use crate::game::{Action, Claim, Hole, Outcome, Play, Record, Side, Spot};

pub(super) fn apply(record: &Record, guess: &Guess) -> Record {
    let mut mended = record.clone();
    let items = &mut mended.items;
    let mut played = items.iter().enumerate().filter(|(_, item)| item.as_comment().is_none());
    let at = played.nth(guess.item).map_or(items.len(), |(index, _)| index);
    match guess.mistake {
        Mistake::Miscount => {
            let replay = record.replay();
            mended.claim = replay.complete.then_some(Claim::Count(replay.score));
        }
        Mistake::ScoresSwapped => mended.claim = record.claim.map(reversed),
        Mistake::SidesSwapped => {
            if record.moves().all(|m| m.side.is_none())
                && let Some(first) = moves(items).next()
            {
                first.side = Some(Side::South);
            }
            rename(items, |side, spot| (side.map(Side::other), spot));
        }
        Mistake::WrongEnd(only) => rename(items, |side, spot| {
            let is_reversed = only.is_none() || only == side;
            let length = record.set_up.row_length();
            (side, if is_reversed { from_other_end(spot, length) } else { spot })
        }),
        Mistake::HouseRule(rules) => mended.rules = rules,
        Mistake::InStep => {
            let opening = items.iter_mut().take_while(|item| !matches!(item, Item::Position(_)));
            let mut turns =
                opening.filter_map(Item::as_move_mut).filter(|m| m.join == Join::NewTurn);
            turns.nth(1).into_iter().for_each(|second| second.join = Join::Ampersand);
        }
        Mistake::WrongSide => {
            let turn = moves(&mut items[at..]).enumerate();
            let turn =
                turn.take_while(|(index, written)| *index == 0 || written.join == Join::Hyphen);
            turn.for_each(|(_, written)| written.side = None);
        }
        Mistake::WrongPit { played, .. } => items[at] = Item::Move(played),
        Mistake::MissingMove(played) => {
            let follower = moves(&mut items[at..]).next();
            if let Some(follower) = follower.filter(|follower| follower.join == played.join) {
                follower.join = Join::Hyphen;
            }
            items.insert(at, Item::Move(played));
        }
        Mistake::ExtraMove(written) => {
            items.remove(at);
            if let Some(follower) =
                moves(&mut items[at..]).next().filter(|m| m.join == Join::Hyphen)
            {
                follower.join = written.join;
            }
        }
        Mistake::Missown(..) => set_position(items, at + 1, guess.boards[1]),
        Mistake::Raced => {
            let end = at + record.simultaneous_turn().map_or(0, <[Item]>::len);
            items.extract_if(at..end, |item| item.as_move().is_some()).for_each(drop);
            set_position(items, at, guess.boards[1]);
        }
    }
    mended
}

/// A legal record with each move's side and turn written as they really fall.
pub(super) fn lettered(mut record: Record) -> Record {
    let mut marks = Vec::new();
    let mut last = None;
    for frame in record.frames() {
        let (holes, handover) = match frame.action {
            Action::Move(hole) => (vec![hole], None),
            Action::Together(holes) => (holes, Some(Join::Ampersand)),
            Action::SetUp | Action::SetPosition => (Vec::new(), None),
        };
        for (index, &Hole { side, .. }) in holes.iter().enumerate() {
            let starts = handover.filter(|_| index > 0).unwrap_or(Join::NewTurn);
            let join = if last.replace(side) == Some(side) { Join::Hyphen } else { starts };
            marks.push((side, join));
        }
        last = last.filter(|_| holes.len() == 1);
    }
    for (written, (side, join)) in moves(&mut record.items).zip(marks) {
        (written.side, written.join) = (Some(side), join);
    }
    record
}

fn moves(items: &mut [Item]) -> impl Iterator<Item = &mut Move> {
    items.iter_mut().filter_map(Item::as_move_mut)
}

/// A position leaves open who moves, so the move after it needs its letter.
fn set_position(items: &mut Vec<Item>, at: usize, play: Play) {
    if let Some(follower) = moves(&mut items[at..]).next() {
        follower.side = follower.side.or(play.next());
    }
    items.insert(at, Item::Position(play.position()));
}

fn rename(items: &mut [Item], to: impl Fn(Option<Side>, Spot) -> (Option<Side>, Spot)) {
    for item in items {
        match item {
            Item::Move(written) => (written.side, written.spot) = to(written.side, written.spot),
            Item::Position(position) => {
                *position = position.rearranged(|hole| {
                    let (side, spot) = to(Some(hole.side), hole.spot);
                    Hole { side: side.unwrap_or(hole.side), spot }
                });
            }
            Item::Comment(_) => {}
        }
    }
}

fn from_other_end(spot: Spot, row_length: u8) -> Spot {
    match spot {
        Spot::Pit(number) => Spot::Pit(row_length + 1 - number),
        Spot::Back(number) => Spot::Back(row_length + 1 - number),
        Spot::Front(number) => Spot::Front(row_length + 1 - number),
        Spot::Store => spot,
    }
}

fn reversed(claim: Claim) -> Claim {
    match claim {
        Claim::Count([south, north]) => Claim::Count([north, south]),
        Claim::Winner(Outcome::South) => Claim::Winner(Outcome::North),
        Claim::Winner(Outcome::North) => Claim::Winner(Outcome::South),
        Claim::Winner(Outcome::Draw) => claim,
    }
}
