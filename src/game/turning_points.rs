//! The few moves of a game that are worth pointing out.

use super::replay::Cursor;
use super::solver::first_not_lost;
use super::step::Observer;
use super::{Action, Outcome, Play, Record, Replay, Side, Spot, Step};

/// How many positions the solver may search for one game.
const SOLVER_NODES: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub kind: Kind,
    pub side: Side,
    /// Counted from 1. Of a turn, its first.
    pub at_move: usize,
    /// Whether an opening that both played at once was left out of the comparison.
    pub is_after_opening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// So many moves in a row, each earned by the one before.
    LongestTurn(usize),
    /// In a game with no bonus moves, the move with the most laps.
    LongestMove(usize),
    LargestCapture(usize),
    /// The store now holds this many, which the opponent cannot reach.
    WinCertain(u16),
    /// Just before this move, perfect play would have given the loser at least a tie.
    ThrownAway,
}

/// One action of a record, and what came of it.
struct Played {
    before: Play,
    after: Play,
    action: Action,
    moves: usize,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    laps: usize,
    captured: [usize; 2],
    ends_in_store: bool,
    /// Gathering the rows at the end is no capture.
    is_finishing: bool,
}

impl Observer for Tally {
    fn see(&mut self, step: Step) {
        match step {
            Step::Lift { .. } => self.laps += 1,
            Step::Drop { hole, .. } => self.ends_in_store = hole.spot == Spot::Store,
            Step::Capture { to, count, .. } if !self.is_finishing => {
                self.captured[to.side] += usize::from(count)
            }
            Step::Finish => self.is_finishing = true,
            Step::Capture { .. } | Step::Beat => {}
        }
    }
}

impl Played {
    fn mover(&self) -> Option<Side> {
        if let Action::Move(hole) = self.action { Some(hole.side) } else { None }
    }

    fn point(&self, kind: Kind, side: Side) -> TurningPoint {
        TurningPoint { kind, side, at_move: self.moves, is_after_opening: false }
    }
}

/// A record that proves its result, with no gap after the opening.
pub struct ProvenGame {
    played: Vec<Played>,
    replay: Replay,
    time_called: bool,
}

impl ProvenGame {
    pub fn of(record: &Record) -> Option<ProvenGame> {
        let (mut cursor, mut played) = (Cursor::new(record), Vec::new());
        loop {
            let (before, mut tally) = (cursor.play, Tally::default());
            let Some(action) = cursor.advance(&mut tally) else { break };
            played.push(Played { before, after: cursor.play, action, moves: cursor.moves, tally });
        }
        let replay = cursor.judge(record);
        let is_proven = replay.verdict.is_proof() && replay.late_gaps == 0;
        is_proven.then_some(ProvenGame { played, replay, time_called: record.time_called })
    }

    /// All but the one that takes the solver.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let longest = if self.replay.position.game().has_stores() {
            self.longest_turn()
        } else {
            self.longest_move()
        };
        let is_opening =
            |one: &Played| matches!(one.action, Action::Together(_) | Action::SetPosition);
        let is_after_opening = self.played.iter().any(is_opening);
        let compared = [longest, self.largest_capture()].into_iter().flatten();
        let compared = compared.map(|point| TurningPoint { is_after_opening, ..point });
        compared.chain(self.win_certain()).collect()
    }

    /// `None` also where the solver does not reach, or where time or fouls bore on the count.
    pub fn thrown_away(&self) -> Option<TurningPoint> {
        let is_solvable = self.replay.position.game().is_solvable()
            && !self.time_called
            && self.replay.owed.is_nothing();
        let loser = self.winner().filter(|_| is_solvable)?.other();
        let own: Vec<_> =
            self.played.iter().rev().filter(|one| one.mover() == Some(loser)).collect();
        let before: Vec<_> = own.iter().map(|one| one.before).collect();
        Some(own[first_not_lost(&before, loser, SOLVER_NODES)?].point(Kind::ThrownAway, loser))
    }

    /// The winner, and the most that they were behind as one of their turns began.
    pub fn comeback(&self) -> Option<(Side, u16)> {
        let winner = self.winner()?;
        let own = self.played.iter().filter(|one| one.mover() == Some(winner));
        let counts = own.map(|one| one.before.position().score());
        let behind =
            counts.map(|count| count[winner.other()].saturating_sub(count[winner])).max()?;
        (behind > 0).then_some((winner, behind))
    }

    fn winner(&self) -> Option<Side> {
        Outcome::of(self.replay.score).winner()
    }

    // Each of these goes backwards, so that the earliest of equals is chosen.

    fn longest_turn(&self) -> Option<TurningPoint> {
        let goes_on = |one: &Played, next: &Played| {
            one.tally.ends_in_store && one.mover().is_some() && one.mover() == next.mover()
        };
        let turn = self.played.chunk_by(goes_on).rev().max_by_key(|turn| turn.len())?;
        let side = turn[0].mover().filter(|_| turn.len() > 2)?;
        Some(turn[0].point(Kind::LongestTurn(turn.len()), side))
    }

    fn longest_move(&self) -> Option<TurningPoint> {
        let one = self.played.iter().rev().max_by_key(|one| one.tally.laps)?;
        let side = one.mover().filter(|_| one.tally.laps > 1)?;
        Some(one.point(Kind::LongestMove(one.tally.laps), side))
    }

    fn largest_capture(&self) -> Option<TurningPoint> {
        let moves = self.played.iter().rev().filter(|one| one.mover().is_some());
        let captures =
            moves.flat_map(|one| Side::BOTH.map(|side| (one, side, one.tally.captured[side])));
        let (one, side, count) = captures.max_by_key(|&(.., count)| count)?;
        (count > 0).then(|| one.point(Kind::LargestCapture(count), side))
    }

    fn win_certain(&self) -> Option<TurningPoint> {
        let winner = self.winner().filter(|_| self.replay.position.game().has_stores())?;
        let store = |play: Play| play.position().score()[winner];
        let is_certain = |play: Play| {
            let mut worst = [self.replay.position.counters() - store(play); 2];
            worst[winner] = store(play);
            Outcome::of(self.replay.owed.paid(worst)).winner() == Some(winner)
        };
        let one = self.played.iter().find(|one| is_certain(one.after))?;
        (one.mover().is_some() && !is_certain(one.before))
            .then(|| one.point(Kind::WinCertain(store(one.after)), winner))
    }
}
