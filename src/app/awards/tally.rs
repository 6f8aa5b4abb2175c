//! An event's delegations, and their medal tally.

use std::collections::{BTreeMap, HashMap};

use crate::app::awards::awards_view::{list, podium};
use crate::app::{DivisionView, Entrant, EventView};
use crate::people::delegation;
use crate::people::words::plain;
use crate::tournament::EntrantId;
use crate::tournament::medals::{self, MedalCount};

pub struct Delegation<'a> {
    /// That of its first entrant.
    pub id: EntrantId,
    pub name: &'a str,
    pub entrants: Vec<(&'a DivisionView, &'a Entrant)>,
}

/// A team without a delegation is its own.
pub fn delegation_of(view: &DivisionView, id: EntrantId) -> Option<&str> {
    let entrant = view.entrants.get(id);
    entrant.delegation.as_deref().or(view.facts.settings.has_teams().then_some(&entrant.name))
}

impl EventView {
    /// By name.
    pub fn delegations(&self) -> Vec<Delegation<'_>> {
        let (mut all, mut keys) = (BTreeMap::new(), HashMap::new());
        for (division, entrant) in self.entrants() {
            let Some(name) = delegation_of(division, entrant.id) else { continue };
            let first = Delegation { id: entrant.id, name, entrants: Vec::new() };
            let key = keys.entry(name).or_insert_with(|| delegation::key(name));
            let delegation = all.entry(key.clone()).or_insert(first);
            delegation.id = delegation.id.min(entrant.id);
            delegation.entrants.push((division, entrant));
        }
        let mut all: Vec<_> = all.into_values().collect();
        all.sort_by_cached_key(|delegation| plain(delegation.name));
        all
    }

    /// The names of the medallists whom the tally leaves out, since they have no delegation.
    pub fn untallied(&self) -> Vec<String> {
        let mut names = Vec::new();
        for view in &self.divisions {
            for award in podium(view) {
                if delegation_of(view, award.entrant).is_none() {
                    names.push(view.entrants.display_name(award.entrant));
                }
            }
        }
        names
    }

    /// Every delegation, with its rank.
    pub fn tally(&self) -> Vec<(usize, Delegation<'_>, MedalCount)> {
        let awards = self.divisions.iter().flat_map(list);
        let awards: HashMap<_, _> = awards.map(|award| (award.entrant, award)).collect();
        let medal_counts = self.delegations().into_iter().map(|delegation| {
            let own = delegation.entrants.iter().filter_map(|(_, entrant)| awards.get(&entrant.id));
            let medal_count = MedalCount::of(own.copied(), &self.event.branding.points);
            (delegation, medal_count)
        });
        medals::rank(medal_counts.collect())
    }

    /// The part of the tally that has a medal.
    pub fn medallists(&self) -> Vec<(usize, Delegation<'_>, MedalCount)> {
        self.tally().into_iter().filter(|(.., medal_count)| !medal_count.is_empty()).collect()
    }
}
