//! An event's results as an archive states them, for people and programs to read.
//!
//! The export makes them from the tables, and the audit makes them again from the log.

use std::collections::HashMap;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::register::{DivisionNames, Listed};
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
        let texts = texts.iter().map(|text| (text.id, &*text.text)).collect();
        Results { register, texts, moves }
    }

    pub fn event(&self, id: EventId) -> Value {
        let Register { name, venue, dates: [starts_on, ends_on], time_zone, .. } = self.register;
        json!({
            "id": id, "name": self.open(name.as_ref()), "venue": self.open(venue.as_ref()),
            "starts_on": starts_on, "ends_on": ends_on, "time_zone": time_zone,
        })
    }

    pub fn divisions(&'a self, all: &'a Divisions) -> impl Serialize + use<'a> {
        Each(move || all.iter().map(move |(&id, facts)| Division { results: self, id, facts }))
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
        let mut game = json!({
            "id": id, "board": board, "number": game, "south": south, "north": north, "members": members,
            "status": status, "ending": report.ending, "outcome": report.outcome, "score": report.score,
            "verdict": report.verdict, "ruling": ruling, "record": self.moves.get(id),
        });
        if let Some(fouled) = report.fouled {
            game["fouled"] = json!(fouled);
        }
        game
    }

    /// `None` also if the text has been erased.
    fn open(&self, sealed: Option<&Sealed>) -> Option<&'a str> {
        self.texts.get(&sealed?.text).copied()
    }
}

/// A list whose items are made as they are written, so that a large division is never in memory as JSON.
struct Each<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

struct Division<'a> {
    results: &'a Results<'a>,
    id: DivisionId,
    facts: &'a Facts,
}

#[derive(serde::Serialize)]
struct Stage<T> {
    number: u32,
    standings: T,
}

impl Serialize for Division<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let &Division { results, id, facts } = self;
        let unknown = DivisionNames::default();
        let names = results.register.divisions.get(&id).unwrap_or(&unknown);
        let progress = &Progress::of(facts);
        let entrant = |(&id, listed): (_, &Listed)| {
            let mut names = names.public_names(id);
            let name = names.next().and_then(|(_, name)| name);
            let members = names.map(|(id, name)| json!({"id": id, "name": results.open(name)}));
            json!({
                "id": id, "name": results.open(name), "delegation": results.open(listed.delegation.as_ref()),
                "members": Value::from_iter(members), "withdrawn": facts.withdrawal(id).is_some(),
            })
        };
        let stage = |number| Stage {
            number,
            standings: Each(move || table(standings::of_stage(facts, progress, number))),
        };
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("id", &id)?;
        map.serialize_entry("name", &results.open(names.name.as_ref()))?;
        map.serialize_entry("settings", &facts.settings)?;
        map.serialize_entry("entrants", &Each(|| names.entrants.iter().map(entrant)))?;
        let matches = Each(|| progress.matches.iter().map(|state| results.one_match(state)));
        map.serialize_entry("matches", &matches)?;
        map.serialize_entry("stages", &Each(|| (1..=facts.current_stage()).map(stage)))?;
        map.serialize_entry("standings", &Each(|| table(standings::overall(facts, progress))))?;
        map.end()
    }
}

fn table(rows: Vec<Standing>) -> impl Iterator<Item = Value> {
    rows.into_iter().map(|row| {
        let tiebreaks = row.workings.iter().map(|working| {
            (json!(working.tiebreak).as_str().unwrap_or_default().to_owned(), working.value())
        });
        json!({
            "entrant": row.entrant, "rank": row.rank, "settled": row.settled, "group": row.group,
            "points": row.points(), "tiebreaks": Value::from_iter(tiebreaks),
        })
    })
}
