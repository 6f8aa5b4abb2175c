//! Registering, editing, seeding and removing entrants.

use std::collections::{HashMap, HashSet};

use super::change::Change;
use super::views::DivisionView;
use super::{Actor, App, EntrantDetails, Error, Result, Subject, VoidLater, input};
use crate::archive::{Fact, Role};
use crate::sheets::read_pasted;
use crate::store::{entrants, fold};
use crate::text::t;
use crate::tournament::draw::amend::Lateness;
use crate::tournament::{DivisionId, EntrantId, MAX_ENTRANTS};

#[derive(Clone, Copy, Debug)]
pub struct PastedList<'a> {
    pub text: &'a str,
    /// Whether a line's last comma starts its delegation.
    pub comma_separates: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Registration {
    pub details: EntrantDetails,
    /// A team's members, in board order. Left out, an edit keeps those that it has.
    pub roster: Option<Vec<String>>,
    /// For one who registers after the draw.
    pub lateness: Lateness,
    pub void_later: VoidLater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    New(EntrantId),
    /// The same name and delegation were there already, as when a form is sent twice.
    Already(EntrantId),
}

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
        (fold(&self.name), self.delegation.as_deref().map(fold))
    }

    pub(super) fn checked(&self) -> Result<EntrantDetails> {
        Ok(EntrantDetails {
            name: input::name("name", &self.name)?,
            delegation: input::optional_name("delegation", self.delegation.as_deref())?,
            seed: checked_seed("seed", self.seed)?,
        })
    }
}

fn checked_seed(field: &str, seed: Option<u32>) -> Result<Option<u32>> {
    if seed.is_some_and(|seed| !(1..=MAX_ENTRANTS).contains(&(seed as usize))) {
        return Err(Error::invalid(field, t("seed-range").with("limit", MAX_ENTRANTS)));
    }
    Ok(seed)
}

impl App {
    pub async fn register(
        &self,
        actor: &Actor,
        id: DivisionId,
        registration: &Registration,
    ) -> Result<Registered> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let details = registration.details.checked()?;
        if let Some(existing) = view.twin_of(&details, None) {
            return Ok(Registered::Already(existing));
        }
        view.require_room("name", 1)?;
        let entrant = change.save_entrant(None, id, &details).await?;
        change
            .set_roster(&view, entrant, registration.roster.as_deref().unwrap_or_default())
            .await?;
        let mut after = view.facts.clone();
        change.admit(&view, &mut after, entrant, registration.lateness).await?;
        change
            .rewrite(&view, &after, &t("reason-late-entry").to_string(), &registration.void_later)
            .await?;
        change.commit().await?;
        Ok(Registered::New(entrant))
    }

    /// Registers all of a list or none of it. Returns how many were added and how many were there.
    pub async fn register_list(
        &self,
        actor: &Actor,
        id: DivisionId,
        list: PastedList<'_>,
    ) -> Result<(usize, usize)> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let counts = change.register_list(&view, list).await?;
        change.commit().await?;
        Ok(counts)
    }

    pub async fn edit_entrant(
        &self,
        actor: &Actor,
        id: EntrantId,
        registration: &Registration,
    ) -> Result<DivisionId> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Entrant(id)).await?;
        let details = registration.details.checked()?;
        if view.twin_of(&details, Some(id)).is_some() {
            return Err(Error::invalid("name", t("entrant-twin").with("name", details.label())));
        }
        if details.seed != view.entrant(id).seed {
            view.require_undrawn()?;
        }
        change.save_entrant(Some(id), view.id, &details).await?;
        if let Some(roster) = &registration.roster {
            change.set_roster(&view, id, roster).await?;
        }
        change.commit().await?;
        Ok(view.id)
    }

    pub async fn remove_entrant(&self, actor: &Actor, id: EntrantId) -> Result<DivisionId> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Entrant(id)).await?;
        if view.facts.field(1).contains(&id) {
            return Err(Error::Conflict(t("entrant-is-drawn")));
        }
        entrants::remove(&mut change.db, id, change.now).await?;
        change.log(Fact::EntrantRemoved { division: view.id, entrant: id }).await?;
        change.commit().await?;
        Ok(view.id)
    }

    /// Sets the seeds of those entrants who are still in the division.
    pub async fn seed(
        &self,
        actor: &Actor,
        id: DivisionId,
        given: &HashMap<EntrantId, Option<u32>>,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        view.require_undrawn()?;
        let mut seeds = Vec::new();
        for entrant in view.entrants() {
            if let Some(&seed) =
                given.get(&entrant.id).filter(|&&seed| seed != entrant.details.seed)
            {
                let seed = checked_seed(&format!("seed-{}", entrant.id), seed)?;
                entrants::set_seed(&mut change.db, entrant.id, seed).await?;
                seeds.push((entrant.id, seed));
            }
        }
        if !seeds.is_empty() {
            change.log(Fact::Seeds { division: id, seeds }).await?;
        }
        change.commit().await
    }
}

impl DivisionView {
    fn twin_of(&self, details: &EntrantDetails, except: Option<EntrantId>) -> Option<EntrantId> {
        let identity = details.identity();
        let mut others = self.entrants().filter(|entrant| Some(entrant.id) != except);
        others.find(|entrant| entrant.details.identity() == identity).map(|entrant| entrant.id)
    }

    fn require_undrawn(&self) -> Result<()> {
        if self.is_drawn() { Err(Error::Conflict(t("entrants-frozen"))) } else { Ok(()) }
    }

    fn require_room(&self, field: &str, more: usize) -> Result<()> {
        if self.entrants().count() + more > MAX_ENTRANTS {
            return Err(Error::invalid(field, t("entrants-limit").with("limit", MAX_ENTRANTS)));
        }
        Ok(())
    }
}

impl Change<'_> {
    pub async fn register_list(
        &mut self,
        view: &DivisionView,
        list: PastedList<'_>,
    ) -> Result<(usize, usize)> {
        let registered: HashSet<_> =
            view.entrants().map(|entrant| entrant.details.identity()).collect();
        let listed = read_list(list, view.facts.settings.has_teams())?.into_iter();
        let (already, new): (Vec<_>, Vec<_>) =
            listed.partition(|(details, _)| registered.contains(&details.identity()));
        view.require_undrawn()?;
        view.require_room("names", new.len())?;
        let list = new.iter().map(|(details, roster)| (details, &roster[..])).collect();
        self.add_entrants(view, list).await.map_err(|error| error.in_field("members", "names"))?;
        Ok((new.len(), already.len()))
    }

    /// Registers checked entrants, with their rosters, in a few statements however many they are.
    pub async fn add_entrants(
        &mut self,
        view: &DivisionView,
        list: Vec<(&EntrantDetails, &[String])>,
    ) -> Result<()> {
        let (all, rosters): (Vec<_>, Vec<_>) = list.into_iter().unzip();
        let ids = entrants::add_all(&mut self.db, (self.event, view.id), &all).await?;
        let names =
            self.seal_names(all.iter().map(|details| details.name.as_str()).collect()).await?;
        let delegations = all.iter().filter_map(|details| details.delegation.as_deref()).collect();
        let mut delegations = self.seal_names(delegations).await?.into_iter();
        let facts = ids.iter().zip(names).zip(all).map(|((&entrant, name), details)| {
            let delegation = details.delegation.as_ref().and_then(|_| delegations.next());
            Fact::Entrant { division: view.id, entrant, name, delegation, seed: details.seed }
        });
        self.log_all(facts.collect()).await?;
        for (entrant, roster) in ids.into_iter().zip(rosters) {
            self.set_roster(view, entrant, roster).await?;
        }
        Ok(())
    }

    async fn save_entrant(
        &mut self,
        id: Option<EntrantId>,
        division: DivisionId,
        details: &EntrantDetails,
    ) -> Result<EntrantId> {
        let entrant = entrants::save(&mut self.db, id, (self.event, division), details).await?;
        let name = self.seal(&details.name).await?;
        let delegation = self.seal_if_any(details.delegation.as_deref()).await?;
        self.log(Fact::Entrant { division, entrant, name, delegation, seed: details.seed }).await?;
        Ok(entrant)
    }
}

/// A team's line may end in a colon and its members, with commas between them.
fn read_list(list: PastedList<'_>, of_teams: bool) -> Result<Vec<(EntrantDetails, Vec<String>)>> {
    let rows = read_pasted(list.text, list.comma_separates && !of_teams);
    if rows.is_empty() {
        return Err(Error::invalid("names", t("list-empty")));
    }
    let mut lines = HashMap::new();
    let read = rows.iter().map(|row| {
        let refuse = |reason| {
            Error::invalid("names", t("list-line").with("line", row.line).nest("reason", reason))
        };
        let delegation = Some(row.delegation.to_owned());
        let (name, roster) =
            row.name.split_once(':').filter(|_| of_teams).unwrap_or((row.name, ""));
        let details = EntrantDetails { name: name.to_owned(), delegation, seed: None };
        let details = details.checked().map_err(|error| refuse(error.message()))?;
        match lines.insert(details.identity(), row.line) {
            Some(first) => {
                Err(refuse(t("list-twin").with("name", details.label()).with("first", first)))
            }
            None => Ok((details, roster.split(',').map(String::from).collect())),
        }
    });
    read.collect()
}
