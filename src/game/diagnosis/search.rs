//! Trying a guess against the rest of the record, within a budget of work.

use super::mistake::Guess;
use super::{Mistake, mend};
use crate::game::record::Item;
use crate::game::replay::Cursor;
use crate::game::step::Observer;
use crate::game::{Play, Record, Replay, Step, Verdict};

/// In shells lifted and dropped. An ordinary game takes about a hundredth of it.
const BUDGET: usize = 30_000_000;

pub(super) struct Work(usize);

impl Work {
    fn spend(&mut self, amount: usize) {
        self.0 += amount;
    }
}

impl Observer for Work {
    fn see(&mut self, _: Step) {
        self.0 += 1;
    }
}

pub(super) struct Search<'a> {
    /// It has no comments.
    pub record: &'a Record,
    pub written: Replay,
    pub work: Work,
    /// The game where the written moves stop.
    end: Play,
    /// Guesses under which the game replays to its end, and those under which it stops early.
    proofs: Vec<Guess>,
    possible: Vec<Guess>,
}

impl<'a> Search<'a> {
    pub fn new(record: &'a Record, written: Replay) -> Search<'a> {
        let end = record.final_play();
        Search { record, written, work: Work(0), end, proofs: Vec::new(), possible: Vec::new() }
    }

    pub fn is_spent(&self) -> bool {
        self.work.0 > BUDGET
    }

    pub fn has_proof(&self) -> bool {
        !self.proofs.is_empty()
    }

    /// Almost any guess near its end lets a record stop early, so those count only for want of better.
    pub fn best_guesses(self) -> Vec<Guess> {
        if self.has_proof() { self.proofs } else { self.possible }
    }

    /// The game before each action up to the fault, and after the last if there is none.
    pub fn places(&self) -> Vec<Cursor<'a>> {
        let mut cursor = Cursor::new(self.record);
        let mut places = vec![cursor.clone()];
        while cursor.advance(&mut ()).is_some() {
            places.push(cursor.clone());
        }
        places
    }

    pub fn item(&self, cursor: &Cursor<'_>) -> usize {
        self.record.items.len() - cursor.rest.len()
    }

    /// A guess about the record as a whole.
    pub fn whole(&self, mistake: Mistake) -> Guess {
        Guess { mistake, place: None, item: 0, boards: [self.end; 2] }
    }

    /// Keeps the guess if the record goes on from `cursor` to its claim.
    pub fn try_from(&mut self, cursor: Cursor<'_>, guess: Guess) {
        let replay = self.play_on(cursor, self.record);
        self.weigh(replay, guess);
    }

    /// Keeps the guess if the record, mended by it, replays from the start to its claim.
    pub fn try_mended(&mut self, mut guess: Guess) {
        if self.is_spent() {
            return;
        }
        self.work.spend(self.record.items.len());
        let mended = mend::apply(self.record, &guess);
        let burnt = mended.set_up.burnt_pits();
        let differs =
            |item: &Item| matches!(item, Item::Position(set) if set.burnt_pits() != burnt);
        if mended.items.iter().any(differs) {
            return;
        }
        let replay = self.play_on(Cursor::new(&mended), &mended);
        if let (Some(place), Some(Replay { fault: None, .. })) = (guess.place, replay) {
            guess.boards = [self.record, &mended].map(|record| record.play_after(place.at_move));
        }
        self.weigh(replay, guess);
    }

    fn play_on(&mut self, mut cursor: Cursor<'_>, record: &Record) -> Option<Replay> {
        while !self.is_spent() {
            self.work.spend(1);
            if cursor.advance(&mut self.work).is_none() {
                return Some(cursor.judge(record));
            }
        }
        None
    }

    fn weigh(&mut self, replay: Option<Replay>, guess: Guess) {
        let kept = match replay.filter(|replay| replay.moves > 0).map(|replay| replay.verdict) {
            Some(Verdict::Verified) => &mut self.proofs,
            // Leaving a finished game unfinished explains nothing.
            Some(Verdict::Decided | Verdict::Unfinished) if !self.written.complete => {
                &mut self.possible
            }
            _ => return,
        };
        kept.push(guess);
        // This bounds the memory too.
        self.work.spend(size_of::<Guess>() * 4);
    }
}
