//! What a season needs of an event: who took which place in each division.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Archive, Fact, Fingerprint, Register, Sealed, read_chain, rebuild};
use crate::tournament::awards::awards;
use crate::tournament::progress::Progress;
use crate::tournament::{DivisionId, EntrantId, EventId, MemberId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventPlaces {
    /// As its own database has it, like the other ids.
    pub id: EventId,
    pub name: String,
    pub starts_on: Option<NaiveDate>,
    /// Of its log's last row.
    pub fingerprint: Fingerprint,
    /// The games that stand, and those of them that a record proves.
    pub games: usize,
    pub proved: usize,
    pub divisions: Vec<DivisionPlaces>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DivisionPlaces {
    pub id: DivisionId,
    pub name: String,
    pub youth: bool,
    pub has_teams: bool,
    pub entrants: usize,
    /// Its awards, best first. There are none until it is finished.
    pub placed: Vec<Placed>,
}

/// With their public names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub entrant: EntrantId,
    pub name: String,
    pub delegation: Option<String>,
    pub members: Vec<String>,
    pub place: u32,
    pub provisional: bool,
}

impl DivisionPlaces {
    /// One that nobody entered is not waited for.
    pub fn is_unfinished(&self) -> bool {
        self.entrants > 1 && self.placed.is_empty()
    }
}

impl EventPlaces {
    /// From the log of an archive that has passed its audit.
    pub fn of(archive: &Archive) -> Option<EventPlaces> {
        let rows = read_chain(&archive.log).ok()?;
        let (id, register) = (rows.first()?.event, Register::of(&rows));
        let texts: HashMap<_, _> = archive.texts.iter().map(|text| (text.id, &text.text)).collect();
        let open = |sealed: Option<&Sealed>| texts.get(&sealed?.text).map(|&text| text.clone());
        let mut rosters = HashMap::<EntrantId, Vec<MemberId>>::new();
        for row in &rows {
            if let Fact::Roster { entrant, members, .. } = &row.fact {
                rosters.insert(*entrant, members.iter().map(|(id, _)| *id).collect());
            }
        }
        let all = rebuild(rows);
        let divisions = all.iter().filter_map(|(&id, facts)| {
            let names = register.divisions.get(&id)?;
            let placed = awards(facts, &Progress::of(facts)).into_iter().map(|award| {
                let known: HashMap<_, _> = names.public_names(award.entrant).collect();
                let name = |member| open(*known.get(&member)?);
                let listed = names.entrants.get(&award.entrant);
                let members = rosters.get(&award.entrant).into_iter().flatten();
                Placed {
                    entrant: award.entrant,
                    name: name(None).unwrap_or_default(),
                    delegation: listed.and_then(|listed| open(listed.delegation.as_ref())),
                    members: members.filter_map(|&id| name(Some(id))).collect(),
                    place: award.place,
                    provisional: award.provisional,
                }
            });
            Some(DivisionPlaces {
                id,
                name: open(names.name.as_ref()).unwrap_or_default(),
                youth: facts.settings.youth,
                has_teams: facts.settings.has_teams(),
                entrants: names.entrants.len(),
                placed: placed.collect(),
            })
        });
        let entries = || all.values().flat_map(|facts| &facts.entries);
        Some(EventPlaces {
            id,
            name: open(register.name.as_ref()).unwrap_or_default(),
            starts_on: register.dates[0],
            fingerprint: Fingerprint::of(archive.log.len() as i64, archive.log.last()?),
            games: entries().count(),
            proved: entries().filter(|entry| entry.report.is_proven()).count(),
            divisions: divisions.collect(),
        })
    }
}

/// An event is known by the hash of its log's first row.
pub fn origin(first_row: &str) -> String {
    Fingerprint::of(1, first_row).hash
}

/// How a log stands to one that is known of the same event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    Longer,
    /// It ends before this row.
    Older(usize),
    /// This is the first row in which they differ.
    Branched(usize),
}

pub fn relation(known: &[String], new: &[String]) -> Relation {
    match known.iter().zip(new).position(|(known, new)| known != new) {
        Some(at) => Relation::Branched(at + 1),
        None if new.len() < known.len() => Relation::Older(new.len() + 1),
        None if new.len() > known.len() => Relation::Longer,
        None => Relation::Same,
    }
}
