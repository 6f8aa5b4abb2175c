//! From the facts of a division to who plays where, and who has won.

mod closing;
mod protests;
mod series;
mod set_up;
mod state;
mod status;
mod team;

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::RandomState;
use rpds::VectorSync;

pub use series::Series;
pub use set_up::set_up;
pub use state::{MatchState, Seat};
pub use status::MatchStatus;

use super::{
    Bracket, Bye, Draw, DrawId, EntrantId, Entry, Facts, Match, MatchId, MemberId, Source,
};
use crate::game::Side;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Draw by draw, and in order of id within each. A clone shares them.
    pub matches: VectorSync<MatchState>,
    /// Entries whose players do not meet, or whose game is not needed. Storing a change that
    /// leaves any means voiding them.
    pub stranded: Vec<Entry>,
    index: Arc<Index>,
    /// Whether a suspension or a closing has changed matches after they were worked out.
    is_overruled: bool,
}

type Index = HashMap<MatchId, usize, RandomState>;

/// The facts, arranged for looking up.
struct Lookup<'a> {
    facts: &'a Facts,
    entries: HashMap<MatchId, Vec<Entry>>,
    /// When each withdrew, as a place in the order of withdrawals.
    withdrew: HashMap<EntrantId, usize>,
    line_ups: HashMap<(MatchId, EntrantId), &'a [MemberId]>,
}

impl Progress {
    pub fn of(facts: &Facts) -> Progress {
        let mut lookup = Lookup::new(facts);
        lookup.add_entries(facts.entries.iter());
        let drawn = facts.draws.iter().flat_map(|draw| &draw.matches);
        let mut progress = Progress {
            index: Arc::new(drawn.map(|drawn| drawn.id).zip(0..).collect()),
            is_overruled: facts.closed || facts.is_suspended(),
            ..Progress::default()
        };
        for draw in &facts.draws {
            for &drawn in &draw.matches {
                let state = progress.play(draw, drawn, &mut lookup);
                progress.matches.push_back_mut(state);
            }
        }
        protests::mark(&mut progress.matches, &progress.index, &facts.protests);
        // Last, so that nobody advances past a match that was not played.
        if facts.closed {
            closing::cut_short(&mut progress.matches, facts);
        }
        progress.finish(lookup)
    }

    pub fn has_results_in(&self, draw: DrawId) -> bool {
        self.matches.iter().any(|state| state.draw == draw && !state.entries.is_empty())
    }

    /// Whether each game that is due needs its count, so that tapping a winner will not do.
    pub fn is_in_burnt_houses(&self) -> bool {
        self.matches
            .iter()
            .filter(|state| state.due().is_some())
            .all(|state| state.length.burnt_houses)
    }

    /// The same as [`Progress::of`], for facts that differ from this one's only in the entries and line-ups
    /// of one match. It works out that match, and those that the change reaches.
    pub fn after_change_in(&self, id: MatchId, facts: &Facts) -> Progress {
        let is_plain = !(self.is_overruled || facts.closed || facts.is_suspended());
        let Some(first) = self.get(id).filter(|_| is_plain) else { return Progress::of(facts) };
        let (mut progress, mut lookup) = (self.clone(), Lookup::new(facts));
        let mut changed = Vec::new();
        for draw in facts.draws.iter().skip_while(|draw| draw.id != first.draw) {
            for &drawn in &draw.matches {
                if drawn.id != id && !drawn.feeders().any(|id| changed.contains(&id)) {
                    continue;
                }
                progress.stranded.retain(|entry| entry.match_id != drawn.id);
                lookup.add_entries(facts.entries.of_match(drawn.id));
                let mut state = progress.play(draw, drawn, &mut lookup);
                state.protested = facts.protests.iter().any(|open| open.match_id == drawn.id);
                let at = self.index[&drawn.id];
                if state != self.matches[at] {
                    changed.push(drawn.id);
                    progress.matches.set_mut(at, state);
                }
            }
        }
        progress.finish(lookup)
    }

    /// The entries that no match has taken are stranded.
    fn finish(mut self, lookup: Lookup<'_>) -> Progress {
        self.stranded.extend(lookup.entries.into_values().flatten());
        self.stranded.sort_by_key(|entry| (entry.match_id, entry.board, entry.game));
        self
    }

    pub fn get(&self, id: MatchId) -> Option<&MatchState> {
        self.matches.get(*self.index.get(&id)?)
    }

    /// Whether every match drawn so far is over.
    pub fn is_played_out(&self) -> bool {
        self.matches.iter().all(|state| state.status.is_over())
    }

    pub fn of_stage(&self, stage: u32) -> impl Iterator<Item = &MatchState> {
        self.matches.iter().filter(move |state| state.stage == stage)
    }

    fn play(&mut self, draw: &Draw, drawn: Match, lookup: &mut Lookup<'_>) -> MatchState {
        let (settings, stage) = (&lookup.facts.settings, lookup.facts.stage(draw.stage));
        let mut state =
            MatchState::new(draw, drawn, self.seats(&drawn), settings.length_of(stage, &drawn));
        let Some(pair) = state.pair() else {
            let alone = state.seats.iter().find_map(|seat| seat.entrant());
            if state.seats.iter().any(|seat| matches!(seat, Seat::Waiting(_))) {
                state.status = MatchStatus::Waiting;
            } else if alone.is_some() {
                state.status = MatchStatus::Bye;
                state.winner =
                    alone.filter(|_| stage.format.is_knockout() || drawn.bye == Some(Bye::Pairing));
            }
            return state;
        };

        let mut entered = lookup.entries.remove(&drawn.id).unwrap_or_default();
        entered.sort_by_key(|entry| (entry.board, entry.game));
        self.stranded.extend(
            entered.extract_if(.., |entry| !entry.is_between(pair) || !lookup.is_lined_up(entry)),
        );
        // Of two who have both withdrawn, the later to go takes the match.
        let withdrew =
            pair.map(|entrant| lookup.withdrew.get(&entrant).copied().unwrap_or(usize::MAX));
        let stayer = (withdrew[0] != withdrew[1])
            .then(|| if withdrew[0] > withdrew[1] { Side::South } else { Side::North });
        let mut terms = team::Terms {
            rules: settings.rules,
            boards: settings.boards,
            is_knockout: stage.format.is_knockout(),
            lined_up: [None; 2],
            stayer: None,
            is_closed: lookup.facts.closed,
        };
        if draw.edition >= 1 && settings.has_teams() {
            terms.lined_up = pair.map(|team| {
                lookup.line_ups.get(&(drawn.id, team)).map(|members| members.len() as u32)
            });
            terms.stayer = stayer.map(|side| pair[side]);
        }
        team::play(&mut state, pair, &entered, &terms);
        self.stranded.extend(entered.iter().filter(|entry| !state.entries.contains(entry)));
        if let Some(side) = stayer.filter(|_| state.status != MatchStatus::Done) {
            state.award(side, settings.boards);
        }
        state
    }

    fn seats(&self, drawn: &Match) -> [Seat; 2] {
        let seats = drawn.sources.map(|source| self.seat(source));
        let (Bracket::Final, 2, Source::Loser(first)) =
            (drawn.bracket, drawn.round, drawn.sources[0])
        else {
            return seats;
        };
        // The second grand final is played only if the unbeaten side lost the first.
        let unbeaten = self.get(first).and_then(|first| first.seats[0].entrant());
        match seats[0] {
            Seat::Waiting(_) => seats,
            Seat::Entrant(loser) if Some(loser) == unbeaten => seats,
            Seat::Entrant(_) | Seat::Bye | Seat::Nobody => [Seat::Nobody; 2],
        }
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
            // A bye has no match number, so the place names the match that feeds the bye.
            (None, [Seat::Bye, other] | [other, Seat::Bye]) => [other, Seat::Bye][role],
            (None, _) => Seat::Waiting(source),
        }
    }
}

impl<'a> Lookup<'a> {
    /// With no entries yet.
    fn new(facts: &'a Facts) -> Lookup<'a> {
        let line_ups = facts.line_ups.iter();
        let line_ups =
            line_ups.map(|line_up| ((line_up.match_id, line_up.entrant), &*line_up.members));
        let withdrew = facts.withdrawals.iter().map(|withdrawal| withdrawal.entrant).zip(0..);
        Lookup {
            facts,
            entries: HashMap::new(),
            withdrew: withdrew.collect(),
            line_ups: line_ups.collect(),
        }
    }

    fn add_entries(&mut self, entries: impl Iterator<Item = &'a Entry>) {
        for entry in entries {
            self.entries.entry(entry.match_id).or_default().push(*entry);
        }
    }

    /// Whether the team members whom an entry names are still lined up on its board.
    fn is_lined_up(&self, entry: &Entry) -> bool {
        entry.seats.iter().zip(entry.members).all(|(&entrant, member)| {
            let line_up = self.line_ups.get(&(entry.match_id, entrant));
            member.is_none()
                || line_up
                    .is_none_or(|members| members.get(entry.board as usize - 1) == member.as_ref())
        })
    }
}
