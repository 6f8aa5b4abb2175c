//! Registering, editing and removing one entrant.

use super::change::Change;
use super::linking::Unlinked;
use super::roll::Roll;
use super::views::{DivisionView, Dossier};
use super::{Actor, App, Error, Newcomer, Particulars, Result, Subject, VoidLater, input};
use crate::archive::{Fact, Role};
use crate::store::{entrants, fold, presence};
use crate::text::t;
use crate::tournament::draw::amend::Lateness;
use crate::tournament::{DivisionId, EntrantId};

#[derive(Clone, Debug, Default)]
pub struct Registration {
    pub newcomer: Newcomer,
    /// In an edit: keep the members that the team has, and the particulars that are not given.
    pub keeps_roster: bool,
    pub keeps_particulars: bool,
    /// They are not the entrant who has the same name and delegation.
    pub is_namesake: bool,
    /// Take one whose name is only spelled differently for the same person too, so that the sender can be asked.
    pub is_wary: bool,
    /// Why they may enter outside the division's limits.
    pub exception: Option<String>,
    /// A walk-in is checked in at once.
    pub present: bool,
    /// For one who registers after the draw.
    pub lateness: Lateness,
    pub void_later: VoidLater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    New(EntrantId),
    /// The same person was there already, as when a form is sent twice.
    Already(EntrantId),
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
        let registered = change.register(&view, registration).await?;
        change.commit().await?;
        Ok(registered)
    }

    pub async fn edit_entrant(
        &self,
        actor: &Actor,
        id: EntrantId,
        registration: &Registration,
    ) -> Result<DivisionId> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Entrant(id)).await?;
        let dossier = Dossier::of_division(&mut change.db, view.id).await?;
        let old = dossier.newcomer(&view, id);
        let new = registration.over(&old).checked(self.today())?;
        let identity = new.details.identity();
        if view.entrants().any(|other| other.id != id && other.details.identity() == identity) {
            return Err(Error::invalid(
                "name",
                t("entrant-twin").with("name", new.details.label()),
            ));
        }
        if new.details.seed != old.details.seed {
            view.require_undrawn()?;
        }
        // Limits that were set after they registered do not stop a name from being mended.
        let settings = &view.facts.settings;
        let is_let_in = view.listed(id).is_some_and(|entrant| entrant.excepted)
            || old.breach(settings).is_some() && registration.exception.is_none();
        if !is_let_in {
            change.require_eligible(&view, id, &new, registration).await?;
        }
        if new.details != old.details {
            entrants::update(&mut change.db, id, change.event, &new.details).await?;
            change.log_entrants(&view, &[id], &[&new.details]).await?;
        }
        let members = change.set_roster(&view, id, &new.roster).await?;
        change.link(&view, Unlinked::all(id, &members, &new).collect(), Some(&dossier)).await?;
        change.shorten_names(view.id, settings).await?;
        change.commit().await?;
        Ok(view.id)
    }

    pub async fn remove_entrant(&self, actor: &Actor, id: EntrantId) -> Result<DivisionId> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Entrant(id)).await?;
        change.remove_entrants(&view, &[id]).await?;
        change.commit().await?;
        Ok(view.id)
    }
}

impl Registration {
    /// The entrant as an edit leaves them.
    fn over(&self, old: &Newcomer) -> Newcomer {
        let mut new = self.newcomer.clone();
        if self.keeps_roster {
            new.roster = old.roster.clone();
        }
        let keep = |new: &mut Particulars, old: &Particulars| {
            (new.born_on, new.gender) = (new.born_on.or(old.born_on), new.gender.or(old.gender));
            new.contact = new.contact.take().or(old.contact.clone());
        };
        if self.keeps_particulars {
            keep(&mut new.particulars, &old.particulars);
            for member in &mut new.roster {
                let known = old.roster.iter().find(|known| fold(&known.name) == fold(&member.name));
                known.inspect(|known| keep(&mut member.particulars, &known.particulars));
            }
        }
        new
    }
}

impl Change<'_> {
    pub async fn register(
        &mut self,
        view: &DivisionView,
        registration: &Registration,
    ) -> Result<Registered> {
        let mut newcomer = registration.newcomer.checked(self.app.today())?;
        let dossier = Dossier::of_division(&mut self.db, view.id).await?;
        let mut roll = Roll::of(view, &dossier, |id| id);
        let lookalike = || {
            view.entrants()
                .find(|one| registration.is_wary && newcomer.resembles(&one.details))
                .map(|one| one.id)
        };
        if let Some(known) =
            roll.find(&newcomer).copied().or_else(lookalike).filter(|_| !registration.is_namesake)
        {
            return Ok(Registered::Already(known));
        }
        view.require_room("name", 1)?;
        roll.add(&mut newcomer, EntrantId(0));
        let entrant = self.add_entrants(view, &[&newcomer]).await?[0];
        self.require_eligible(view, entrant, &newcomer, registration).await?;
        presence::set(&mut self.db, self.event, &[entrant], registration.present).await?;
        self.close_sign_up(view.id, entrant, &newcomer).await?;
        let mut after = view.facts.as_ref().clone();
        self.admit(view, &mut after, entrant, registration.lateness).await?;
        self.rewrite(view, &after, &t("reason-late-entry").in_english(), &registration.void_later)
            .await?;
        Ok(Registered::New(entrant))
    }

    /// Removes those of them who are still registered.
    pub async fn remove_entrants(&mut self, view: &DivisionView, ids: &[EntrantId]) -> Result<()> {
        if ids.iter().any(|id| view.facts.field(1).contains(id)) {
            return Err(Error::Conflict(t("entrant-is-drawn")));
        }
        let ids: Vec<_> = ids.iter().copied().filter(|&id| view.is_registered(id)).collect();
        entrants::remove(&mut self.db, &ids, self.now).await?;
        let facts =
            ids.into_iter().map(|entrant| Fact::EntrantRemoved { division: view.id, entrant });
        self.log_all(facts.collect()).await
    }

    /// One who is outside the limits needs an exception, which is logged.
    async fn require_eligible(
        &mut self,
        view: &DivisionView,
        entrant: EntrantId,
        newcomer: &Newcomer,
        registration: &Registration,
    ) -> Result<()> {
        let Some(breach) = newcomer.breach(&view.facts.settings) else { return Ok(()) };
        let reason =
            input::reason(registration.exception.as_deref().unwrap_or_default()).map_err(|_| {
                Error::invalid("exception", t("limit-needs-exception").nest("breach", breach))
            })?;
        let reason = self.seal(&reason).await?;
        entrants::set_exception(&mut self.db, entrant, reason.text).await?;
        self.log(Fact::Exception { division: view.id, entrant, reason }).await
    }
}
