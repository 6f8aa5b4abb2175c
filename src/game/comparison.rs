//! Two players' records of one game, side by side.

use super::record::{Item, Join, split_halves};
use super::{Play, Record, Replay, Side, Verdict};

#[derive(Clone, Debug)]
pub struct Comparison {
    /// `None` if they have the same moves.
    pub parting: Option<Parting>,
    /// Each sheet's moves against each sheet's claim: `replays[moves][claim]`.
    pub replays: [[Replay; 2]; 2],
    pub finding: Finding,
}

/// The first place at which the sheets differ.
#[derive(Clone, Debug)]
pub struct Parting {
    /// The move's number on the first sheet.
    pub at_move: usize,
    /// What each sheet has there; `None` if it has ended.
    pub written: [Option<Item>; 2],
    /// The game just after it on each sheet, or as far as that sheet is legal.
    pub boards: [Play; 2],
}

/// What follows. A sheet *holds* if its moves prove its own claim. Sheets count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Both hold, with the same winner.
    SameWinner,
    /// Both hold, with different winners, so replay cannot choose.
    TwoGames,
    OnlyOne(usize),
    /// Neither holds, but this sheet's moves prove the other's claim.
    Crossed(usize),
    /// Neither claim is right, but the moves of both prove the same winner.
    Miscounted,
    /// Neither holds, though this one is legal as far as it goes.
    OnlyOneLegal(usize),
    /// Both are legal, and stop before the winner is certain.
    BothUnfinished,
    Neither,
}

pub fn compare(sheets: [&Record; 2]) -> Comparison {
    let replays = sheets
        .map(|moves| sheets.map(|claim| Record { claim: claim.claim, ..moves.clone() }.replay()));
    let own = [replays[0][0], replays[1][1]];
    let only = |test: &dyn Fn(usize) -> bool| (0..2).find(|&sheet| test(sheet) && !test(1 - sheet));
    let holds = |sheet: usize| own[sheet].verdict.is_proof();
    let crossed = |sheet: usize| {
        sheets[1 - sheet].claim.is_some() && replays[sheet][1 - sheet].verdict.is_proof()
    };
    let is_open = |sheet: usize| own[sheet].verdict == Verdict::Unfinished;
    let agree = own[0].proven_outcome() == own[1].proven_outcome();
    let finding = if holds(0) && holds(1) {
        if agree { Finding::SameWinner } else { Finding::TwoGames }
    } else if is_open(0) && is_open(1) {
        Finding::BothUnfinished
    } else {
        (only(&holds).map(Finding::OnlyOne))
            .or(only(&crossed).map(Finding::Crossed))
            .or((agree && own[0].proven_outcome().is_some()).then_some(Finding::Miscounted))
            .or(only(&is_open).map(Finding::OnlyOneLegal))
            .unwrap_or(Finding::Neither)
    };
    Comparison { parting: parting(sheets), replays, finding }
}

pub fn parting(sheets: [&Record; 2]) -> Option<Parting> {
    let lines = sheets.map(in_order);
    let at = |index: usize| [0, 1].map(|sheet| lines[sheet].get(index));
    let index = (0..lines[0].len().max(lines[1].len())).find(|&index| match at(index) {
        [Some((_, one)), Some((_, other))] => !agree(one, other),
        _ => true,
    })?;
    let number =
        |sheet: usize| at(index)[sheet].map_or(sheets[sheet].moves().count() + 1, |found| found.0);
    let board = |sheet: usize| {
        let is_set = matches!(at(index)[sheet], Some((_, Item::Position(_))));
        sheets[sheet].play_after(number(sheet) - usize::from(is_set))
    };
    Some(Parting {
        at_move: number(0),
        written: at(index).map(|found| found.map(|(_, item)| item.clone())),
        boards: [board(0), board(1)],
    })
}

/// Moves and positions, each with the number of the move that it is or precedes. South's half of a
/// simultaneous turn comes first, whichever was written first.
fn in_order(record: &Record) -> Vec<(usize, Item)> {
    let bare = record.bare();
    let halves = bare.simultaneous_turn().map(split_halves);
    let mut moves = 0;
    let numbered = bare.items.into_iter().map(|item| {
        let number = moves + 1;
        moves += usize::from(item.as_move().is_some());
        (number, item)
    });
    let mut line: Vec<_> = numbered.collect();
    if let Some((opening, split, Side::North)) = halves {
        let start = line.iter().position(|(_, item)| item.as_move().is_some()).unwrap_or(0);
        let turn = &mut line[start..start + opening.len()];
        for (index, join) in [(0, Join::Ampersand), (split, Join::NewTurn)] {
            turn[index].1.as_move_mut().into_iter().for_each(|written| written.join = join);
        }
        turn.rotate_left(split);
    }
    line
}

/// A letter or a direction that one sheet leaves out is no difference.
fn agree(one: &Item, other: &Item) -> bool {
    fn fits<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
        one.zip(other).is_none_or(|(one, other)| one == other)
    }
    let (Item::Move(one), Item::Move(other)) = (one, other) else { return one == other };
    one.spot == other.spot
        && fits(one.side, other.side)
        && fits(one.direction, other.direction)
        && (one.join == Join::Ampersand) == (other.join == Join::Ampersand)
}
