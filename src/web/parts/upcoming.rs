//! What comes next for each entrant, and who is at which table.

use std::collections::HashMap;

use super::card::awaited;
use crate::app::{DivisionView, EntrantDetails, Pace, awards, events};
use crate::text::time::moment;
use crate::text::tournament::round_name;
use crate::text::{Message, t};
use crate::tournament::draw::Next;
use crate::tournament::progress::{MatchState, Seat};
use crate::tournament::schedule::RoundKey;
use crate::tournament::standings::Standing;
use crate::tournament::{Bracket, EntrantId, MatchId};

pub struct Upcoming {
    pub match_id: Option<MatchId>,
    pub table: Option<u32>,
    /// Whether they have yet to sit down there.
    pub is_called: bool,
    /// The round and the opponent, or how things stand.
    pub words: Message,
    pub time: Option<Message>,
}

/// One division, made ready to be asked about many of its entrants.
pub struct NextMatches<'a> {
    view: &'a DivisionView,
    next: HashMap<EntrantId, &'a MatchState>,
    standings: HashMap<EntrantId, &'a Standing>,
    pace: Option<&'a Pace>,
}

pub struct AtTable<'a> {
    pub table: u32,
    pub match_id: MatchId,
    pub division: &'a DivisionView,
    pub round: Message,
    pub entrants: [&'a EntrantDetails; 2],
    /// Whether the two have yet to sit down.
    pub is_called: bool,
    pub is_recorded: bool,
}

impl<'a> NextMatches<'a> {
    pub fn new(view: &'a DivisionView) -> NextMatches<'a> {
        NextMatches::among(view, |_| true)
    }

    /// To be asked only about these.
    pub fn among(view: &'a DivisionView, is_wanted: impl Fn(EntrantId) -> bool) -> NextMatches<'a> {
        let mut open: Vec<_> = view
            .progress
            .matches
            .iter()
            .filter(|state| state.drawn.number.is_some() && !state.status.is_over())
            .filter(|state| state.seats.iter().filter_map(|seat| seat.entrant()).any(&is_wanted))
            .collect();
        // The map keeps an entrant's last match, so the one at a table, or else the earliest, is put last.
        open.sort_by_cached_key(|state| {
            (view.tables.call_of(state.drawn.id).is_some(), std::cmp::Reverse(state.drawn.number))
        });
        let seated = open.into_iter().flat_map(|state| {
            state.seats.into_iter().filter_map(move |seat| Some((seat.entrant()?, state)))
        });
        let standings = view.derived.standings().iter().filter(|row| is_wanted(row.entrant));
        let standings = standings.map(|row| (row.entrant, row)).collect();
        NextMatches { view, next: seated.collect(), standings, pace: None }
    }

    /// With the times that the day's real pace gives, in place of those that are set.
    pub fn at_pace(self, pace: Option<&'a Pace>) -> NextMatches<'a> {
        NextMatches { pace, ..self }
    }

    pub fn of(&self, id: EntrantId) -> Upcoming {
        let view = self.view;
        let zone = view.event.details.time_zone;
        let starting = |key, id: Option<MatchId>| match self.pace {
            Some(pace) => {
                let rounds = pace.rounds(view.id)?;
                let start = match id {
                    Some(id) => *pace.forecast.starts.get(&id)?,
                    None => rounds.get(&key)?.start,
                };
                Some(pace.about(start))
            }
            None => Some(moment(view.tables.times.get(&key)?.starts_at?, zone)),
        };
        let withdrawal = view.facts.withdrawal(id);
        if let Some(state) = self.next.get(&id).filter(|_| withdrawal.is_none()) {
            let call = view.tables.call_of(state.drawn.id);
            let opponent = match state.seats[usize::from(state.seats[0].entrant() == Some(id))] {
                Seat::Entrant(other) => t("name").with("name", view.entrants.get(other).label()),
                Seat::Waiting(source) => awaited(view, source),
                Seat::Bye | Seat::Nobody => t("seat-nobody"),
            };
            let is_held = state.pair().is_some() && state.due().is_none();
            let words = if is_held { t("upcoming-held") } else { t("upcoming-match") };
            let words = words.nest("round", round_name(&state.drawn)).nest("opponent", opponent);
            return Upcoming {
                match_id: Some(state.drawn.id),
                table: call.map(|call| call.table),
                is_called: call.is_some_and(|call| call.started_at.is_none()),
                words,
                time: starting(state.round_key(), Some(state.drawn.id)),
            };
        }
        let mut time = None;
        let words = match (withdrawal, self.standings.get(&id).copied()) {
            (Some(withdrawal), _) if withdrawal.disqualified => t("disqualified"),
            (Some(_), _) => t("withdrawn"),
            (_, Some(&Standing { settled: true, rank: Some(place), .. }))
                if events::is_in_knockout(view) || view.is_finished() =>
            {
                if place == 1 && awards::champion(view) == Some(id) {
                    t("champion")
                } else {
                    t("upcoming-placed").with("place", place)
                }
            }
            _ if view.is_drawn() && view.next_draw().is_none() => t("upcoming-played"),
            _ => {
                let first = Next { stage: view.facts.current_stage(), round: 1 };
                let Next { stage, round } = view.next_draw().unwrap_or(first);
                time = starting(RoundKey { stage, bracket: Bracket::Main, round }, None);
                t("upcoming-draw")
            }
        };
        Upcoming { match_id: None, table: None, is_called: false, words, time }
    }
}

/// By table.
pub fn at_tables(divisions: &[DivisionView]) -> Vec<AtTable<'_>> {
    let calls = divisions
        .iter()
        .flat_map(|division| division.tables.calls.iter().map(move |call| (division, call)));
    let all = calls.filter_map(|(division, call)| {
        Some(AtTable {
            table: call.table,
            match_id: call.match_id,
            division,
            round: round_name(&division.progress.get(call.match_id)?.drawn),
            entrants: call.pair.map(|id| division.entrants.get(id)),
            is_called: call.started_at.is_none(),
            is_recorded: division.tables.is_recorded(call.match_id),
        })
    });
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|one| one.table);
    all
}
