//! Who is playing now, and so cannot be called to another table.

use std::collections::HashMap;

use crate::app::tables::namesakes::Namesakes;
use crate::app::{DivisionView, Entrant, Member};
use crate::people::{DuplicateIndex, Identity};
use crate::tournament::{EntrantId, MatchId, PlayerId};

/// An entrant, or one who is lined up for them.
#[derive(Clone, Copy)]
struct Playing<'v> {
    entrant: &'v Entrant,
    member: Option<&'v Member>,
    player: PlayerId,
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
        for one in people_in(division, id, pair) {
            let matches = self.players.entry(one.player).or_default();
            if !matches.contains(&id) {
                matches.push(id);
                if let Some(identity) = self.identity(division, one) {
                    self.people.insert(identity, (one.player, id));
                }
            }
        }
    }

    /// The first of a match's people who is in another, and that other.
    pub(in crate::app) fn clash(
        &self,
        division: &DivisionView,
        id: MatchId,
        pair: [EntrantId; 2],
    ) -> Option<(String, MatchId)> {
        people_in(division, id, pair).find_map(|one @ Playing { player, .. }| {
            let as_namesake = || {
                let alike = self.people.find(&self.identity(division, one)?);
                let is_apart = |other: PlayerId| {
                    self.namesakes.told_apart.contains(&[player.min(other), player.max(other)])
                };
                let mut alike = alike.into_iter().map(|(_, &found)| found);
                alike.find(|&(other, at)| at != id && !is_apart(other)).map(|(_, at)| at)
            };
            let own = self.players.get(&player).into_iter().flatten().copied().find(|&at| at != id);
            let at = own.or_else(as_namesake)?;
            Some((one.member.map_or(&one.entrant.details.name, |member| &member.name).clone(), at))
        })
    }

    /// `None` for a team itself.
    fn identity(&self, division: &DivisionView, one: Playing) -> Option<Identity> {
        let is_person = one.member.is_some() || !division.facts.settings.has_teams();
        let born_on = self.namesakes.births.get(&one.player).copied();
        is_person.then(|| division.entrants.identity(one.entrant, one.member).born(born_on))
    }
}

fn people_in(
    division: &DivisionView,
    id: MatchId,
    pair: [EntrantId; 2],
) -> impl Iterator<Item = Playing<'_>> {
    pair.into_iter().filter_map(|id| division.entrants.listed(id)).flat_map(move |entrant| {
        let line_up = division.line_up(id, entrant.id);
        let members = division.entrants.members_ever(entrant.id).iter();
        let members = members.filter(move |member| line_up.contains(&member.id));
        let members = members.map(move |member| Playing {
            entrant,
            member: Some(member),
            player: member.player,
        });
        members.chain([Playing { entrant, member: None, player: entrant.player }])
    })
}
