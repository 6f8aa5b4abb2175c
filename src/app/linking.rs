//! Deciding which player an entrant or a member is.

use std::collections::{HashMap, HashSet};

use super::change::Change;
use super::views::{DivisionView, Dossier};
use super::{Appearance, Newcomer, Particulars, Result};
use crate::store::appearances::{self, NewAppearance};
use crate::store::{fold, players};
use crate::tournament::{EntrantId, MemberId, PlayerId, names};

/// With more namesakes than this, none is a safe guess.
const MOST_CANDIDATES: usize = 200;

pub(super) struct Unlinked<'a> {
    entrant: EntrantId,
    member: Option<MemberId>,
    name: &'a str,
    delegation: Option<&'a str>,
    particulars: &'a Particulars,
}

impl<'a> Unlinked<'a> {
    /// The entrant, then any members.
    pub fn all(
        entrant: EntrantId,
        members: &[MemberId],
        newcomer: &'a Newcomer,
    ) -> impl Iterator<Item = Unlinked<'a>> {
        let (name, delegation) = (&*newcomer.details.name, newcomer.details.delegation.as_deref());
        let members = members.iter().zip(&newcomer.roster).map(move |(&id, person)| Unlinked {
            entrant,
            member: Some(id),
            name: &person.name,
            delegation: delegation.or(Some(name)),
            particulars: &person.particulars,
        });
        let itself = Unlinked {
            entrant,
            member: None,
            name,
            delegation,
            particulars: &newcomer.particulars,
        };
        [itself].into_iter().chain(members)
    }

    /// The one player of this name with the same birth date, or failing that the same delegation.
    fn choose(
        &self,
        view: &DivisionView,
        candidates: &[&Appearance],
        taken: &HashSet<PlayerId>,
    ) -> Option<PlayerId> {
        let same_birth =
            |known: &Appearance| Some(known.particulars.born_on? == self.particulars.born_on?);
        let others: HashSet<_> = candidates
            .iter()
            .filter(|known| same_birth(known) == Some(false))
            .map(|known| known.player)
            .collect();
        let delegation = self.delegation.map(names::words);
        let scored = candidates
            .iter()
            .filter(|known| !others.contains(&known.player) && !taken.contains(&known.player))
            .filter_map(|known| {
                let (born, sent) = (
                    same_birth(known).is_some(),
                    known.delegation.as_deref().map(names::words) == delegation,
                );
                let score = (
                    born,
                    sent,
                    fold(&known.name) == fold(self.name),
                    known.event == view.event.id,
                );
                (born || sent).then_some((score, known.player))
            });
        let scored: Vec<_> = scored.collect();
        let &(best, player) = scored.iter().max()?;
        scored.iter().all(|&(score, other)| score < best || other == player).then_some(player)
    }
}

impl Change<'_> {
    /// Stores each one's appearance. In an edit, with the division's `dossier`, one whose name is
    /// only respelled stays the player that they were.
    pub async fn link(
        &mut self,
        view: &DivisionView,
        mut people: Vec<Unlinked<'_>>,
        dossier: Option<&Dossier>,
    ) -> Result<()> {
        let before = |one: &Unlinked| dossier?.get(one.entrant, one.member);
        people
            .retain(|one| before(one).is_none_or(|was| was.key.is_some() || was.name != one.name));
        let keys: Vec<_> = people.iter().map(|one| names::key(one.name)).collect();
        let known = appearances::of_namesakes(&mut self.db, &keys).await?;
        let (mut by_key, mut taken) = (HashMap::<_, Vec<_>>::new(), HashSet::new());
        for known in known.iter().filter(|known| known.plays) {
            by_key.entry(known.key.as_deref()).or_default().push(known);
            taken.extend((known.division == view.id).then_some(known.player));
        }
        let chosen = people.iter().zip(&keys).map(|(one, key)| {
            let stays = before(one)
                .filter(|was| was.key.as_ref().is_some_and(|old| names::are_alike(old, key)));
            let is_team = view.facts.settings.has_teams() && one.member.is_none();
            let candidates =
                by_key.get(&Some(key)).filter(|all| !is_team && all.len() <= MOST_CANDIDATES);
            let player =
                stays.map(|was| was.player).or_else(|| one.choose(view, candidates?, &taken));
            taken.extend(player);
            player
        });
        let chosen: Vec<_> = chosen.collect();
        let strangers = chosen.iter().filter(|player| player.is_none()).count();
        let mut fresh = players::add(&mut self.db, strangers).await?.into_iter();
        let rows = people.iter().zip(keys).zip(chosen).filter_map(|((one, key), player)| {
            let player = player.or_else(|| fresh.next())?;
            Some(NewAppearance {
                entrant: one.entrant,
                member: one.member,
                player,
                key,
                particulars: one.particulars,
            })
        });
        Ok(appearances::save_all(&mut self.db, &rows.collect::<Vec<_>>()).await?)
    }
}
