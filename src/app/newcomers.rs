//! Checking those who are to be registered, and storing them. Every way in ends here.

use chrono::{Datelike, NaiveDate};

use super::change::Change;
use super::linking::Unlinked;
use super::teams::checked_roster;
use super::views::DivisionView;
use super::{EntrantDetails, Error, Newcomer, Particulars, Result, input};
use crate::archive::Fact;
use crate::store::{entrants, fold, fold_delegation};
use crate::text::{self, Message, t};
use crate::tournament::limits::{Breach, Limits};
use crate::tournament::{EntrantId, MAX_ENTRANTS, Settings};

impl EntrantDetails {
    /// The name, with the delegation if there is one.
    pub fn label(&self) -> String {
        match &self.delegation {
            Some(delegation) => format!("{} ({delegation})", self.name),
            None => self.name.clone(),
        }
    }

    /// Two entrants of a division must differ in this, so that every screen can tell them apart.
    pub(super) fn identity(&self) -> (String, Option<String>) {
        (fold(&self.name), self.delegation.as_deref().map(fold_delegation))
    }
}

impl Particulars {
    pub(super) fn checked(&self, today: NaiveDate) -> Result<Particulars> {
        if let Some(date) = self.born_on.filter(|&date| date > today || date.year() < 1900) {
            return Err(Error::invalid(
                "born_on",
                t("birth-impossible").nest("date", text::time::date(date)),
            ));
        }
        Ok(Particulars {
            contact: input::optional_name("contact", self.contact.as_deref())?,
            ..*self
        })
    }
}

impl Newcomer {
    pub(super) fn checked(&self, today: NaiveDate) -> Result<Newcomer> {
        let EntrantDetails { name, delegation, seed } = &self.details;
        Ok(Newcomer {
            details: EntrantDetails {
                name: input::name("name", name)?,
                delegation: input::optional_name("delegation", delegation.as_deref())?,
                seed: checked_seed("seed", *seed)?,
            },
            particulars: self.particulars.checked(today)?,
            roster: checked_roster(&self.roster, today)?,
        })
    }

    /// Why they cannot enter without an exception.
    pub fn breach(&self, settings: &Settings) -> Option<Message> {
        let (name, breach) =
            self.first(settings, |limits, own| limits.breach(own.born_on, own.gender))?;
        Some(
            t("limit-breached")
                .with("name", name)
                .nest("limit", text::settings::limit(&settings.limits, breach)),
        )
    }

    /// The first of those who play about whom too little is known to check the limits.
    pub fn unchecked(&self, settings: &Settings) -> Option<(&str, Breach)> {
        self.first(settings, |limits, own| limits.unchecked(own.born_on, own.gender))
    }

    fn first(
        &self,
        settings: &Settings,
        test: fn(&Limits, &Particulars) -> Option<Breach>,
    ) -> Option<(&str, Breach)> {
        let alone = (!settings.has_teams()).then_some((&self.details.name, &self.particulars));
        let members = self.roster.iter().map(|member| (&member.name, &member.particulars));
        alone
            .into_iter()
            .chain(members)
            .find_map(|(name, own)| Some((&**name, test(&settings.limits, own)?)))
    }
}

pub(super) fn checked_seed(field: &str, seed: Option<u32>) -> Result<Option<u32>> {
    if seed.is_some_and(|seed| !(1..=MAX_ENTRANTS).contains(&(seed as usize))) {
        return Err(Error::invalid(field, t("seed-range").with("limit", MAX_ENTRANTS)));
    }
    Ok(seed)
}

impl DivisionView {
    pub(super) fn require_undrawn(&self) -> Result<()> {
        if self.is_drawn() { Err(Error::Conflict(t("entrants-frozen"))) } else { Ok(()) }
    }

    pub(super) fn require_room(&self, field: &str, more: usize) -> Result<()> {
        if self.entrants().count() + more > MAX_ENTRANTS {
            return Err(Error::invalid(field, t("entrants-limit").with("limit", MAX_ENTRANTS)));
        }
        Ok(())
    }
}

impl Change<'_> {
    /// Registers checked newcomers. Single players take a few statements however many they are.
    pub async fn add_entrants(
        &mut self,
        view: &DivisionView,
        list: &[&Newcomer],
    ) -> Result<Vec<EntrantId>> {
        if list.is_empty() {
            return Ok(Vec::new());
        }
        let all: Vec<_> = list.iter().map(|newcomer| &newcomer.details).collect();
        let ids = entrants::add_all(&mut self.db, (self.event, view.id), &all).await?;
        self.log_entrants(view, &ids, &all).await?;
        let mut people = Vec::new();
        for (&id, newcomer) in ids.iter().zip(list) {
            let members = self.set_roster(view, id, &newcomer.roster).await?;
            people.extend(Unlinked::all(id, &members, newcomer));
        }
        self.link(view, people, None).await?;
        self.shorten_names(view.id, &view.facts.settings).await?;
        Ok(ids)
    }

    pub async fn log_entrants(
        &mut self,
        view: &DivisionView,
        ids: &[EntrantId],
        all: &[&EntrantDetails],
    ) -> Result<()> {
        let names =
            self.seal_names(all.iter().map(|details| details.name.as_str()).collect()).await?;
        let delegations = all.iter().filter_map(|details| details.delegation.as_deref()).collect();
        let mut delegations = self.seal_names(delegations).await?.into_iter();
        let facts = ids.iter().zip(names).zip(all).map(|((&entrant, name), details)| {
            let delegation = details.delegation.as_ref().and_then(|_| delegations.next());
            Fact::Entrant { division: view.id, entrant, name, delegation, seed: details.seed }
        });
        self.log_all(facts.collect()).await
    }
}
