//! Playing a record through, as far as it is legal.

use super::opening::Chooser;
use super::record::{Item, Join, Move, split_halves};
use super::step::Observer;
use super::{
    Action, Claim, Fault, Hole, Illegal, Owed, Play, Position, Record, Score, Side, Spot, Verdict,
    sungka, verdict,
};

/// What playing a record through has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// Never [`Verdict::Unreadable`], since there was a record to replay.
    pub verdict: Verdict,
    /// The board after the last legal move.
    pub position: Position,
    /// The stores there, or the count if time was called; in Katra, each side's counters. Any `Penalty` is paid.
    pub score: Score,
    /// Whether `score` is final: the game reached its end, or time was called.
    pub complete: bool,
    /// How many moves were played.
    pub moves: usize,
    /// How many positions were set.
    pub gaps: usize,
    /// How many of those were set after the first move.
    pub late_gaps: usize,
    /// The result that the record claims.
    pub claim: Option<Claim>,
    /// The move that stopped the replay, if the verdict is [`Verdict::Illegal`].
    pub fault: Option<Fault>,
    pub(crate) owed: Owed,
}

impl Replay {
    /// The score before any penalty.
    pub(crate) fn on_board(&self) -> Score {
        if self.complete { self.position.score_on_time() } else { self.position.score() }
    }
}

impl Record {
    /// Plays the record up to its end or its first illegal move, and judges its claim.
    pub fn replay(&self) -> Replay {
        let mut cursor = Cursor::new(self);
        while cursor.advance(&mut ()).is_some() {}

        cursor.judge(self)
    }

    /// The game after its last legal move.
    pub(crate) fn final_play(&self) -> Play {
        self.up_to(usize::MAX).0
    }

    /// The game just after a move, and no earlier than the end of a simultaneous turn.
    pub(super) fn play_after(&self, at_move: usize) -> Play {
        let opening = self.simultaneous_turn().unwrap_or_default();
        self.up_to(at_move.max(opening.iter().filter_map(Item::as_move).count())).0
    }

    /// The game as it stood when `moves` moves had been played, or as near to that as is legal,
    /// and the record that far. A simultaneous turn is played whole or not at all.
    pub(crate) fn up_to(&self, moves: usize) -> (Play, Record) {
        let mut cursor = Cursor::new(self);
        let mut reached = cursor.clone();
        while cursor.advance(&mut ()).is_some() && cursor.moves <= moves {
            reached = cursor.clone();
        }
        let items = self.items[..self.items.len() - reached.rest.len()].to_vec();
        let tags = self.tags.clone();
        (reached.play, Record { items, tags, claim: None, time_called: false, ..*self })
    }
}

/// Walks a record one action at a time.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub play: Play,
    pub moves: usize,
    pub turn: usize,
    /// What has not been played yet.
    pub rest: &'a [Item],
    /// How many items of `rest` make up a simultaneous turn still to come, counted from its start.
    together: Option<usize>,
    last_mover: Option<Side>,
    gaps: usize,
    late_gaps: usize,
    fault: Option<Fault>,
}

impl<'a> Cursor<'a> {
    pub fn new(record: &'a Record) -> Cursor<'a> {
        let mut play = Play::new(record.rules, record.set_up);
        play.owed = record.owed;
        Cursor {
            play,
            moves: 0,
            turn: 0,
            rest: &record.items,
            together: record.simultaneous_turn().map(|items| items.len()),
            last_mover: None,
            gaps: 0,
            late_gaps: 0,
            fault: None,
        }
    }

    /// The verdict on `record`, once there is nothing left to play.
    pub fn judge(&self, record: &Record) -> Replay {
        let Cursor { moves, gaps, late_gaps, fault, .. } = *self;
        let (position, claim) = (self.play.position(), record.claim);
        let legal = fault.is_none() && moves > 0;
        let complete = legal && (record.time_called || position.is_over());
        let owed = record.owed;
        let score = owed.paid(if complete { position.score_on_time() } else { position.score() });
        let verdict = match fault {
            Some(_) => Verdict::Illegal,
            None if complete => verdict::of_complete_game(score, claim),
            None if legal && record.game().has_stores() => {
                verdict::of_early_stop(score, record.rules.counters(), claim)
            }
            None => Verdict::Unfinished,
        };
        Replay { verdict, position, score, complete, moves, gaps, late_gaps, claim, fault, owed }
    }

    /// Goes on with `rest`, whatever had stopped the replay.
    pub fn restart(&mut self, rest: &'a [Item]) {
        (self.rest, self.fault) = (rest, None);
    }

    /// Whether the next move opens a simultaneous turn.
    pub fn is_at_opening(&self) -> bool {
        self.together.is_some() && self.rest.first().and_then(Item::as_move).is_some()
    }

    /// The turn that `written` would belong to if `side` played it next.
    pub fn turn_of(&self, written: &Move, side: Side) -> usize {
        // Where there are side letters the turns are the writer's, so faults point at the paper.
        let starts_turn = written.side.is_some() && written.join == Join::NewTurn;
        self.turn + usize::from(starts_turn || self.last_mover != Some(side))
    }

    /// Plays the next action; `None` once the record has ended or broken down.
    pub fn advance(&mut self, observer: &mut impl Observer) -> Option<Action> {
        loop {
            let (item, rest) = self.rest.split_first()?;
            let action = match item {
                Item::Comment(_) => {
                    self.rest = rest;
                    continue;
                }
                Item::Position(position) => {
                    self.rest = rest;
                    self.set_position(*position)
                }
                Item::Move(written) => {
                    let played = match self.together.take() {
                        Some(length) => self.play_together(length, observer),
                        None => {
                            self.rest = rest;
                            self.play_move(written, observer)
                        }
                    };
                    played.inspect_err(|&fault| self.stop(fault)).ok()?
                }
            };
            return Some(action);
        }
    }

    fn stop(&mut self, fault: Fault) {
        // A record may simply end inside the simultaneous turn.
        let ends_here = matches!(fault.reason, Illegal::TooFewMoves(_))
            && self.rest.iter().all(|item| matches!(item, Item::Comment(_)));
        self.fault = (!ends_here).then_some(fault);
        self.rest = &[];
    }

    fn set_position(&mut self, position: Position) -> Action {
        self.play.set_position(position);
        self.gaps += 1;
        self.late_gaps += usize::from(self.moves > 0);
        self.last_mover = None;
        Action::SetPosition
    }

    pub fn play_move(
        &mut self,
        written: &Move,
        observer: &mut impl Observer,
    ) -> Result<Action, Fault> {
        let side = written.side.unwrap_or_else(|| self.play.presumed_next());
        self.turn = self.turn_of(written, side);
        let hole = Hole { side, spot: written.spot };
        self.play.play(hole, written.direction, observer).map_err(|reason| Fault {
            at_move: self.moves + 1,
            turn: self.turn,
            simultaneous: false,
            reason,
        })?;
        self.moves += 1;
        self.last_mover = Some(side);
        Ok(Action::Move(hole))
    }

    fn play_together(
        &mut self,
        length: usize,
        observer: &mut impl Observer,
    ) -> Result<Action, Fault> {
        let (items, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.turn = 1;
        let fault = |at_move, reason| Fault { at_move, turn: 1, simultaneous: true, reason };
        let mut halves = Halves::new(items).map_err(|(at_move, reason)| fault(at_move, reason))?;
        self.play
            .play_together(&mut halves, observer)
            .map_err(|(side, reason)| fault(halves.number_at_fault(side, reason), reason))?;
        self.moves = halves.spots.len();
        let written = [halves.first, halves.first.other()].map(|side| {
            let spots = &halves.spots[halves.spans[side].clone()];
            spots.iter().map(move |&spot| Hole { side, spot })
        });
        Ok(Action::Together(written.into_iter().flatten().collect()))
    }
}

/// The written choices of a simultaneous turn.
struct Halves {
    spots: Vec<Spot>,
    /// The side that is written first.
    first: Side,
    spans: [std::ops::Range<usize>; 2],
    used: [usize; 2],
}

impl Halves {
    fn new(items: &[Item]) -> Result<Halves, (usize, Illegal)> {
        let (moves, split, side) = split_halves(items);
        let second = moves[split];
        if second.side == Some(side) {
            return Err((split + 1, Illegal::WrongSide(Hole { side, spot: second.spot })));
        }
        let spots = moves.iter().map(|m| m.spot).collect();
        let mut spans = [0..split, split..moves.len()];
        if side == Side::North {
            spans.reverse();
        }
        Ok(Halves { spots, first: side, spans, used: [0; 2] })
    }

    fn number_at_fault(&self, side: Side, reason: Illegal) -> usize {
        let unplayed = matches!(reason, Illegal::TooFewMoves(_) | Illegal::TooManyMoves(_));
        self.spans[side].start + self.used[side] + usize::from(unplayed)
    }
}

impl Chooser for Halves {
    fn choose(&mut self, side: Side, _: &sungka::Board) -> Option<Spot> {
        let at = self.spans[side].clone().nth(self.used[side])?;
        self.used[side] += 1;
        Some(self.spots[at])
    }

    fn has_more(&self, side: Side) -> bool {
        self.used[side] < self.spans[side].len()
    }
}
