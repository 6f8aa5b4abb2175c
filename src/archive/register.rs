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
    pub(super) divisions: BTreeMap<DivisionId, DivisionNames>,
    /// Everyone who has acted or been appointed.
    pub(super) officials: BTreeSet<UserId>,
    pub(super) reasons: Vec<(DivisionId, Sealed)>,
}

#[derive(Default)]
pub(super) struct DivisionNames {
    pub name: Option<Sealed>,
    pub entrants: BTreeMap<EntrantId, Listed>,
    youth: bool,
    has_teams: bool,
    short_names: BTreeMap<(EntrantId, Option<MemberId>), Sealed>,
    /// Those given to entrants while they were teams. A team with none goes by its own name.
    team_names: BTreeMap<EntrantId, Sealed>,
}

#[derive(Default)]
pub(super) struct Listed {
    pub delegation: Option<Sealed>,
    /// Their own, and those of all who are or have been in the team, since entries may name them.
    names: BTreeMap<Option<MemberId>, Sealed>,
}

impl DivisionNames {
    /// An entrant's own name, then their members'. In a youth division a person has only a short one.
    pub fn public_names(
        &self,
        id: EntrantId,
    ) -> impl Iterator<Item = (Option<MemberId>, Option<&Sealed>)> {
        let names = self.entrants.get(&id).into_iter().flat_map(|listed| &listed.names);
        names.map(move |(&member, name)| match (self.youth, member.is_none() && self.has_teams) {
            (true, false) => (member, self.short_names.get(&(id, member))),
            (true, true) => (member, self.team_names.get(&id).or(Some(name))),
            (false, _) => (member, Some(name)),
        })
    }

    fn public_texts(&self) -> impl Iterator<Item = &Sealed> {
        let of_entrants = self.entrants.iter().flat_map(|(&id, listed)| {
            self.public_names(id).filter_map(|(_, name)| name).chain(&listed.delegation)
        });
        self.name.iter().chain(of_entrants)
    }
}

impl Register {
    pub fn of(rows: &[Row]) -> Register {
        let mut register = Register::default();
        rows.iter().for_each(|row| register.add(row));
        register
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.officials.insert(row.actor);
        self.note(&row.fact);
    }

    /// Names and reasons. A protest's statement and a record as it was typed are not among them.
    pub fn public_texts(&self) -> impl Iterator<Item = &Sealed> {
        let divisions = self.divisions.values().flat_map(DivisionNames::public_texts);
        let reasons = self.reasons.iter().map(|(_, reason)| reason);
        self.name.iter().chain(&self.venue).chain(divisions).chain(reasons)
    }

    /// Each entrant's delegation, as the log last gave it.
    pub fn delegations(&self) -> impl Iterator<Item = (EntrantId, Option<&Sealed>)> {
        let entrants = self.divisions.values().flat_map(|names| &names.entrants);
        entrants.map(|(&id, listed)| (id, listed.delegation.as_ref()))
    }

    fn note(&mut self, fact: &Fact) {
        match fact {
            Fact::Event { name, venue, starts_on, ends_on, time_zone } => {
                (self.name, self.venue) = (Some(name.clone()), venue.clone());
                (self.dates, self.time_zone) = ([*starts_on, *ends_on], Some(*time_zone));
            }
            Fact::Official { user, .. } => drop(self.officials.insert(*user)),
            Fact::Division { division, name, settings } => {
                let names = self.names_of(*division);
                names.name = Some(name.clone());
                names.youth = settings.youth;
                names.has_teams = settings.has_teams();
            }
            Fact::DivisionRemoved { division } => {
                self.divisions.remove(division);
                self.reasons.retain(|(of, _)| of != division);
            }
            Fact::Entrant { division, entrant, delegation, .. } => {
                self.names_of(*division).entrants.entry(*entrant).or_default().delegation =
                    delegation.clone();
                self.rename(*division, fact);
            }
            Fact::EntrantRemoved { division, entrant } => {
                drop(self.names_of(*division).entrants.remove(entrant))
            }
            Fact::Roster { division, .. } | Fact::Anonymised { division, .. } => {
                self.rename(*division, fact)
            }
            Fact::ShortNames { division, names } => {
                let known = self.names_of(*division);
                for new in names.iter().cloned() {
                    match new.member.is_none() && known.has_teams {
                        true => known.team_names.insert(new.entrant, new.name),
                        false => known.short_names.insert((new.entrant, new.member), new.name),
                    };
                }
            }
            Fact::Entry { division, reason: Some(reason), .. } => {
                self.reasons.push((*division, reason.clone()))
            }
            Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Exception { .. }
            | Fact::Qualified { .. }
            | Fact::Seeds { .. }
            | Fact::Draw { .. }
            | Fact::DrawTakenBack { .. }
            | Fact::Amendment { .. }
            | Fact::Settlement { .. }
            | Fact::Withdrawal { .. }
            | Fact::Reinstated { .. }
            | Fact::LineUp { .. }
            | Fact::Entry { .. }
            | Fact::Protest { .. }
            | Fact::Suspension { .. }
            | Fact::ProtestWithdrawn { .. }
            | Fact::Penalty { .. }
            | Fact::PenaltiesLifted { .. }
            | Fact::Foul { .. }
            | Fact::FoulStruck { .. }
            | Fact::BookedBye { .. }
            | Fact::AwardGranted { .. }
            | Fact::Closed { .. } => {}
        }
    }

    fn rename(&mut self, division: DivisionId, fact: &Fact) {
        let Some(names) = self.divisions.get_mut(&division) else { return };
        for new in fact.names() {
            if let Some(listed) = names.entrants.get_mut(&new.entrant) {
                listed.names.insert(new.member, new.name);
            }
        }
    }

    fn names_of(&mut self, division: DivisionId) -> &mut DivisionNames {
        self.divisions.entry(division).or_default()
    }
}
