//! Deciding which player an entrant or a member is.

use std::collections::{HashMap, HashSet};

use crate::app::change::Change;
use crate::app::{Appearance, DivisionView, EntrantInput, PrivateDetails, Result};
use crate::people::{Difference, Identity, Name, Naming, Sameness, compare};
use crate::store::appearances::{self, NewAppearance};
use crate::store::players;
use crate::tournament::{EntrantId, MemberId, PlayerId};

/// With more namesakes than this, none is a safe guess.
const MOST_CANDIDATES: usize = 200;

pub(in crate::app) struct Unlinked<'a> {
    pub entrant: EntrantId,
    pub member: Option<MemberId>,
    pub name: &'a str,
    pub is_team: bool,
    /// Set if it is known already.
    pub player: Option<PlayerId>,
    delegation: Option<&'a str>,
    private_details: &'a PrivateDetails,
    naming: &'a Naming,
}

impl<'a> Unlinked<'a> {
    /// The entrant, then any members.
    pub fn all(
        entrant: EntrantId,
        members: &[MemberId],
        entrant_input: &'a EntrantInput,
        is_team: bool,
    ) -> Vec<Unlinked<'a>> {
        let name = &*entrant_input.details.name;
        let delegation = entrant_input.details.delegation.as_deref();
        let EntrantInput { private_details, naming, .. } = entrant_input;
        let itself = Unlinked {
            entrant,
            member: None,
            name,
            is_team,
            player: None,
            delegation,
            private_details,
            naming,
        };
        let members = members.iter().zip(&entrant_input.roster).map(|(&id, person)| Unlinked {
            entrant,
            member: Some(id),
            name: &person.name,
            is_team: false,
            player: None,
            delegation: delegation.or(Some(name)),
            private_details: &person.private_details,
            naming: &person.naming,
        });
        [itself].into_iter().chain(members).collect()
    }

    /// The player who is the same as this. Of several, it is the one with the most in common, if there is one.
    fn choose(
        &self,
        view: &DivisionView,
        candidates: &[(Identity, &Appearance)],
        taken: &HashSet<PlayerId>,
    ) -> Option<PlayerId> {
        let own = Identity::new(self.name, self.delegation, self.private_details);
        let compared: Vec<_> = candidates
            .iter()
            .map(|(theirs, known)| (compare(&own, theirs, false), known))
            .collect();
        let others = compared
            .iter()
            .filter(|(found, _)| *found == Sameness::Different(Difference::BirthDates));
        let others: HashSet<_> = others.map(|(_, known)| known.player).collect();
        let same = compared.iter().filter(|(found, known)| {
            *found == Sameness::Same
                && !others.contains(&known.player)
                && !taken.contains(&known.player)
        });
        let scored = same.map(|(_, known)| {
            let score = (
                known.private_details.born_on.and(self.private_details.born_on).is_some(),
                known.delegation.as_deref() == self.delegation,
                known.name == self.name,
                known.event == view.event.id,
            );
            (score, known.player)
        });
        let scored: Vec<_> = scored.collect();
        let &(best, player) = scored.iter().max()?;
        scored.iter().all(|&(score, other)| score < best || other == player).then_some(player)
    }
}

/// Stores each one's appearance. Two entrants of one division are never linked to one player.
pub async fn link_players(
    change: &mut Change,
    view: &DivisionView,
    mut people: Vec<Unlinked<'_>>,
) -> Result<()> {
    let keys: Vec<_> = people.iter().map(|one| Name::new(one.name).key()).collect();
    let known = appearances::of_namesakes(&mut change.db, &keys).await?;
    let (mut by_key, mut taken) = (HashMap::<_, Vec<_>>::new(), HashSet::new());
    for known in known.iter().filter(|known| known.plays) {
        by_key.entry(known.key.as_deref()).or_default().push((known.identity(), known));
        taken.extend((known.division == view.id).then_some(known.player));
    }
    for (one, key) in people.iter_mut().zip(&keys) {
        let candidates =
            by_key.get(&Some(key)).filter(|all| !one.is_team && all.len() <= MOST_CANDIDATES);
        one.player = one.player.or_else(|| one.choose(view, candidates?, &taken));
        taken.extend(one.player);
    }
    let strangers = people.iter().filter(|one| one.player.is_none()).count();
    let mut fresh = players::add(&mut change.db, strangers).await?.into_iter();
    let rows = people.iter().zip(keys).filter_map(|(one, key)| {
        let Unlinked { entrant, member, is_team, private_details, naming, .. } = *one;
        let player = one.player.or_else(|| fresh.next())?;
        Some(NewAppearance { entrant, member, player, key, private_details, naming, is_team })
    });
    Ok(appearances::save_all(&mut change.db, &rows.collect::<Vec<_>>()).await?)
}
