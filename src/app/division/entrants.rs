//! A division's entrants and their members, and what to call them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::app::{Entrant, EntrantDetails, Member, PrivateDetails, Qualification, Result};
use crate::people::{Identity, NameParts, Naming};
use crate::store::{Connection, entrants, fold, qualifications, teams};
use crate::text::game::Names;
use crate::tournament::{DivisionId, EntrantId, MemberId};

#[derive(Debug, Default)]
pub struct Entrants {
    /// In order of id, removed ones included.
    pub(super) all: Vec<Entrant>,
    /// By team, then in board order.
    members: Vec<Member>,
    /// In order of entrant.
    qualifications: Vec<Qualification>,
    /// How many entrants bear each name.
    name_counts: OnceLock<HashMap<String, usize>>,
    /// The same with short names, for a division of players and for one of teams.
    redacted: [OnceLock<Arc<Entrants>>; 2],
    identities: Mutex<HashMap<(EntrantId, Option<MemberId>), Identity>>,
}

impl Entrants {
    pub(super) async fn load(db: &mut Connection, id: DivisionId) -> Result<Entrants> {
        Ok(Entrants {
            all: entrants::of_division(db, id).await?,
            members: teams::members(db, id).await?,
            qualifications: qualifications::of_division(db, id).await?,
            ..Entrants::default()
        })
    }

    /// In order of registration.
    pub fn iter(&self) -> impl Iterator<Item = &Entrant> {
        self.all.iter().filter(|entrant| !entrant.removed)
    }

    pub fn get(&self, id: EntrantId) -> &EntrantDetails {
        static STRANGER: EntrantDetails =
            EntrantDetails { name: String::new(), delegation: None, seed: None };
        self.listed(id).map_or(&STRANGER, |entrant| &entrant.details)
    }

    /// Even one who has been removed.
    pub fn listed(&self, id: EntrantId) -> Option<&Entrant> {
        self.all.get(self.all.binary_search_by_key(&id, |entrant| entrant.id).ok()?)
    }

    pub fn qualification(&self, id: EntrantId) -> Option<&Qualification> {
        let all = &self.qualifications;
        all.get(all.binary_search_by_key(&Some(id), |one| one.entrant).ok()?)
    }

    pub fn is_registered(&self, id: EntrantId) -> bool {
        self.listed(id).is_some_and(|entrant| !entrant.removed)
    }

    /// Everyone who is or has been in a team.
    pub fn members_ever(&self, team: EntrantId) -> &[Member] {
        let start = self.members.partition_point(|member| member.entrant < team);
        &self.members[start..self.members.partition_point(|member| member.entrant <= team)]
    }

    /// Even one who has left the team.
    pub(in crate::app) fn member(&self, team: EntrantId, id: MemberId) -> Option<&Member> {
        self.members_ever(team).iter().find(|member| member.id == id)
    }

    /// A team's members, in board order.
    pub fn roster(&self, team: EntrantId) -> impl Iterator<Item = &Member> {
        self.members_ever(team).iter().filter(|member| !member.removed)
    }

    /// What to call an entrant in a sentence: by name, with the delegation if a namesake needs it.
    pub fn display_name(&self, id: EntrantId) -> String {
        let entrant = self.get(id);
        let name_counts = self.name_counts.get_or_init(|| {
            let mut name_counts = HashMap::new();
            for entrant in self.iter() {
                *name_counts.entry(fold(&entrant.details.name)).or_default() += 1;
            }
            name_counts
        });
        if name_counts.get(&fold(&entrant.name)) > Some(&1) {
            entrant.label()
        } else {
            entrant.name.clone()
        }
    }

    pub fn display_names(&self, ids: &[EntrantId]) -> String {
        ids.iter().map(|&id| self.display_name(id)).collect::<Vec<_>>().join(", ")
    }

    /// What to call whoever plays for an entrant: "Ana (Toril Stars)" in a team.
    pub fn display_player(&self, entrant: EntrantId, member: Option<MemberId>) -> String {
        match member.and_then(|id| self.member(entrant, id)) {
            Some(member) => format!("{} ({})", member.name, self.display_name(entrant)),
            None => self.display_name(entrant),
        }
    }

    pub fn names(&self, seats: [EntrantId; 2], members: [Option<MemberId>; 2]) -> Names {
        let [south, north] = [0, 1].map(|side| self.display_player(seats[side], members[side]));
        Names::new([Some(&south), Some(&north)])
    }

    /// The identity of an entrant or a member, without private details. It is cached, since every result
    /// compares all who are at a table.
    pub(in crate::app) fn identity(&self, entrant: &Entrant, member: Option<&Member>) -> Identity {
        let name = member.map_or(&entrant.details.name, |member| &member.name);
        let delegation = entrant.details.delegation.as_deref();
        let mut known = self.identities.lock();
        let known = known.entry((entrant.id, member.map(|member| member.id)));
        known.or_insert_with(|| Identity::new(name, delegation, &PrivateDetails::default())).clone()
    }

    /// The same, with a short name for each person.
    pub(super) fn redacted(&self, has_teams: bool) -> Arc<Entrants> {
        self.redacted[usize::from(has_teams)]
            .get_or_init(|| Arc::new(self.redact(has_teams)))
            .clone()
    }

    fn redact(&self, has_teams: bool) -> Entrants {
        let initials = |name: &str| {
            Naming { parts: Some(NameParts::InDoubt), public_name: None }.public(name).text
        };
        let (mut entrants, mut members) = (self.all.clone(), self.members.clone());
        for one in &mut entrants {
            one.details.name = match one.short_name.clone() {
                // A removed entrant's stored public name may be out of date.
                _ if one.removed && !one.anonymised => initials(&one.details.name),
                Some(public) => public,
                None if has_teams || one.anonymised => continue,
                None => initials(&one.details.name),
            };
        }
        for one in &mut members {
            one.name = one.short_name.clone().unwrap_or_else(|| initials(&one.name));
        }
        Entrants {
            all: entrants,
            members,
            qualifications: self.qualifications.clone(),
            ..Entrants::default()
        }
    }
}
