//! A board of either game, and its one-line notation.

use std::fmt;
use std::str::FromStr;

use super::{Game, Hole, Rules, Score, Side, Spot, katra, sungka};

/// A board that holds all of its game's counters.
///
/// It parses from and displays as a record's notation: `7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0`. Only the usual boards
/// parse by themselves; any other needs the `Pits` and `Shells` of its record.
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
    /// It is not a Sungka board with this many pits in a row, which are not the usual seven.
    Pits(u8),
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
        Rules::usual(game).set_up()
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
                board.index(hole).filter(|&at| !board.is_burnt(at)).map(|at| board.shells[at])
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
        let in_row = |side| self.sungka().map_or(0, |board| board.row(side).iter().sum::<u8>());
        let held = self.score();
        Side::BOTH.map(|side| held[side] + u16::from(in_row(side)))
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
        let (pits, stores, row) = match self.0 {
            Board::Sungka(board) => (board.pits, 1, 0),
            Board::Katra(_) => (0, 0, katra::ROW),
        };
        (1..=pits)
            .map(Spot::Pit)
            .chain(std::iter::repeat_n(Spot::Store, stores))
            .chain((1..=row).map(Spot::Back))
            .chain((1..=row).map(Spot::Front))
    }

    /// How many holes a row has.
    pub(crate) fn row_length(&self) -> u8 {
        self.sungka().map_or(katra::ROW, |board| board.pits)
    }

    /// All that the board holds.
    pub(crate) fn counters(&self) -> u16 {
        self.score_on_time().iter().sum()
    }

    /// Every hole, in the order of the notation.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        let position = *self;
        Side::BOTH
            .into_iter()
            .flat_map(move |side| position.spots().map(move |spot| Hole { side, spot }))
    }

    pub(crate) fn counts(&self) -> Vec<Option<u8>> {
        self.holes().map(|hole| self.count(hole)).collect()
    }

    /// This board with other counts, if they are all the counters and leave its burnt pits empty.
    pub(super) fn refilled(&self, counts: &[Option<u8>]) -> Option<Position> {
        let (mut filled, before) = (*self, self.counts());
        self.holes().zip(counts).for_each(|(hole, &count)| filled.0.fill(hole, count));
        let is_whole = counts.iter().flatten().map(|&count| u32::from(count)).sum::<u32>()
            == u32::from(self.counters());
        (is_whole && counts.iter().map(Option::is_some).eq(before.iter().map(Option::is_some)))
            .then_some(filled)
    }

    /// The same board with each hole's counters in `to(hole)`.
    pub(super) fn rearranged(&self, to: impl Fn(Hole) -> Hole) -> Position {
        let mut moved = *self;
        for hole in self.holes() {
            moved.0.fill(to(hole), self.count(hole));
        }
        moved
    }

    pub(super) fn sungka(&self) -> Option<sungka::Board> {
        if let Board::Sungka(board) = self.0 { Some(board) } else { None }
    }

    pub(crate) fn burnt_pits(&self) -> u32 {
        self.sungka().map_or(0, |board| board.burnt)
    }
}

impl Rules {
    pub fn set_up(self) -> Position {
        match self.game {
            Game::Sungka => sungka::Board::set_up(self.pits, self.shells).into(),
            Game::KatraBoaoaka => Position(Board::Katra(katra::Board::SET_UP)),
        }
    }
}

impl From<sungka::Board> for Position {
    fn from(board: sungka::Board) -> Position {
        Position(Board::Sungka(board))
    }
}

/// What the notation puts before a hole's count.
fn separator(Hole { side, spot }: Hole) -> &'static str {
    match spot {
        Spot::Pit(1) | Spot::Back(1) => ["", " "][side],
        Spot::Store | Spot::Front(1) => "/",
        Spot::Pit(_) | Spot::Back(_) | Spot::Front(_) => ",",
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hole in self.holes() {
            f.write_str(separator(hole))?;
            match self.count(hole) {
                Some(count) => write!(f, "{count}")?,
                None => f.write_str("x")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Position, BadPosition> {
        Position::read(text, Rules::default())
    }
}

impl Position {
    /// The game whose board some text is, if it is either's.
    pub(super) fn game_of(text: &str) -> Game {
        if text.matches(',').count() > 20 { Game::KatraBoaoaka } else { Game::Sungka }
    }

    /// A Katra board, or a Sungka board of the size that `rules` give.
    pub(crate) fn read(text: &str, rules: Rules) -> Result<Position, BadPosition> {
        let rules = Rules { game: Position::game_of(text), ..rules }.normalised();
        let is_usual = rules.pits == Rules::default().pits;
        let misshapen = if is_usual { BadPosition::Shape } else { BadPosition::Pits(rules.pits) };
        let mut position = rules.set_up();
        let mut rest = text;
        let mut found = 0;
        for hole in position.holes() {
            rest = rest.trim_start().strip_prefix(separator(hole).trim()).ok_or(misshapen)?;
            rest = rest.trim_start();
            let end = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
            let count = match &rest[..end] {
                "x" | "X" if matches!(hole.spot, Spot::Pit(_)) => None,
                number => Some(number.parse::<u8>().map_err(|_| misshapen)?),
            };
            rest = &rest[end..];
            found += u32::from(count.unwrap_or(0));
            position.0.fill(hole, count);
        }
        if !rest.trim().is_empty() {
            return Err(misshapen);
        }
        if found != u32::from(rules.counters()) {
            return Err(BadPosition::Total { found, expected: rules.counters() });
        }
        Ok(position)
    }
}

impl Board {
    fn fill(&mut self, hole: Hole, count: Option<u8>) {
        match self {
            Board::Sungka(board) => {
                if let Some(at) = board.index(hole) {
                    board.shells[at] = count.unwrap_or(0);
                    board.burnt = board.burnt & !(1 << at) | u32::from(count.is_none()) << at;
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
