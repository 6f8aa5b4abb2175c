//! The Sungka board and one player's move on it.

use super::step::Observer;
use super::{Capture, Hole, Illegal, Side, Spot, Step};

pub const PITS: u8 = 7;
pub const SHELLS_PER_PIT: u8 = 7;

/// A hole's place in the order of sowing: South's pits and store, then North's.
pub type Index = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub shells: [u8; 16],
    /// One bit for each index.
    pub burnt: u16,
}

/// Where a hand goes next. It is kept as bits, since a search for each shell's hole is slow.
#[derive(Clone, Copy)]
pub struct Route {
    sown: u16,
    /// Those still to come on this trip round the board.
    ahead: u16,
}

pub fn store(side: Side) -> Index {
    side as usize * 8 + 7
}

pub fn owner(index: Index) -> Side {
    if index < 8 { Side::South } else { Side::North }
}

pub fn facing(pit: Index) -> Index {
    14 - pit
}

pub fn hole(index: Index) -> Hole {
    let number = (index % 8) as u8 + 1;
    Hole { side: owner(index), spot: if number > PITS { Spot::Store } else { Spot::Pit(number) } }
}

pub fn index(hole: Hole) -> Option<Index> {
    match hole.spot {
        Spot::Pit(number @ 1..=PITS) => Some(hole.side as usize * 8 + usize::from(number) - 1),
        Spot::Store => Some(store(hole.side)),
        Spot::Pit(_) | Spot::Back(_) | Spot::Front(_) => None,
    }
}

impl Board {
    pub const SET_UP: Board =
        Board { shells: [7, 7, 7, 7, 7, 7, 7, 0, 7, 7, 7, 7, 7, 7, 7, 0], burnt: 0 };

    pub fn is_burnt(&self, index: Index) -> bool {
        self.burnt & (1 << index) != 0
    }

    pub fn row(&self, side: Side) -> &[u8] {
        &self.shells[store(side) - 7..store(side)]
    }

    pub fn can_move(&self, side: Side) -> bool {
        self.row(side) != [0; 7]
    }

    /// The pit that a move names, if it can be lifted.
    pub fn liftable(&self, hole: Hole) -> Result<Index, Illegal> {
        match index(hole).filter(|&index| index != store(hole.side)) {
            Some(pit) if self.is_burnt(pit) => Err(Illegal::Burnt(hole)),
            Some(pit) if self.shells[pit] > 0 => Ok(pit),
            _ => Err(Illegal::Empty(hole)),
        }
    }

    pub fn lift(&mut self, by: Side, pit: Index, observer: &mut impl Observer) -> u8 {
        let count = std::mem::take(&mut self.shells[pit]);
        observer.see(Step::Lift { by, hole: hole(pit), count });
        count
    }

    /// The holes that `by` sows after `from`, round and round.
    pub fn route(&self, by: Side, from: Index) -> Route {
        let sown = !(self.burnt | 1 << store(by.other()));
        Route { sown, ahead: sown & (!1 << from) }
    }

    /// Drops one shell into the next hole of the route, and returns that hole.
    pub fn sow(&mut self, by: Side, route: &mut Route, observer: &mut impl Observer) -> Index {
        let ahead = if route.ahead == 0 { route.sown } else { route.ahead };
        let at = ahead.trailing_zeros() as usize % 16;
        route.ahead = ahead & (ahead - 1);
        self.shells[at] += 1;
        observer.see(Step::Drop { by, hole: hole(at) });
        at
    }

    /// Makes any capture that is due when the last shell of `by` lies alone in `pit`.
    pub fn stop(&mut self, by: Side, pit: Index, rule: Capture, observer: &mut impl Observer) {
        if owner(pit) != by || self.shells[facing(pit)] == 0 {
            return;
        }
        let mut take = |from: Index| {
            let count = std::mem::take(&mut self.shells[from]);
            self.shells[store(by)] += count;
            observer.see(Step::Capture { from: hole(from), to: hole(store(by)), count });
        };
        take(facing(pit));
        if rule == Capture::Standard {
            take(pit);
        }
    }

    /// Plays a move with all its laps. Returns whether it earns a bonus move.
    ///
    /// It always ends, because every trip round the board leaves a shell in the store.
    pub fn play(
        &mut self,
        from: Hole,
        rule: Capture,
        observer: &mut impl Observer,
    ) -> Result<bool, Illegal> {
        let by = from.side;
        let mut at = self.liftable(from)?;
        let mut route = self.route(by, at);
        loop {
            for _ in 0..self.lift(by, at, observer) {
                at = self.sow(by, &mut route, observer);
            }
            if at == store(by) {
                return Ok(true);
            }
            if self.shells[at] == 1 {
                self.stop(by, at, rule, observer);
                return Ok(false);
            }
        }
    }
}
