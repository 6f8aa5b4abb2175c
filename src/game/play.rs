//! A game in progress: the board, and whose move it is.

use super::opening::{Chooser, play_in_step};
use super::position::Board;
use super::step::Observer;
use super::{Direction, Finish, Hole, Illegal, Owed, Position, Rules, Side, Spot};

#[derive(Clone, Copy, Debug)]
pub struct Play {
    rules: Rules,
    position: Position,
    /// `None` where the rules leave it open: at the start, after a toss, after a set position.
    next: Option<Side>,
    /// The direction that each Katra player has chosen.
    directions: [Option<Direction>; 2],
    /// It bears on the count, and not on play.
    pub(super) owed: Owed,
}

impl Play {
    pub fn new(rules: Rules, position: Position) -> Play {
        let mut play =
            Play { rules, position, next: None, directions: [None; 2], owed: Owed::default() };
        play.hand_over(None, &mut ());
        play
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// Who must move, unless that is open or the game is over.
    pub fn next(&self) -> Option<Side> {
        self.next
    }

    /// Who moves when a record does not say.
    pub fn presumed_next(&self) -> Side {
        self.next.or(self.first_able(Side::South)).unwrap_or(Side::South)
    }

    pub fn set_position(&mut self, position: Position) {
        self.position = position;
        self.hand_over(None, &mut ());
    }

    /// Goes on from another board, with `side` to move unless they have to pass.
    pub fn resumed(mut self, position: Position, side: Side) -> Play {
        self.position = position;
        self.hand_over(Some(side), &mut ());
        self
    }

    /// With these directions, for each side that has not moved yet.
    pub(super) fn sowing(self, directions: [Option<Direction>; 2]) -> Play {
        let directions = Side::BOTH.map(|side| self.directions[side].or(directions[side]));
        Play { directions, ..self }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// Every move that `side` could choose. A first move in Katra counts once for each direction.
    pub fn choices(&self, side: Side) -> Vec<(Spot, Option<Direction>)> {
        let directions: &[_] = match (self.position.0, self.directions[side]) {
            (Board::Katra(_), None) => {
                &[Some(Direction::Counterclockwise), Some(Direction::Clockwise)]
            }
            _ => &[None],
        };
        let spots = self.position.spots().filter(|&spot| spot != Spot::Store);
        spots
            .filter(|_| self.position.can_move(side))
            .filter(|&spot| self.position.count(Hole { side, spot }) > Some(0))
            .flat_map(|spot| directions.iter().map(move |&direction| (spot, direction)))
            .collect()
    }

    /// Plays one move. An illegal one changes nothing.
    pub fn play(
        &mut self,
        from: Hole,
        direction: Option<Direction>,
        observer: &mut impl Observer,
    ) -> Result<(), Illegal> {
        let side = from.side;
        if self.position.is_over() {
            return Err(Illegal::GameOver);
        }
        if self.next == Some(side.other()) {
            return Err(Illegal::WrongSide(from));
        }
        let bonus = match &mut self.position.0 {
            Board::Sungka(board) => board.play(from, self.rules, observer)?,
            Board::Katra(board) => {
                let kept = self.directions[side].or(direction).ok_or(Illegal::NoDirection(side))?;
                if direction.is_some_and(|written| written != kept) {
                    return Err(Illegal::WrongDirection(side, kept));
                }
                board.play(from, kept, self.rules.singles, observer)?;
                self.directions[side] = Some(kept);
                false
            }
        };
        self.hand_over(Some(if bonus { side } else { side.other() }), observer);
        Ok(())
    }

    /// Plays a simultaneous turn in step. An illegal one changes nothing.
    pub(super) fn play_together(
        &mut self,
        chooser: &mut impl Chooser,
        observer: &mut impl Observer,
    ) -> Result<(), (Side, Illegal)> {
        let Board::Sungka(mut board) = self.position.0 else {
            return Err((Side::North, Illegal::TooManyMoves(Side::North)));
        };
        let first = play_in_step(&mut board, self.rules, chooser, observer)?;
        self.position = Position(Board::Sungka(board));
        self.hand_over(first, observer);
        Ok(())
    }

    /// Gives the move to the side that is due, if that is known, unless an empty row ends the game.
    #[inline]
    fn hand_over(&mut self, due: Option<Side>, observer: &mut impl Observer) {
        if let (Finish::RowEmpty, Board::Sungka(board)) = (self.rules.finish, &mut self.position.0)
            && Side::BOTH.into_iter().any(|side| due != Some(side.other()) && !board.can_move(side))
        {
            board.gather(observer);
        }
        self.next = due.and_then(|side| self.first_able(side));
    }

    /// `side`, or the opponent if `side` has to pass.
    fn first_able(&self, side: Side) -> Option<Side> {
        [side, side.other()].into_iter().find(|&side| self.position.can_move(side))
    }
}
