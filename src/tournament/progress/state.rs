//! Where one match stands.

use super::Series;
use super::status::MatchStatus;
use crate::game::Side;
use crate::tournament::{Draw, DrawId, EntrantId, Entry, Length, Match, Source};

/// What fills one of a match's two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Entrant(EntrantId),
    /// The winner or loser of a match that is not over.
    Waiting(Source),
    /// The draw left it empty.
    Bye,
    /// A double forfeit sent nobody on.
    Nobody,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub drawn: Match,
    pub draw: DrawId,
    pub stage: u32,
    pub length: Length,
    pub seats: [Seat; 2],
    pub status: MatchStatus,
    pub winner: Option<EntrantId>,
    /// Whether a forfeit or a withdrawal ended it. Done with no winner, it is otherwise a draw.
    pub forfeited: bool,
    /// The standing entries that belong here, by board and game.
    pub entries: Vec<Entry>,
    /// Each seat's score in half points: of games, or for teams of boards.
    pub halves: [u32; 2],
    /// From board 1, once both entrants are known and unless the match is conceded as a whole.
    pub boards: Vec<Series>,
    pub protested: bool,
    /// Whether a game that would be due in it waits for a ruling on a protest.
    pub suspended: bool,
    /// Whether it is unneeded only because the division was closed.
    pub cut_short: bool,
}

impl Seat {
    pub fn entrant(self) -> Option<EntrantId> {
        if let Seat::Entrant(id) = self { Some(id) } else { None }
    }
}

impl MatchState {
    pub(super) fn new(draw: &Draw, drawn: Match, seats: [Seat; 2], length: Length) -> MatchState {
        MatchState {
            drawn,
            draw: draw.id,
            stage: draw.stage,
            length,
            seats,
            status: MatchStatus::Unneeded,
            winner: None,
            forfeited: false,
            entries: Vec::new(),
            halves: [0; 2],
            boards: Vec::new(),
            protested: false,
            suspended: false,
            cut_short: false,
        }
    }

    /// Both entrants, once both are known.
    pub fn pair(&self) -> Option<[EntrantId; 2]> {
        Some([self.seats[0].entrant()?, self.seats[1].entrant()?])
    }

    /// The game that is due on a board, counted from 1.
    pub fn next_game(&self, board: u32) -> Option<u32> {
        self.boards.get((board as usize).checked_sub(1)?)?.next_game
    }

    /// The first board on which a game is due, and that game.
    pub fn due(&self) -> Option<(u32, u32)> {
        (1..).zip(&self.boards).find_map(|(board, series)| Some((board, series.next_game?)))
    }

    pub fn was_played(&self) -> bool {
        self.status == MatchStatus::Done && !self.forfeited
    }

    /// What it adds to a side's league score, in half points.
    pub fn points(&self, side: Side) -> u32 {
        match (self.drawn.bye, self.winner) {
            (Some(bye), _) => bye.halves(),
            (None, Some(winner)) => 2 * u32::from(self.seats[side] == Seat::Entrant(winner)),
            (None, None) => u32::from(self.was_played()),
        }
    }

    /// Makes it a walkover.
    pub(super) fn award(&mut self, side: Side, boards: u32) {
        (self.status, self.winner, self.forfeited) =
            (MatchStatus::Bye, self.seats[side].entrant(), true);
        (self.halves[side], self.halves[side.other()]) = (2 * boards, 0);
        self.boards.clear();
    }

    /// Who goes on as winner and as loser, once the match is over.
    pub(super) fn sends_on(&self) -> Option<[Seat; 2]> {
        let empty = if self.seats.contains(&Seat::Nobody) { Seat::Nobody } else { Seat::Bye };
        self.status.is_over().then(|| match self.winner.map(Seat::Entrant) {
            Some(winner) if winner == self.seats[0] => self.seats,
            Some(winner) => [winner, self.seats[0]],
            None if self.status == MatchStatus::Done => [Seat::Nobody; 2],
            None => [empty; 2],
        })
    }
}
