//! Players as the administrator sees them: in full, and with their likely duplicates.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::app::{Actor, Appearance, Result};
use crate::people::{Difference, Identity, Sameness, alike_pairs, compare, words};
use crate::store::{appearances, divisions, events, players};
use crate::tournament::{DivisionId, PlayerId};

const MOST_PAIRS: usize = 50;

pub struct ProfilesView {
    pub profiles: BTreeMap<PlayerId, Profile>,
    /// Pairs who may be one person.
    pub duplicates: BTreeSet<[PlayerId; 2]>,
    /// Each division's name, after its event's.
    pub places: HashMap<DivisionId, String>,
}

/// A player's appearances, oldest first. It is never empty.
pub struct Profile(pub Vec<Appearance>);

type Identified<'a> = (&'a Appearance, Identity);

impl Profile {
    pub fn latest(&self) -> &Appearance {
        &self.0[self.0.len() - 1]
    }

    pub fn has_page(&self) -> bool {
        self.0.iter().any(|one| one.is_public)
    }

    /// Whether they were removed from every division that they entered.
    pub fn is_removed(&self) -> bool {
        self.0.iter().all(|one| !one.plays)
    }
}

/// Two of one division are two people, unless one was registered twice.
fn could_be_one(ones: &[Identified], others: &[Identified], have_played: bool) -> bool {
    ones.iter().all(|(one, identity)| {
        others.iter().all(|(other, theirs)| match compare(identity, theirs, have_played) {
            Sameness::Different(Difference::BirthDates | Difference::HavePlayed) => false,
            found @ (Sameness::Same | Sameness::Perhaps | Sameness::Different(_)) => {
                one.division != other.division
                    || one.entrant != other.entrant && found.is_worth_a_look()
            }
        })
    })
}

pub async fn profiles(actor: &Actor) -> Result<ProfilesView> {
    actor.require_administrator()?;
    let mut db = actor.app.store.read().await?;
    let (mut profiles, mut places) = (BTreeMap::new(), HashMap::new());
    let all = appearances::all(&mut db).await?;
    let playing: HashSet<_> = all.iter().filter(|one| one.plays).map(|one| one.player).collect();
    // One who was removed everywhere has a profile too, so that they can be erased.
    for one in
        all.into_iter().filter(|one| one.plays || !one.is_team && !playing.contains(&one.player))
    {
        profiles.entry(one.player).or_insert(Profile(Vec::new())).0.push(one);
    }
    for event in events::all(&mut db).await? {
        let own = &event.details.name;
        let place = |(id, name)| (id, if name == *own { name } else { format!("{own}: {name}") });
        places.extend(divisions::of_event(&mut db, event.id).await?.into_iter().map(place));
    }
    let apart = players::told_apart(&mut db).await?;
    let history = actor.app.caches.history.get(&mut db).await?;
    let played: HashSet<_> = history
        .games()
        .flat_map(|game| [game.players, [game.players[1], game.players[0]]])
        .collect();
    let identified: BTreeMap<_, Vec<Identified>> = profiles
        .iter()
        .map(|(&id, profile)| (id, profile.0.iter().map(|one| (one, one.identity())).collect()))
        .collect();
    let (all, identities): (Vec<&Appearance>, Vec<_>) = identified
        .values()
        .flatten()
        .filter(|(one, _)| one.plays && one.key.is_some())
        .map(|(one, identity)| (*one, identity))
        .unzip();
    let fits = |one: usize, other: usize| {
        let pair = [all[one].player, all[other].player];
        pair[0] != pair[1]
            && compare(identities[one], identities[other], false)
                <= Sameness::Different(Difference::Delegations)
            && !apart.contains(&pair)
            && could_be_one(&identified[&pair[0]], &identified[&pair[1]], played.contains(&pair))
    };
    let duplicates = alike_pairs(&identities, MOST_PAIRS, fits).into_iter();
    let duplicates = duplicates.map(|pair| pair.map(|at| all[at].player)).collect();
    Ok(ProfilesView { profiles, duplicates, places })
}

impl ProfilesView {
    /// By name. Those who were removed are found only by searching.
    pub fn search(&self, search: &str) -> Vec<&Profile> {
        let sought = words::sought(search);
        let is_found = |one: &Appearance| {
            let delegation = one.delegation.as_deref().unwrap_or_default();
            words::is_found(&sought, &format!("{} {delegation}", one.name))
        };
        let mut found: Vec<_> = self.profiles.values().collect();
        found.retain(|profile| {
            profile.0.iter().any(is_found) && !(sought.is_empty() && profile.is_removed())
        });
        found.sort_by_cached_key(|profile| words::plain(&profile.latest().name));
        found
    }

    pub fn place(&self, one: &Appearance) -> &str {
        self.places.get(&one.division).map_or("", String::as_str)
    }
}
