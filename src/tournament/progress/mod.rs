//! From the facts of a division to who plays where, and who has won.

mod series;

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{EntrantId, Entry, Facts, Match, MatchId, Source};
use series::Series;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MatchStatus {
    Waiting,
    Ready,
    Playing,
    Held,
    Done,
    /// One entrant goes on without playing.
    Bye,
    Unneeded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub drawn: Match,
    pub stage: u32,
    pub seats: [Seat; 2],
    pub status: MatchStatus,
    pub winner: Option<EntrantId>,
    /// The standing entries that belong here, in order of play.
    pub entries: Vec<Entry>,
    /// Each seat's score in the series, in half points.
    pub halves: [u32; 2],
    /// The game to enter next, if one is due.
    pub next_game: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In order of id.
    pub matches: Vec<MatchState>,
    /// Entries whose players do not meet, or whose game is not needed. Storing a change that
    /// leaves any means voiding them.
    pub stranded: Vec<Entry>,
}

impl Seat {
    pub fn entrant(self) -> Option<EntrantId> {
        if let Seat::Entrant(id) = self { Some(id) } else { None }
    }
}

impl MatchStatus {
    pub fn is_over(self) -> bool {
        matches!(self, MatchStatus::Done | MatchStatus::Bye | MatchStatus::Unneeded)
    }
}

impl MatchState {
    /// Both entrants, once both are known.
    pub fn pair(&self) -> Option<[EntrantId; 2]> {
        Some([self.seats[0].entrant()?, self.seats[1].entrant()?])
    }

    /// Who goes on as winner and as loser, once the match is over.
    fn sends_on(&self) -> Option<[Seat; 2]> {
        let empty = if self.seats.contains(&Seat::Nobody) { Seat::Nobody } else { Seat::Bye };
        self.status.is_over().then(|| match self.winner.map(Seat::Entrant) {
            Some(winner) if winner == self.seats[0] => self.seats,
            Some(winner) => [winner, self.seats[0]],
            None if self.status == MatchStatus::Done => [Seat::Nobody; 2],
            None => [empty; 2],
        })
    }
}

impl Progress {
    pub fn of(facts: &Facts) -> Progress {
        let mut entries: HashMap<MatchId, Vec<Entry>> = HashMap::new();
        for entry in &facts.entries {
            entries.entry(entry.match_id).or_default().push(*entry);
        }
        let mut progress = Progress::default();
        for draw in &facts.draws {
            for &drawn in &draw.matches {
                let entered = entries.remove(&drawn.id).unwrap_or_default();
                progress.add(drawn, draw.stage, entered, facts.settings.best_of);
            }
        }
        progress.stranded.extend(entries.into_values().flatten());
        progress.stranded.sort_by_key(|entry| (entry.match_id, entry.board, entry.game));
        progress
    }

    pub fn get(&self, id: MatchId) -> Option<&MatchState> {
        let index = self.matches.binary_search_by_key(&id, |state| state.drawn.id).ok()?;
        Some(&self.matches[index])
    }

    pub fn is_finished(&self) -> bool {
        !self.matches.is_empty() && self.matches.iter().all(|state| state.status.is_over())
    }

    fn add(&mut self, drawn: Match, stage: u32, entered: Vec<Entry>, best_of: u32) {
        let seats = drawn.sources.map(|source| self.seat(source));
        let mut state = MatchState {
            drawn,
            stage,
            seats,
            status: MatchStatus::Unneeded,
            winner: None,
            entries: Vec::new(),
            halves: [0; 2],
            next_game: None,
        };
        let pair = state.pair();
        let (mut theirs, others): (Vec<_>, Vec<_>) =
            entered.into_iter().partition(|entry| pair.is_some_and(|pair| entry.is_between(pair)));
        self.stranded.extend(others);

        if let Some(pair) = pair {
            theirs.sort_by_key(|entry| entry.game);
            let Series { status, winner, halves, next_game, needed } =
                Series::of(pair, &theirs, best_of);
            self.stranded.extend(theirs.drain(needed..));
            state = MatchState { status, winner, halves, next_game, entries: theirs, ..state };
        } else if seats.iter().any(|seat| matches!(seat, Seat::Waiting(_))) {
            state.status = MatchStatus::Waiting;
        } else if let Some(alone) = seats.iter().find_map(|seat| seat.entrant()) {
            (state.status, state.winner) = (MatchStatus::Bye, Some(alone));
        }
        self.matches.push(state);
    }

    fn seat(&self, source: Source) -> Seat {
        let (id, role) = match source {
            Source::Entrant(id) => return Seat::Entrant(id),
            Source::Nobody => return Seat::Bye,
            Source::Winner(id) => (id, 0),
            Source::Loser(id) => (id, 1),
        };
        let Some(feeder) = self.get(id) else { return Seat::Nobody };
        match (feeder.sends_on(), feeder.seats) {
            (Some(sent), _) => sent[role],
            // A bye has no number to wait for, so look through it.
            (None, [Seat::Bye, other] | [other, Seat::Bye]) => [other, Seat::Bye][role],
            (None, _) => Seat::Waiting(source),
        }
    }
}
