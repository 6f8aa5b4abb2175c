//! Players as the administrator sees them: in full, and with their likely duplicates.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::app::{Actor, App, Appearance, Result};
use crate::store::{appearances, divisions, events, players};
use crate::tournament::{DivisionId, PlayerId, names};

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

impl Profile {
    pub fn latest(&self) -> &Appearance {
        &self.0[self.0.len() - 1]
    }

    pub fn has_page(&self) -> bool {
        self.0.iter().any(|one| one.is_public)
    }

    fn could_be(&self, other: &Profile) -> bool {
        self.0.iter().all(|one| {
            other.0.iter().all(|theirs| {
                one.could_be(theirs)
                    && (one.division != theirs.division || one.could_be_double(theirs))
            })
        })
    }
}

impl App {
    pub async fn profiles(&self, actor: &Actor) -> Result<ProfilesView> {
        actor.require_administrator()?;
        let mut db = self.store.read().await?;
        let (mut profiles, mut places) = (BTreeMap::new(), HashMap::new());
        for one in appearances::all(&mut db).await?.into_iter().filter(|one| one.plays) {
            profiles.entry(one.player).or_insert(Profile(Vec::new())).0.push(one);
        }
        for event in events::all(&mut db).await? {
            let own = &event.details.name;
            let place =
                |(id, name)| (id, if name == *own { name } else { format!("{own}: {name}") });
            places.extend(divisions::of_event(&mut db, event.id).await?.into_iter().map(place));
        }
        let apart = players::told_apart(&mut db).await?;
        let all: Vec<_> = profiles
            .values()
            .flat_map(|profile| &profile.0)
            .filter(|one| one.key.is_some())
            .collect();
        let keys: Vec<_> = all.iter().filter_map(|one| one.key.as_deref()).collect();
        let fits = |one: usize, other: usize| {
            let (one, other) = (all[one], all[other]);
            one.player != other.player
                && (one.key == other.key || one.shares_delegation(other))
                && !apart.contains(&[one.player, other.player])
                && profiles[&one.player].could_be(&profiles[&other.player])
        };
        let duplicates = names::alike(&keys, MOST_PAIRS, fits)
            .into_iter()
            .map(|pair| pair.map(|at| all[at].player))
            .collect();
        Ok(ProfilesView { profiles, duplicates, places })
    }
}

impl ProfilesView {
    /// By name.
    pub fn search(&self, search: &str) -> Vec<&Profile> {
        let sought = names::sought(search);
        let is_found = |one: &Appearance| {
            names::is_found(
                &sought,
                &format!("{} {}", one.name, one.delegation.as_deref().unwrap_or_default()),
            )
        };
        let mut found: Vec<_> =
            self.profiles.values().filter(|profile| profile.0.iter().any(is_found)).collect();
        found.sort_by_key(|profile| &profile.latest().key);
        found
    }

    pub fn place(&self, one: &Appearance) -> &str {
        self.places.get(&one.division).map_or("", String::as_str)
    }
}
