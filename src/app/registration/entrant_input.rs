//! Checking what was typed of those who are to be registered, and storing them.

use std::collections::{BTreeSet, HashMap};

use chrono::{Datelike, NaiveDate};

use crate::app::change::Change;
use crate::app::players::linking::{Unlinked, link_players};
use crate::app::registration::teams::{checked_roster, set_roster};
use crate::app::registration::youth::give_public_names;
use crate::app::{
    DivisionView, EntrantDetails, EntrantInput, Error, Faults, PrivateDetails, Result, input,
};
use crate::archive::Fact;
use crate::people::{NameParts, Naming};
use crate::store::{delegations, entrants};
use crate::text::{self, t};
use crate::tournament::{EntrantId, MAX_ENTRANTS};

impl PrivateDetails {
    pub(in crate::app) fn checked(&self, today: NaiveDate) -> Result<PrivateDetails> {
        if let Some(date) = self.born_on.filter(|&date| date > today || date.year() < 1900) {
            let message = t("birth-impossible").nest("date", text::time::date(date));
            return Err(Error::invalid("born_on", message));
        }
        let mut fault = None;
        let checked = PrivateDetails::new(self.born_on, self.gender, |which| {
            let text = input::optional_name(which.field(), self.text(which));
            text.map_err(|error| fault = Some(error)).ok()?
        });
        fault.map_or(Ok(checked), Err)
    }
}

impl Naming {
    pub(in crate::app) fn checked(&self) -> Result<Naming> {
        let parts = self.parts.as_ref().map(|parts| match parts {
            NameParts::Known { given, surname } => {
                NameParts::Known { given: input::tidy(given), surname: input::tidy(surname) }
            }
            NameParts::InDoubt => NameParts::InDoubt,
        });
        Ok(Naming {
            parts,
            public_name: input::optional_name("public_name", self.public_name.as_deref())?,
        })
    }
}

impl EntrantInput {
    pub fn checked(&self, today: NaiveDate) -> Result<EntrantInput> {
        let EntrantDetails { name, delegation, seed } = &self.details;
        let mut faults = Faults::default();
        let checked = EntrantInput {
            details: EntrantDetails {
                name: faults.check(input::name("name", name))?,
                delegation: faults
                    .check(input::optional_name("delegation", delegation.as_deref()))?,
                seed: faults.check(checked_seed("seed", *seed))?,
            },
            private_details: faults.check(self.private_details.checked(today))?,
            naming: faults.check(self.naming.checked())?,
            roster: faults.check(checked_roster(&self.roster, today))?,
        };
        faults.finish().map(|()| checked.with_member_named_in_short())
    }
}

pub fn checked_seed(field: &str, seed: Option<u32>) -> Result<Option<u32>> {
    if seed.is_some_and(|seed| !(1..=MAX_ENTRANTS).contains(&(seed as usize))) {
        return Err(Error::invalid(field, t("seed-range").with("limit", MAX_ENTRANTS)));
    }
    Ok(seed)
}

pub(in crate::app) fn require_undrawn(view: &DivisionView) -> Result<()> {
    if view.is_drawn() { Err(Error::Conflict(t("entrants-frozen"))) } else { Ok(()) }
}

/// Stores admitted entrants. Single players take a few statements however
/// many they are.
pub async fn add_entrants(
    change: &mut Change,
    view: &DivisionView,
    list: Vec<&EntrantInput>,
) -> Result<Vec<EntrantId>> {
    if list.is_empty() {
        return Ok(Vec::new());
    }
    // One list can fill several divisions, and an earlier one may have brought a new delegation.
    let mut spellings = delegations::spellings(&mut change.db, change.event).await?;
    let mut shown = HashMap::new();
    let respelt = list.iter().map(|EntrantInput { details, .. }| {
        let typed = details.delegation.as_deref();
        let delegation = shown.entry(typed).or_insert_with(|| spellings.add(typed?)).clone();
        EntrantDetails { delegation, ..details.clone() }
    });
    let respelt: Vec<_> = respelt.collect();
    let all: Vec<_> = respelt.iter().collect();
    let ids = entrants::add_all(&mut change.db, (change.event, view.id), &all).await?;
    log_entrants(change, view, &ids, &all).await?;
    let mut people = Vec::new();
    for (&id, entrant_input) in ids.iter().zip(&list) {
        let roster = &entrant_input.roster;
        let members = set_roster(change, view, id, roster, &vec![None; roster.len()]).await?;
        people.extend(Unlinked::all(id, &members, entrant_input, view.facts.settings.has_teams()));
    }
    link_players(change, view, people).await?;
    give_public_names(change, view.id, &view.facts.settings, false).await?;
    Ok(ids)
}

pub async fn log_entrants(
    change: &mut Change,
    view: &DivisionView,
    ids: &[EntrantId],
    all: &[&EntrantDetails],
) -> Result<()> {
    let names =
        change.seal_names(all.iter().map(|details| details.name.as_str()).collect()).await?;
    // One text serves all of a delegation's entrants, since it is never erased for one of them.
    let distinct: BTreeSet<_> =
        all.iter().filter_map(|details| details.delegation.as_deref()).collect();
    let sealed = change.seal_names(distinct.iter().copied().collect()).await?;
    let delegations: HashMap<_, _> = distinct.into_iter().zip(sealed).collect();
    let facts = ids.iter().zip(names).zip(all).map(|((&entrant, name), details)| {
        let delegation = details.delegation.as_deref().map(|name| delegations[name].clone());
        Fact::Entrant { division: view.id, entrant, name, delegation, seed: details.seed }
    });
    change.record_all(facts.collect()).await
}
