//! The check-in list of an event: each person once, with all their divisions.

use std::collections::{BTreeMap, HashMap};

use crate::app::{Actor, App, Error, Event, Expected, Result};
use crate::archive::Role;
use crate::store::{divisions, events, presence};
use crate::tournament::limits::Limits;
use crate::tournament::{DivisionId, EventId, names};

pub struct DoorView {
    pub event: Event,
    pub divisions: Vec<Doorway>,
    /// Those who match the search, by name.
    pub found: Vec<Arrival>,
    /// Those that match it, each with how many of its people have come, and of how many.
    pub delegations: BTreeMap<String, (usize, usize)>,
    /// The same for the whole event.
    pub come: (usize, usize),
}

/// A division that a walk-in can join.
pub struct Doorway {
    pub id: DivisionId,
    pub name: String,
    pub has_teams: bool,
    pub has_limits: bool,
}

/// A player in each division that they entered, or a team. It is never empty.
pub struct Arrival(pub Vec<Expected>);

impl Expected {
    /// Their delegation. A team without one is its own.
    pub(in crate::app) fn sent_by(&self) -> Option<&String> {
        self.delegation.as_ref().or((!self.members.is_empty()).then_some(&self.name))
    }
}

impl Arrival {
    pub fn first(&self) -> &Expected {
        &self.0[0]
    }

    pub fn has_come(&self) -> bool {
        self.0.iter().all(|entrant| entrant.present)
    }

    fn is_found(&self, sought: &[String]) -> bool {
        sought.is_empty()
            || self.0.iter().any(|one| {
                let with = |name: &str| {
                    format!("{name} {}", one.delegation.as_deref().unwrap_or_default())
                };
                [&one.name]
                    .into_iter()
                    .chain(&one.members)
                    .any(|name| names::is_found(sought, &with(name)))
            })
    }
}

impl App {
    pub async fn door(&self, actor: &Actor, id: EventId, search: &str) -> Result<DoorView> {
        actor.require_throughout(Role::Scorer, id)?;
        let mut db = self.store.read().await?;
        let event = events::get(&mut db, id).await?.ok_or(Error::NotFound)?;
        let mut people = HashMap::<_, Vec<_>>::new();
        for entrant in presence::of_event(&mut db, id).await? {
            people.entry(entrant.player).or_default().push(entrant);
        }
        let mut found: Vec<_> = people.into_values().map(Arrival).collect();
        let (mut come, mut delegations) = ((0, 0), BTreeMap::<String, _>::new());
        for arrival in &found {
            let own =
                arrival.first().sent_by().cloned().map(|name| delegations.entry(name).or_default());
            for (present, all) in own.into_iter().chain([&mut come]) {
                (*present, *all) = (*present + usize::from(arrival.has_come()), *all + 1);
            }
        }
        let sought = names::sought(search);
        delegations.retain(|name, _| names::is_found(&sought, name));
        found.retain(|arrival| arrival.is_found(&sought));
        found.sort_by_cached_key(|arrival| {
            (names::words(&arrival.first().name), arrival.first().id)
        });
        let doorway = |(id, name, has_teams, limits): (_, _, _, Limits)| Doorway {
            id,
            name,
            has_teams,
            has_limits: limits.has_any(),
        };
        let divisions = divisions::outlines(&mut db, id).await?.into_iter().map(doorway).collect();
        Ok(DoorView { event, divisions, found, delegations, come })
    }
}
