//! Finding the one mistake under which a faulty record replays to its claim.
//!
//! Sowing is so sensitive that a wrong guess derails the game within a few moves. That makes it
//! cheap to try every single mistake, and nearly always leaves one.

mod mend;
mod missown;
mod mistake;
mod paper;
mod raced;
mod search;
mod whole;

pub use mistake::{Mistake, Place, Slip, SlipKind};

use super::{Claim, Outcome, Play, Record, Replay, Verdict};
use mistake::Guess;
use search::Search;

/// Past this many, further explanations tell an arbiter nothing.
const MOST_SHOWN: usize = 10;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// `None` if the mistake runs through the whole record.
    pub place: Option<Place>,
    /// The record with the mistake put right, or for one on the board with the position set.
    pub mended: Record,
    pub replay: Replay,
    /// The game just after the mistake: as written, and as this story has it.
    pub boards: [Play; 2],
    /// Whether its winner is not the claim's, or not the one whom the written moves give.
    pub changes_winner: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnoses {
    /// Likeliest first.
    pub found: Vec<Diagnosis>,
    /// Whether there are more than those.
    pub has_more: bool,
    /// Whether the search ran out of work before it had tried everything.
    pub cut_short: bool,
    /// Whether the record breaks down in or just after a simultaneous turn, as a raced one does.
    /// Not every timing of a race can be tried.
    pub looks_raced: bool,
}

/// `None` unless the record is illegal or a mismatch.
pub fn diagnose(record: &Record) -> Option<Diagnoses> {
    let replay = Some(record.replay()).filter(|replay| replay.verdict.is_faulty())?;
    let bare = record.bare();
    let mut search = Search::new(&bare, replay);
    whole::search(&mut search);
    for cursor in search.places().iter().rev() {
        paper::search(&mut search, cursor);
        missown::search(&mut search, cursor);
    }
    if !search.has_proof() {
        raced::search(&mut search);
    }

    let cut_short = search.is_spent();
    let miscount = (replay.verdict == Verdict::Mismatch).then(|| search.whole(Mistake::Miscount));
    let mut guesses = search.best_guesses();
    // The sort is stable, so of two alike the one nearer the fault stays first.
    guesses.sort_by_key(|guess| guess.mistake.rank());
    let mut found: Vec<Diagnosis> = Vec::new();
    for guess in miscount.into_iter().chain(guesses).take(MOST_SHOWN * MOST_SHOWN) {
        let next = Diagnosis::new(record, &replay, &guess);
        if found.iter().all(|known| !known.tells_the_same_story(&next)) {
            found.push(next);
        }
        if found.len() > MOST_SHOWN {
            break;
        }
    }
    let has_more = found.len() > MOST_SHOWN;
    found.truncate(MOST_SHOWN);
    let looks_raced =
        record.simultaneous_turn().is_some() && replay.fault.is_some_and(|fault| fault.turn <= 3);
    Some(Diagnoses { found, has_more, cut_short, looks_raced })
}

impl Diagnosis {
    fn new(record: &Record, written: &Replay, guess: &Guess) -> Diagnosis {
        let mended = mend::lettered(mend::apply(record, guess));
        let replay = mended.replay();
        let claimed = record.claim.map(Claim::outcome);
        let by_the_moves = written.proven_outcome().or_else(|| {
            let stores = Some(written.score).filter(|_| record.game().has_stores())?;
            Outcome::certain(stores, record.rules.counters())
        });
        let differs = |outcome: Outcome| match (replay.proven_outcome(), mended.claim) {
            (None, Some(claim)) => claim.outcome() != outcome,
            _ => replay.rules_out(outcome),
        };
        let mut boards = guess.boards;
        if guess.place.is_none() {
            boards[1] = mended.final_play();
        }
        Diagnosis {
            mistake: guess.mistake,
            place: guess.place,
            changes_winner: [claimed, by_the_moves].into_iter().flatten().any(differs),
            mended,
            replay,
            boards,
        }
    }

    fn tells_the_same_story(&self, other: &Diagnosis) -> bool {
        match (self.mistake, other.mistake) {
            (Mistake::Missown(..), Mistake::Missown(..)) | (Mistake::Raced, Mistake::Raced) => {
                self.place == other.place
            }
            (Mistake::Miscount, _) => false,
            _ => self.mended.bare() == other.mended.bare(),
        }
    }
}
