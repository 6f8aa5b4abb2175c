//! A game on the practice board: where it began, and the holes chosen since.

use super::computer::{Choice, Strength};
use super::tap_log::{End, Reading, Start, Tap, TapLog};
use super::{Claim, Direction, Hole, Opening, Play, Position, Record, Rules, Side, Spot};

/// Katra can go on for ever, so time is called after so many moves.
pub const MOST_MOVES: usize = 600;

#[derive(Clone)]
pub struct Practice {
    rules: Rules,
    set_up: Position,
    tap_log: TapLog,
    /// How many of the taps it began with. Undo leaves those.
    given: usize,
}

/// Where a practice game stands.
pub struct Turn {
    pub reading: Reading,
    /// During a simultaneous turn it lacks the shells that are in hand.
    pub position: Position,
    /// Who may choose: nobody at the end, and both where the rules leave it open.
    pub movers: Vec<Side>,
    play: Play,
}

impl Practice {
    /// Goes on from the legal part of a record. `opening` counts only if that has no moves.
    pub fn new(record: &Record, opening: Opening) -> Practice {
        let mut tap_log = TapLog::of(record);
        if tap_log.taps.is_empty()
            && opening == Opening::Simultaneous
            && record.game().can_open_together()
        {
            tap_log.start = Some(Start::InStep);
        }
        Practice { rules: record.rules, set_up: record.set_up, given: tap_log.taps.len(), tap_log }
    }

    pub fn turn(&self) -> Turn {
        let end = (self.tap_log.taps.len() >= MOST_MOVES).then_some(End::TimeCalled);
        let reading = TapLog { end, ..self.tap_log.clone() }.read(self.rules, self.set_up);
        let play = reading.record.final_play().sowing(self.tap_log.directions);
        let position = reading.choosing_on.unwrap_or(play.position());
        let due = reading.choosing.or(play.next());
        let may_move = |&side: &Side| {
            end.is_none() && position.can_move(side) && due.is_none_or(|due| due == side)
        };
        Turn { movers: Side::BOTH.into_iter().filter(may_move).collect(), reading, position, play }
    }

    /// The holes chosen since it began, by their places in a position's notation.
    pub fn taps(&self) -> impl Iterator<Item = usize> {
        self.tap_log.taps[self.given..].iter().filter_map(Tap::place)
    }

    /// With those holes chosen too. `None` if any could not be.
    pub fn with_taps(&self, taps: impl IntoIterator<Item = usize>) -> Option<Practice> {
        let mut longer = self.clone();
        longer.tap_log.taps.extend(taps.into_iter().map(Tap::Hole));
        let reading = longer.turn().reading;
        let is_legal = reading.unfit.is_none() && reading.record.replay().fault.is_none();
        (is_legal && longer.tap_log.taps.len() <= MOST_MOVES.max(self.given)).then_some(longer)
    }

    /// The way that a Katra player sows, once it is chosen.
    pub fn direction(&self, side: Side) -> Option<Direction> {
        self.tap_log.directions[side]
    }

    /// It changes nothing for a side that has one.
    pub fn set_direction(&mut self, side: Side, direction: Option<Direction>) {
        self.tap_log.directions[side] = self.direction(side).or(direction);
    }

    pub fn needs_direction(&self, side: Side) -> bool {
        self.rules.game.players_choose_direction() && self.direction(side).is_none()
    }

    /// As it was before the last choice of anyone but `computer`. `None` if there has been none.
    pub fn undone(&self, computer: Option<Side>) -> Option<Practice> {
        let side_of = |tap: &Tap| Some(self.set_up.holes().nth(tap.place()?)?.side);
        let last =
            self.tap_log.taps[self.given..].iter().rposition(|tap| side_of(tap) != computer)?;
        let mut earlier = self.clone();
        earlier.tap_log.taps.truncate(self.given + last);
        for side in Side::BOTH {
            let has_moved = earlier.tap_log.taps.iter().any(|tap| side_of(tap) == Some(side));
            earlier.tap_log.directions[side].take_if(|_| !has_moved);
        }
        Some(earlier)
    }

    /// Has the computer play `side` for as long as only it may choose.
    pub fn answer(&mut self, side: Side, strength: Strength, mut pick: impl FnMut(usize) -> usize) {
        loop {
            let turn = self.turn();
            if turn.movers != [side] {
                return;
            }
            let choices = turn.advice(side, strength, &mut pick);
            if choices.is_empty() {
                return;
            }
            let room = MOST_MOVES - self.tap_log.taps.len();
            for (spot, direction) in choices.into_iter().take(room) {
                self.set_direction(side, direction);
                let place = self.set_up.holes().position(|hole| hole == Hole { side, spot });
                self.tap_log.taps.extend(place.map(Tap::Hole));
            }
        }
    }

    /// What the strongest computer would lift for `side`.
    pub fn hint(&self, side: Side) -> Option<Choice> {
        self.turn().advice(side, Strength::Hard, |_| 0).first().copied()
    }
}

impl Turn {
    /// With its count, once the game is over.
    pub fn finished(&self) -> Option<Record> {
        let claim = Some(Claim::Count(self.position.score_on_time()));
        let time_called = !self.position.is_over();
        self.movers.is_empty().then(|| Record { claim, time_called, ..self.reading.record.clone() })
    }

    pub fn can_lift(&self, hole: Hole) -> bool {
        self.movers.contains(&hole.side)
            && hole.spot != Spot::Store
            && self.position.count(hole) > Some(0)
    }

    fn advice(
        &self,
        side: Side,
        strength: Strength,
        pick: impl FnMut(usize) -> usize,
    ) -> Vec<Choice> {
        if self.reading.choosing.is_none() {
            return strength.choose(&self.play, side, pick);
        }
        // The other hand will change the board, so one move is planned, as if it stood still.
        let play = self.play.resumed(self.position, side);
        let mut choices = strength.min(Strength::Medium).choose(&play, side, pick);
        choices.truncate(1);
        choices
    }
}
