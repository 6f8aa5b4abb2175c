//! An event's results as an archive states them, for people and programs to read.
//!
//! The export makes them from the tables, and the audit makes them again from the log.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::register::DivisionNames;
use super::{Divisions, Register, Sealed, Text};
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::standings::{self, Standing};
use crate::tournament::{DivisionId, Entry, EntryId, EventId, Facts, TextId};

pub(super) struct Results<'a> {
    register: &'a Register,
    texts: HashMap<TextId, &'a str>,
    moves: &'a HashMap<EntryId, String>,
}

impl<'a> Results<'a> {
    pub fn new(
        register: &'a Register,
        texts: &'a [Text],
        moves: &'a HashMap<EntryId, String>,
    ) -> Results<'a> {
        Results {
            register,
            texts: texts.iter().map(|text| (text.id, &*text.text)).collect(),
            moves,
        }
    }

    pub fn event(&self, id: EventId) -> Value {
        let Register { name, venue, dates: [starts_on, ends_on], time_zone, .. } = self.register;
        json!({
            "id": id, "name": self.open(name.as_ref()), "venue": self.open(venue.as_ref()),
            "starts_on": starts_on, "ends_on": ends_on, "time_zone": time_zone,
        })
    }

    pub fn divisions(&self, all: &Divisions) -> Value {
        all.iter().map(|(&id, facts)| self.division(id, facts)).collect()
    }

    fn division(&self, id: DivisionId, facts: &Facts) -> Value {
        let unknown = DivisionNames::default();
        let (roll, progress) =
            (self.register.divisions.get(&id).unwrap_or(&unknown), Progress::of(facts));
        let entrants = roll.entrants.iter().map(|(&id, listed)| {
            let mut names = roll.public_names(id);
            let name = names.next().and_then(|(_, name)| name);
            let members = names.map(|(id, name)| json!({"id": id, "name": self.open(name)}));
            json!({
                "id": id, "name": self.open(name),
                "delegation": self.open(listed.delegation.as_ref()), "members": Value::from_iter(members),
                "withdrawn": facts.withdrawal(id).is_some(),
            })
        });
        let stages = (1..=facts.current_stage()).map(|stage| {
            json!({"number": stage, "standings": table(standings::of_stage(facts, &progress, stage))})
        });
        json!({
            "id": id, "name": self.open(roll.name.as_ref()), "settings": facts.settings,
            "entrants": Value::from_iter(entrants),
            "matches": Value::from_iter(progress.matches.iter().map(|state| self.one_match(state))),
            "stages": Value::from_iter(stages),
            "standings": table(standings::overall(facts, &progress)),
        })
    }

    fn one_match(&self, state: &MatchState) -> Value {
        let (drawn, [south, north]) = (&state.drawn, state.seats.map(|seat| seat.entrant()));
        json!({
            "id": drawn.id, "number": drawn.number, "stage": state.stage, "round": drawn.round,
            "bracket": drawn.bracket, "south": south, "north": north, "status": state.status,
            "winner": state.winner, "protested": state.protested,
            "games": Value::from_iter(state.entries.iter().map(|entry| self.game(entry))),
        })
    }

    fn game(&self, entry: &Entry) -> Value {
        let Entry {
            id, board, game, seats: [south, north], members, status, report, ruling, ..
        } = entry;
        json!({
            "id": id, "board": board, "number": game, "south": south, "north": north, "members": members,
            "status": status, "ending": report.ending, "outcome": report.outcome, "score": report.score,
            "verdict": report.verdict, "ruling": ruling, "record": self.moves.get(id),
        })
    }

    /// `None` also if the text has been erased.
    fn open(&self, sealed: Option<&Sealed>) -> Option<&'a str> {
        self.texts.get(&sealed?.text).copied()
    }
}

fn table(rows: Vec<Standing>) -> Value {
    let rows = rows.into_iter().map(|row| {
        let tiebreaks = row.workings.iter().map(|working| {
            (json!(working.tiebreak).as_str().unwrap_or_default().to_owned(), working.value())
        });
        json!({
            "entrant": row.entrant, "rank": row.rank, "settled": row.settled, "group": row.group,
            "points": row.points(), "tiebreaks": Value::from_iter(tiebreaks),
        })
    });
    rows.collect()
}
