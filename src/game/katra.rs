//! The Katra Boaoaka board and a move on it.

use super::step::Observer;
use super::{Direction, Hole, Illegal, Side, Singles, Spot, Step};

pub const ROW: u8 = 8;
pub const MAX_LAPS: u32 = 10_000;

/// A hole's place in its owner's counterclockwise circuit: `b1` to `b8`, then `f8` to `f1`.
type Index = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub counters: [[u8; 16]; 2],
}

pub fn index(spot: Spot) -> Option<Index> {
    match spot {
        Spot::Back(number @ 1..=ROW) => Some(usize::from(number) - 1),
        Spot::Front(number @ 1..=ROW) => Some(16 - usize::from(number)),
        Spot::Pit(_) | Spot::Store | Spot::Back(_) | Spot::Front(_) => None,
    }
}

fn hole(side: Side, index: Index) -> Hole {
    let index = index as u8;
    Hole { side, spot: if index < ROW { Spot::Back(index + 1) } else { Spot::Front(16 - index) } }
}

impl Board {
    pub const SET_UP: Board = Board { counters: [[2; 16]; 2] };

    pub fn held(&self, side: Side) -> u16 {
        self.counters[side].iter().copied().map(u16::from).sum()
    }

    pub fn is_over(&self) -> bool {
        self.counters.contains(&[0; 16])
    }

    /// Plays a move with all its laps. An illegal one leaves the board as it was.
    pub fn play(
        &mut self,
        from: Hole,
        direction: Direction,
        rule: Singles,
        observer: &mut impl Observer,
    ) -> Result<(), Illegal> {
        let by = from.side;
        let mut at =
            index(from.spot).filter(|&at| self.counters[by][at] > 0).ok_or(Illegal::Empty(from))?;
        let stride = match direction {
            Direction::Counterclockwise => 1,
            Direction::Clockwise => 15,
        };
        let before = *self;
        for _ in 0..MAX_LAPS {
            let count = std::mem::take(&mut self.counters[by][at]);
            observer.see(Step::Lift { by, hole: hole(by, at), count });
            for _ in 0..count {
                at = (at + stride) % 16;
                self.counters[by][at] += 1;
                observer.see(Step::Drop { by, hole: hole(by, at) });
            }
            self.capture(by, at, rule, observer);
            if self.counters[by][at] == 1 || self.is_over() {
                return Ok(());
            }
        }
        *self = before;
        Err(Illegal::Endless(from))
    }

    /// Makes any capture that is due when the last counter of `by` has fallen in `at`.
    fn capture(&mut self, by: Side, at: Index, rule: Singles, observer: &mut impl Observer) {
        if at < usize::from(ROW) {
            return;
        }
        let facing = [23 - at, at - 8];
        let [front, back] = facing.map(|index| self.counters[by.other()][index]);
        let spared = match rule {
            Singles::Total => front + back == 1,
            Singles::Each => front == 1 && back == 1,
        };
        if spared && self.counters[by][at] == 1 {
            return;
        }
        for from in facing {
            let count = std::mem::take(&mut self.counters[by.other()][from]);
            if count > 0 {
                self.counters[by][at] += count;
                observer.see(Step::Capture {
                    from: hole(by.other(), from),
                    to: hole(by, at),
                    count,
                });
            }
        }
    }
}
