//! The check-in list of an event: each person once, with all their divisions.

use std::collections::{BTreeMap, HashMap};

use crate::app::prelude::*;
use crate::app::{EntrantDetails, Event, Expected, Outline, SignUp, SignUpStatus};
use crate::people::words;
use crate::store::{divisions, events, presence, sign_ups};
use crate::tournament::SignUpId;

pub struct CheckInView {
    pub event: Event,
    pub divisions: Vec<Outline>,
    /// Those who match the search, by name.
    pub found: Vec<Arrival>,
    /// The same of those who have no place yet.
    pub unplaced: Vec<Unplaced>,
    /// Those that match it, each with how many of its people have come, and of how many.
    pub delegations: BTreeMap<String, (usize, usize)>,
    /// The same for the whole event. Those who have withdrawn are not expected, and not counted.
    pub come: (usize, usize),
}

/// Someone who has signed up and has no place. It has none of their private details.
pub struct Unplaced {
    pub id: SignUpId,
    pub division: DivisionId,
    pub details: EntrantDetails,
    /// Their number on the waiting list; `None` while they await approval.
    pub place: Option<usize>,
    pub may_repeat: bool,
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
                let delegation = one.delegation.as_deref().unwrap_or_default();
                let mut names = [&one.name].into_iter().chain(&one.members);
                names.any(|name| words::is_found(sought, &format!("{name} {delegation}")))
            })
    }
}

pub async fn check_in_view(actor: &Actor, id: EventId, search: &str) -> Result<CheckInView> {
    actor.require_throughout(Role::Scorer, id)?;
    let mut db = actor.app.store.read().await?;
    let event = events::get(&mut db, id).await?.ok_or(Error::NotFound)?;
    let mut people = HashMap::<_, Vec<_>>::new();
    for entrant in presence::of_event(&mut db, id).await? {
        people.entry(entrant.player).or_default().push(entrant);
    }
    let mut found: Vec<_> = people.into_values().map(Arrival).collect();
    let (mut come, mut delegations) = ((0, 0), BTreeMap::<String, _>::new());
    for arrival in found.iter().filter(|arrival| arrival.0.iter().any(|one| !one.withdrawn)) {
        let own =
            arrival.first().sent_by().cloned().map(|name| delegations.entry(name).or_default());
        for (present, all) in own.into_iter().chain([&mut come]) {
            (*present, *all) = (*present + usize::from(arrival.has_come()), *all + 1);
        }
    }
    let sought = words::sought(search);
    delegations.retain(|name, _| words::is_found(&sought, name));
    found.retain(|arrival| arrival.is_found(&sought));
    found.sort_by_cached_key(|arrival| (words::words(&arrival.first().name), arrival.first().id));
    let divisions = divisions::outlines(&mut db, id).await?;
    let mut unplaced = Unplaced::among(sign_ups::list(&mut db, id, None).await?);
    unplaced.retain(|one| {
        divisions.iter().any(|division| division.id == one.division)
            && words::is_found(&sought, &one.details.label())
    });
    Ok(CheckInView { event, divisions, found, unplaced, delegations, come })
}

impl Unplaced {
    /// In order of arrival.
    pub fn among(sign_ups: Vec<SignUp>) -> Vec<Unplaced> {
        let mut places = HashMap::new();
        let open = sign_ups.into_iter().filter(SignUp::is_open).map(|one| {
            let place = (one.status == SignUpStatus::Waiting)
                .then(|| *places.entry(one.division).and_modify(|place| *place += 1).or_insert(1));
            Unplaced {
                id: one.id,
                division: one.division,
                place,
                may_repeat: one.may_repeat(),
                details: one.entrant_input.details,
            }
        });
        open.collect()
    }
}
