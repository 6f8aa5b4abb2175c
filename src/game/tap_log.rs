//! A game as it is tapped into a phone, and the record that the taps make.
//!
//! The phone knows no rule. It keeps a list of taps, and all that they mean is worked out here.

use serde::{Deserialize, Serialize};

use super::opening::{Chooser, play_in_step};
use super::record::{Item, Join, Move};
use super::{
    Action, Direction, Hole, Illegal, Position, Record, Rules, Score, Side, Spot, Step, sungka,
};

pub const MAX_TAPS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TapLog {
    /// Whether the match's second entrant sits South.
    pub swapped: bool,
    /// `None` until the recording has begun.
    pub start: Option<Start>,
    pub taps: Vec<Tap>,
    /// Katra: the way that each side sows.
    pub directions: [Option<Direction>; 2],
    pub end: Option<End>,
    /// What the scorer counted on the real board.
    pub count: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Raced,
    InStep,
    Alternating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    PlayedOut,
    TimeCalled,
    /// The scorer gave up on the moves.
    CountOnly,
    SouthResigned,
    NorthResigned,
}

/// Holes go by their place in a position's notation, from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Tap {
    Hole(usize),
    Position(Vec<Option<u8>>),
}

impl Tap {
    /// The place of the hole that was tapped, unless this sets a position.
    pub(super) fn place(&self) -> Option<usize> {
        if let Tap::Hole(at) = *self { Some(at) } else { None }
    }
}

pub struct Reading {
    /// It holds every tap, legal or not, up to any that fits no board.
    pub record: Record,
    /// The tap, from 0, that is no hole or no position of this game.
    pub unfit: Option<usize>,
    /// The steps of a turn in step so far, until a move follows it.
    pub opening: Vec<Step>,
    /// While that turn waits for a choice: whose.
    pub choosing: Option<Side>,
    /// The board on which they choose. It lacks any shells that are in hand.
    pub choosing_on: Option<Position>,
    /// Whether the other side must choose too.
    pub both_choose: bool,
    /// Which tap each of the record's moves is.
    origins: Vec<usize>,
}

impl TapLog {
    /// The taps that would make the legal part of a record.
    pub fn of(record: &Record) -> TapLog {
        let mut tap_log = TapLog { start: Some(Start::Alternating), ..TapLog::default() };
        let tap = |hole: Hole| record.set_up.holes().position(|other| other == hole).map(Tap::Hole);
        let mut written = record.moves();
        for frame in record.frames() {
            match frame.action {
                Action::Move(hole) => {
                    tap_log.taps.extend(tap(hole));
                    let chosen = written.next().and_then(|written| written.direction);
                    tap_log.directions[hole.side] = tap_log.directions[hole.side].or(chosen);
                }
                Action::Together(holes) => {
                    tap_log.start = Some(Start::InStep);
                    tap_log.taps.extend(holes.into_iter().filter_map(tap));
                }
                Action::SetPosition => tap_log.taps.push(Tap::Position(frame.position.counts())),
                Action::SetUp => {}
            }
        }
        tap_log
    }

    pub fn read(&self, rules: Rules, set_up: Position) -> Reading {
        let time_called = self.end == Some(End::TimeCalled);
        let mut reading = Reading {
            record: Record { time_called, ..Record::empty(rules, set_up) },
            unfit: None,
            opening: Vec::new(),
            choosing: None,
            choosing_on: None,
            both_choose: false,
            origins: Vec::new(),
        };
        let hole =
            |tap: &Tap| set_up.holes().nth(tap.place()?).filter(|hole| hole.spot != Spot::Store);
        let mut taken = 0;
        if let Some(board) = set_up.sungka().filter(|_| self.start == Some(Start::InStep)) {
            let holes: Vec<_> = self.taps.iter().map_while(hole).collect();
            taken = reading.open_in_step(board, &holes, holes.len() < self.taps.len());
        }

        let mut last = None;
        let mut directions = if set_up.sungka().is_none() { self.directions } else { [None; 2] };
        for (index, tap) in self.taps.iter().enumerate().skip(taken) {
            let position =
                if let Tap::Position(counts) = tap { set_up.refilled(counts) } else { None };
            if let Some(Hole { side, spot }) = hole(tap) {
                let join =
                    if last.replace(side) == Some(side) { Join::Hyphen } else { Join::NewTurn };
                let direction = directions[side].take();
                reading.push(index, Move { side: Some(side), spot, direction, join });
            } else if let Some(position) = position {
                reading.record.items.push(Item::Position(position));
                last = None;
            } else {
                reading.unfit = Some(index);
                break;
            }
            reading.opening.clear();
        }
        reading
    }
}

impl Reading {
    /// Which tap, from 0, a move of the record is.
    pub fn tap_of(&self, at_move: usize) -> Option<usize> {
        self.origins.get(at_move.checked_sub(1)?).or(self.origins.last()).copied()
    }

    /// Finds where the simultaneous turn ends among the taps, and returns how many it takes.
    fn open_in_step(
        &mut self,
        mut board: sungka::Board,
        holes: &[Hole],
        is_overtaken: bool,
    ) -> usize {
        let mut choices = Choices { holes, next: [0; 2] };
        let played = play_in_step(&mut board, self.record.rules, &mut choices, &mut self.opening);
        let length = match played {
            // A position that is set in mid-turn makes it a raced one.
            Err((_, Illegal::TooFewMoves(_))) if is_overtaken => return holes.len(),
            Err((side, Illegal::TooFewMoves(_))) => {
                (self.choosing, self.choosing_on) = (Some(side), Some(board.into()));
                // South is asked first, so North may be waiting unasked.
                let last_beat =
                    self.opening.rsplit(|step| *step == Step::Beat).next().unwrap_or_default();
                let store = Hole { side: Side::North, spot: Spot::Store };
                let stored = Step::Drop { by: Side::North, hole: store };
                let is_owed = self.opening.is_empty()
                    || (last_beat.contains(&stored) && board.can_move(Side::North));
                self.both_choose =
                    side == Side::South && is_owed && choices.choose(Side::North, &board).is_none();
                holes.len()
            }
            _ => choices.next[0].max(choices.next[1]),
        };
        let half =
            |side| holes[..length].iter().enumerate().filter(move |(_, hole)| hole.side == side);
        // One half alone would read as a turn by one player.
        if self.choosing.is_some() && Side::BOTH.iter().any(|&side| half(side).count() == 0) {
            return length;
        }
        for side in Side::BOTH {
            let first = if self.origins.is_empty() { Join::NewTurn } else { Join::Ampersand };
            for (nth, (index, hole)) in half(side).enumerate() {
                let join = if nth == 0 { first } else { Join::Hyphen };
                self.push(index, Move { side: Some(side), spot: hole.spot, direction: None, join });
            }
        }
        length
    }

    fn push(&mut self, tap: usize, written: Move) {
        self.origins.push(tap);
        self.record.items.push(Item::Move(written));
    }
}

/// Gives each side its own taps in order, however the two sides' taps are interleaved.
struct Choices<'a> {
    holes: &'a [Hole],
    next: [usize; 2],
}

impl Chooser for Choices<'_> {
    fn choose(&mut self, side: Side, _: &sungka::Board) -> Option<Spot> {
        let at = (self.next[side]..self.holes.len()).find(|&at| self.holes[at].side == side)?;
        self.next[side] = at + 1;
        Some(self.holes[at].spot)
    }
}
