//! What an event's log says of its names, and which of its sealed texts are public.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use chrono_tz::Tz;

use super::{Fact, Row, Sealed};
use crate::tournament::{DivisionId, EntrantId, MemberId, UserId};

/// The latest of each name. Earlier spellings, and those who were removed, are not published.
#[derive(Default)]
pub struct Register {
    pub(super) name: Option<Sealed>,
    pub(super) venue: Option<Sealed>,
    pub(super) dates: [Option<NaiveDate>; 2],
    pub(super) time_zone: Option<Tz>,
    pub(super) divisions: BTreeMap<DivisionId, Roll>,
    /// Everyone who has acted or been appointed.
    pub(super) officials: BTreeSet<UserId>,
    reasons: Vec<Sealed>,
}

#[derive(Default)]
pub(super) struct Roll {
    pub name: Option<Sealed>,
    pub entrants: BTreeMap<EntrantId, Listed>,
}

#[derive(Default)]
pub(super) struct Listed {
    pub name: Option<Sealed>,
    pub delegation: Option<Sealed>,
    /// Everyone who is or has been in the team, since entries may name them.
    pub members: BTreeMap<MemberId, Sealed>,
}

impl Register {
    pub fn of(rows: &[Row]) -> Register {
        let mut register = Register::default();
        for row in rows {
            register.officials.insert(row.actor);
            register.note(&row.fact);
        }
        register
    }

    /// Names and reasons. A protest's statement and a record as it was typed are not among them.
    pub fn public_texts(&self) -> impl Iterator<Item = &Sealed> {
        let entrants = self.divisions.values().flat_map(|roll| roll.entrants.values());
        let names = entrants
            .flat_map(|one| one.name.iter().chain(&one.delegation).chain(one.members.values()));
        let divisions = self.divisions.values().flat_map(|roll| &roll.name);
        self.name.iter().chain(&self.venue).chain(divisions).chain(names).chain(&self.reasons)
    }

    fn note(&mut self, fact: &Fact) {
        match fact {
            Fact::Event { name, venue, starts_on, ends_on, time_zone } => {
                (self.name, self.venue) = (Some(name.clone()), venue.clone());
                (self.dates, self.time_zone) = ([*starts_on, *ends_on], Some(*time_zone));
            }
            Fact::Official { user, .. } => drop(self.officials.insert(*user)),
            Fact::Division { division, name, .. } => self.roll(*division).name = Some(name.clone()),
            Fact::DivisionRemoved { division } => drop(self.divisions.remove(division)),
            Fact::Entrant { division, entrant, name, delegation, .. } => {
                let listed = self.roll(*division).entrants.entry(*entrant).or_default();
                (listed.name, listed.delegation) = (Some(name.clone()), delegation.clone());
            }
            Fact::EntrantRemoved { division, entrant } => {
                drop(self.roll(*division).entrants.remove(entrant))
            }
            Fact::Roster { division, entrant, members } => {
                self.roll(*division)
                    .entrants
                    .entry(*entrant)
                    .or_default()
                    .members
                    .extend(members.clone());
            }
            Fact::Entry { reason, .. } => self.reasons.extend(reason.clone()),
            _ => {}
        }
    }

    fn roll(&mut self, division: DivisionId) -> &mut Roll {
        self.divisions.entry(division).or_default()
    }
}
