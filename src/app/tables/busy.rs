//! Who is playing now, and so cannot be called to another table.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use crate::app::{DivisionView, PrivateDetails};
use crate::people::{DuplicateIndex, Identity};
use crate::tournament::{EntrantId, MatchId, PlayerId};

/// What is known to tell an event's namesakes apart.
pub(in crate::app) struct Namesakes {
    pub births: HashMap<PlayerId, NaiveDate>,
    /// Each pair has the lower id first.
    pub told_apart: HashSet<[PlayerId; 2]>,
}

/// Someone who may be a namesake of a playing entrant counts as busy: a needless wait does less harm than a forfeit for
/// being at another table.
pub struct Busy<'a> {
    namesakes: &'a Namesakes,
    /// One player can go by two spellings. A team is known only in this way, since a school's boys
    /// and girls can play under one name.
    players: HashMap<PlayerId, Vec<MatchId>>,
    people: DuplicateIndex<(PlayerId, MatchId)>,
}

impl<'a> Busy<'a> {
    pub(in crate::app) fn new(namesakes: &'a Namesakes) -> Busy<'a> {
        Busy { namesakes, players: HashMap::new(), people: DuplicateIndex::default() }
    }

    pub(in crate::app) fn add(
        &mut self,
        division: &DivisionView,
        id: MatchId,
        pair: [EntrantId; 2],
    ) {
        for (_, player, identity) in self.people_in(division, id, pair) {
            self.players.entry(player).or_default().push(id);
            identity.into_iter().for_each(|identity| self.people.insert(identity, (player, id)));
        }
    }

    /// The first of a match's people who is in another, and that other.
    pub(in crate::app) fn clash(
        &self,
        division: &DivisionView,
        id: MatchId,
        pair: [EntrantId; 2],
    ) -> Option<(String, MatchId)> {
        self.people_in(division, id, pair).into_iter().find_map(|(name, player, identity)| {
            let alike = identity
                .iter()
                .flat_map(|identity| self.people.find(identity))
                .map(|(_, &found)| found);
            let alike = alike.filter(|&(other, _)| {
                !self.namesakes.told_apart.contains(&[player.min(other), player.max(other)])
            });
            let own = self.players.get(&player).into_iter().flatten().copied();
            Some((name.to_owned(), own.chain(alike.map(|(_, at)| at)).find(|&at| at != id)?))
        })
    }

    /// Each with their name as it is shown.
    fn people_in<'v>(
        &self,
        division: &'v DivisionView,
        id: MatchId,
        pair: [EntrantId; 2],
    ) -> Vec<(&'v str, PlayerId, Option<Identity>)> {
        let mut all = Vec::new();
        for entrant in pair.into_iter().filter_map(|id| division.listed(id)) {
            let person = |name: &'v str, player| {
                let known = PrivateDetails {
                    born_on: self.namesakes.births.get(&player).copied(),
                    ..PrivateDetails::default()
                };
                (
                    name,
                    player,
                    Some(Identity::new(name, entrant.details.delegation.as_deref(), &known)),
                )
            };
            let line_up = division.line_up(id, entrant.id);
            let members = division
                .members_ever(entrant.id)
                .iter()
                .filter(|member| line_up.contains(&member.id));
            all.extend(members.map(|member| person(&member.name, member.player)));
            all.push(match division.facts.settings.has_teams() {
                true => (&*entrant.details.name, entrant.player, None),
                false => person(&entrant.details.name, entrant.player),
            });
        }
        all
    }
}
