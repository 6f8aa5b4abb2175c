//! The Sungka board and one player's move on it.

use super::step::Observer;
use super::{Capture, CaptureAfter, Hole, Illegal, Rules, Side, Spot, Step};

/// Each side has this many places: its pits from the first, and its store in the last. A board of any size then
/// differs only in the places that it sows.
const HALF: usize = 16;

/// A hole's place in the order of sowing: South's pits and store, then North's.
pub type Index = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub shells: [u8; 2 * HALF],
    /// One bit for each index.
    pub burnt: u32,
    /// In each row.
    pub pits: u8,
}

/// Where a hand goes next. It is kept as bits, since a search for each shell's hole is slow.
#[derive(Clone, Copy)]
pub struct Route {
    sown: u32,
    /// Those still to come on this trip round the board.
    ahead: u32,
}

pub fn first_pit(side: Side) -> Index {
    side as usize * HALF
}

pub fn store(side: Side) -> Index {
    first_pit(side) + HALF - 1
}

pub fn owner(index: Index) -> Side {
    if index < HALF { Side::South } else { Side::North }
}

pub fn hole(index: Index) -> Hole {
    let side = owner(index);
    let pit = Spot::Pit((index % HALF) as u8 + 1);
    Hole { side, spot: if index == store(side) { Spot::Store } else { pit } }
}

impl Board {
    pub fn set_up(pits: u8, shells: u8) -> Board {
        let mut board = Board { shells: [0; 2 * HALF], burnt: 0, pits };
        for side in Side::BOTH {
            board.shells[first_pit(side)..][..pits.into()].fill(shells);
        }
        board
    }

    pub fn index(&self, Hole { side, spot }: Hole) -> Option<Index> {
        match spot {
            Spot::Pit(number) if (1..=self.pits).contains(&number) => {
                Some(first_pit(side) + usize::from(number) - 1)
            }
            Spot::Store => Some(store(side)),
            Spot::Pit(_) | Spot::Back(_) | Spot::Front(_) => None,
        }
    }

    pub fn facing(&self, pit: Index) -> Index {
        HALF - 1 + usize::from(self.pits) - pit
    }

    pub fn is_burnt(&self, index: Index) -> bool {
        self.burnt & (1 << index) != 0
    }

    pub fn row(&self, side: Side) -> &[u8] {
        &self.shells[first_pit(side)..][..self.pits.into()]
    }

    pub fn can_move(&self, side: Side) -> bool {
        // The places that are not pits stay empty, so the whole half but its store is tested at once.
        let (halves, _) = self.shells.as_chunks::<HALF>();
        u128::from_le_bytes(halves[side as usize]) << 8 != 0
    }

    /// The pit that a move names, if it can be lifted.
    pub fn liftable(&self, hole: Hole) -> Result<Index, Illegal> {
        match self.index(hole).filter(|&index| index != store(hole.side)) {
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
        let row = (1 << self.pits) - 1;
        let sown = (row | row << HALF | 1 << store(by)) & !self.burnt;
        Route { sown, ahead: sown & (!1 << from) }
    }

    /// Drops one shell into the next hole of the route, and returns that hole.
    pub fn sow(&mut self, by: Side, route: &mut Route, observer: &mut impl Observer) -> Index {
        let ahead = if route.ahead == 0 { route.sown } else { route.ahead };
        let at = ahead.trailing_zeros() as usize % (2 * HALF);
        route.ahead = ahead & (ahead - 1);
        self.shells[at] += 1;
        observer.see(Step::Drop { by, hole: hole(at) });
        at
    }

    /// Makes any capture that is due when the last shell of `by` lies alone in `pit`. `stored` is what their store
    /// held when the move began.
    pub fn stop(
        &mut self,
        by: Side,
        pit: Index,
        stored: u8,
        rules: Rules,
        observer: &mut impl Observer,
    ) {
        let is_early =
            rules.capture_after == CaptureAfter::Round && self.shells[store(by)] == stored;
        if owner(pit) != by || is_early {
            return;
        }
        let is_faced = self.take(self.facing(pit), by, observer);
        let takes_last_shell = match rules.capture {
            Capture::Standard => is_faced,
            Capture::OppositeOnly => false,
            Capture::Always => true,
        };
        if takes_last_shell {
            self.take(pit, by, observer);
        }
    }

    /// Ends the game: each row goes to its owner's store.
    pub fn gather(&mut self, observer: &mut impl Observer) {
        observer.see(Step::Finish);
        for side in Side::BOTH {
            for pit in 0..usize::from(self.pits) {
                self.take(first_pit(side) + pit, side, observer);
            }
        }
    }

    /// Returns whether there was anything to take.
    fn take(&mut self, from: Index, by: Side, observer: &mut impl Observer) -> bool {
        let count = std::mem::take(&mut self.shells[from]);
        if count > 0 {
            self.shells[store(by)] += count;
            observer.see(Step::Capture { from: hole(from), to: hole(store(by)), count });
        }
        count > 0
    }

    /// Plays a move with all its laps. Returns whether it earns a bonus move.
    ///
    /// It always ends, because every trip round the board leaves a shell in the store.
    pub fn play(
        &mut self,
        from: Hole,
        rules: Rules,
        observer: &mut impl Observer,
    ) -> Result<bool, Illegal> {
        let by = from.side;
        let mut at = self.liftable(from)?;
        let (mut route, stored) = (self.route(by, at), self.shells[store(by)]);
        loop {
            for _ in 0..self.lift(by, at, observer) {
                at = self.sow(by, &mut route, observer);
            }
            if at == store(by) {
                return Ok(true);
            }
            if self.shells[at] == 1 {
                self.stop(by, at, stored, rules, observer);
                return Ok(false);
            }
        }
    }
}
