//! A board of either game, and its one-line notation.

use std::fmt;
use std::str::FromStr;

use super::{Game, Hole, Score, Side, Spot, katra, sungka};

/// A board that holds all of its game's counters.
///
/// It parses from and displays as a record's notation: `7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub(super) Board);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Board {
    Sungka(sungka::Board),
    Katra(katra::Board),
}

/// Why some text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadPosition {
    /// It has the shape of neither game's board.
    Shape,
    /// It holds the wrong number of counters.
    Total {
        /// How many it holds.
        found: u32,
        /// How many the game has.
        expected: u16,
    },
}

impl Position {
    /// The usual set-up of a game.
    pub fn set_up(game: Game) -> Position {
        Position(match game {
            Game::Sungka => Board::Sungka(sungka::Board::SET_UP),
            Game::KatraBoaoaka => Board::Katra(katra::Board::SET_UP),
        })
    }

    /// The game that this board belongs to.
    pub fn game(&self) -> Game {
        match self.0 {
            Board::Sungka(_) => Game::Sungka,
            Board::Katra(_) => Game::KatraBoaoaka,
        }
    }

    /// The counters in a hole; `None` if it is burnt or is not on this board.
    pub fn count(&self, hole: Hole) -> Option<u8> {
        match &self.0 {
            Board::Sungka(board) => {
                sungka::index(hole).filter(|&at| !board.is_burnt(at)).map(|at| board.shells[at])
            }
            Board::Katra(board) => katra::index(hole.spot).map(|at| board.counters[hole.side][at]),
        }
    }

    /// The stores in Sungka; each side's counters in Katra.
    pub fn score(&self) -> Score {
        Side::BOTH.map(|side| match &self.0 {
            Board::Sungka(board) => board.shells[sungka::store(side)].into(),
            Board::Katra(board) => board.held(side),
        })
    }

    /// What each side counts if time is called now: everything on their side.
    pub fn score_on_time(&self) -> Score {
        Side::BOTH.map(|side| {
            let counts = self.spots().filter_map(|spot| self.count(Hole { side, spot }));
            counts.map(u16::from).sum()
        })
    }

    /// Whether the game has reached its end.
    pub fn is_over(&self) -> bool {
        match &self.0 {
            Board::Sungka(board) => !Side::BOTH.iter().any(|&side| board.can_move(side)),
            Board::Katra(board) => board.is_over(),
        }
    }

    pub(crate) fn can_move(&self, side: Side) -> bool {
        match &self.0 {
            Board::Sungka(board) => board.can_move(side),
            Board::Katra(board) => !board.is_over(),
        }
    }

    /// One side's holes, in the order of the notation.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots(self.game())
    }

    /// Every hole, in the order of the notation.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        let game = self.game();
        Side::BOTH
            .into_iter()
            .flat_map(move |side| spots(game).map(move |spot| Hole { side, spot }))
    }

    pub(crate) fn counts(&self) -> Vec<Option<u8>> {
        self.holes().map(|hole| self.count(hole)).collect()
    }

    /// This board with other counts, if they are all the counters and leave its burnt pits empty.
    pub(super) fn refilled(&self, counts: &[Option<u8>]) -> Option<Position> {
        let (mut filled, before) = (*self, self.counts());
        self.holes().zip(counts).for_each(|(hole, &count)| filled.0.fill(hole, count));
        let is_whole = counts.iter().flatten().map(|&count| u32::from(count)).sum::<u32>()
            == u32::from(self.game().counters());
        (is_whole && counts.iter().map(Option::is_some).eq(before.iter().map(Option::is_some)))
            .then_some(filled)
    }

    /// The same board with each hole's counters in `to(hole)`.
    pub(super) fn rearranged(&self, to: impl Fn(Hole) -> Hole) -> Position {
        let mut moved = Position::set_up(self.game());
        for side in Side::BOTH {
            for hole in self.spots().map(|spot| Hole { side, spot }) {
                moved.0.fill(to(hole), self.count(hole));
            }
        }
        moved
    }

    pub(super) fn sungka(&self) -> Option<sungka::Board> {
        if let Board::Sungka(board) = self.0 { Some(board) } else { None }
    }

    pub(crate) fn burnt_pits(&self) -> u16 {
        match self.0 {
            Board::Sungka(board) => board.burnt,
            Board::Katra(_) => 0,
        }
    }
}

impl From<sungka::Board> for Position {
    fn from(board: sungka::Board) -> Position {
        Position(Board::Sungka(board))
    }
}

fn spots(game: Game) -> impl Iterator<Item = Spot> {
    let (pits, stores, row) = match game {
        Game::Sungka => (sungka::PITS, 1, 0),
        Game::KatraBoaoaka => (0, 0, katra::ROW),
    };
    (1..=pits)
        .map(Spot::Pit)
        .chain(std::iter::repeat_n(Spot::Store, stores))
        .chain((1..=row).map(Spot::Back))
        .chain((1..=row).map(Spot::Front))
}

/// What the notation puts before a hole's count.
fn separator(side: Side, spot: Spot) -> &'static str {
    match spot {
        Spot::Pit(1) | Spot::Back(1) => ["", " "][side],
        Spot::Store | Spot::Front(1) => "/",
        Spot::Pit(_) | Spot::Back(_) | Spot::Front(_) => ",",
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::BOTH {
            for spot in self.spots() {
                f.write_str(separator(side, spot))?;
                match self.count(Hole { side, spot }) {
                    Some(count) => write!(f, "{count}")?,
                    None => f.write_str("x")?,
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Position, BadPosition> {
        let commas = text.matches(',').count();
        let game = if commas > 20 { Game::KatraBoaoaka } else { Game::Sungka };
        let mut position = Position::set_up(game);
        let mut rest = text;
        let mut found = 0;
        for side in Side::BOTH {
            for spot in spots(game) {
                let separator = separator(side, spot).trim();
                rest = rest.trim_start().strip_prefix(separator).ok_or(BadPosition::Shape)?;
                rest = rest.trim_start();
                let end = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
                let count = match &rest[..end] {
                    "x" | "X" if matches!(spot, Spot::Pit(_)) => None,
                    number => Some(number.parse::<u8>().map_err(|_| BadPosition::Shape)?),
                };
                rest = &rest[end..];
                found += u32::from(count.unwrap_or(0));
                position.0.fill(Hole { side, spot }, count);
            }
        }
        if !rest.trim().is_empty() {
            return Err(BadPosition::Shape);
        }
        if found != u32::from(game.counters()) {
            return Err(BadPosition::Total { found, expected: game.counters() });
        }
        Ok(position)
    }
}

impl Board {
    fn fill(&mut self, hole: Hole, count: Option<u8>) {
        match self {
            Board::Sungka(board) => {
                if let Some(at) = sungka::index(hole) {
                    board.shells[at] = count.unwrap_or(0);
                    board.burnt |= u16::from(count.is_none()) << at;
                }
            }
            Board::Katra(board) => {
                if let Some(at) = katra::index(hole.spot) {
                    board.counters[hole.side][at] = count.unwrap_or(0);
                }
            }
        }
    }
}
