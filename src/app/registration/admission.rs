//! A division's list as [`Admissions`] needs it, its refusals in words, and storing those whom it admits.

use std::collections::HashMap;

use crate::app::change::Change;
use crate::app::registration::entrant_input::add_entrants;
use crate::app::{
    DivisionView, EntrantInput, Error, PrivateList, Result, SignUp, SignUpStatus, input,
};
use crate::archive::Fact;
use crate::people::delegation::Spellings;
use crate::people::{Admissions, Admitted, DuplicateIndex, EntryRules, Refusal, Sameness};
use crate::store::{Connection, appearances, delegations, players, sign_ups};
use crate::text::{self, Message, t};
use crate::tournament::{EntrantId, MAX_ENTRANTS, SignUpId};

/// A sheet's index, and a row's number in it.
pub type RowId = (usize, usize);

/// Someone whom a newcomer can be mistaken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Known {
    Entrant(EntrantId),
    Waiting(SignUpId),
    /// Admitted just now, and not yet stored.
    Row(RowId),
}

pub(in crate::app) struct AdmissionList<'a> {
    pub admissions: Admissions<Known>,
    view: &'a DivisionView,
    waiting: HashMap<SignUpId, String>,
}

impl<'a> AdmissionList<'a> {
    /// With the entrants and those who wait.
    pub async fn load(db: &mut Connection, view: &'a DivisionView) -> Result<AdmissionList<'a>> {
        AdmissionList::without(db, view, &[]).await
    }

    /// The same, once these entrants have left.
    pub async fn without(
        db: &mut Connection,
        view: &'a DivisionView,
        leaving: &[EntrantId],
    ) -> Result<AdmissionList<'a>> {
        let mut list = AdmissionList::of_entrants(db, view, leaving).await?;
        list.add_waiting(&sign_ups::list(db, view.event.id, Some(view.id)).await?);
        Ok(list)
    }

    pub async fn of_entrants(
        db: &mut Connection,
        view: &'a DivisionView,
        but_for: &[EntrantId],
    ) -> Result<AdmissionList<'a>> {
        let spellings = delegations::spellings(db, view.event.id).await?;
        let private_list = PrivateList::of_division(db, view.id).await?;
        Ok(AdmissionList::new(view, &private_list, spellings, but_for))
    }

    pub fn new(
        view: &'a DivisionView,
        private_list: &PrivateList,
        spellings: Spellings,
        but_for: &[EntrantId],
    ) -> AdmissionList<'a> {
        let rules = EntryRules {
            limits: view.facts.settings.limits,
            of_teams: view.facts.settings.has_teams(),
            // The draw ends sign-up, and its cap with it.
            cap: view.terms.cap.filter(|_| !view.is_drawn()),
            most: MAX_ENTRANTS,
        };
        let mut admissions = Admissions::new(rules, spellings);
        for entrant in view.entrants.iter().filter(|entrant| !but_for.contains(&entrant.id)) {
            let has_withdrawn = view.facts.withdrawal(entrant.id).is_some();
            let input = private_list.entrant_input(view, entrant.id);
            admissions.add_entrant(Known::Entrant(entrant.id), &input, has_withdrawn);
        }
        AdmissionList { admissions, view, waiting: HashMap::new() }
    }

    pub fn add_waiting(&mut self, sign_ups: &[SignUp]) {
        let own = sign_ups.iter().filter(|one| one.division == self.view.id);
        for sign_up in own.filter(|one| one.is_open() && !one.may_repeat()) {
            let mut entrant_input = sign_up.entrant_input.clone();
            // What nobody has approved must not become public by way of a list.
            if sign_up.status == SignUpStatus::Pending {
                entrant_input.naming.public_name = None;
                entrant_input.roster.iter_mut().for_each(|member| member.naming.public_name = None);
            }
            self.admissions.add_waiting(Known::Waiting(sign_up.id), &entrant_input);
            self.waiting.insert(sign_up.id, sign_up.entrant_input.details.label());
        }
    }

    /// "Ana Uy (Toril), who is on the waiting list".
    pub fn describe(&self, known: Known) -> Message {
        match known {
            Known::Entrant(id) if self.view.facts.withdrawal(id).is_some() => {
                t("known-withdrawn").with("name", self.view.entrants.get(id).label())
            }
            Known::Entrant(id) => {
                t("known-entrant").with("name", self.view.entrants.get(id).label())
            }
            Known::Waiting(id) => {
                t("known-waiting").with("name", self.waiting.get(&id).map_or("", String::as_str))
            }
            Known::Row((_, row)) => t("known-row").with("row", row),
        }
    }

    /// The rule that stands in their way.
    pub fn explain(&self, refusal: &Refusal<Known>, entrant_input: &EntrantInput) -> Message {
        let name = entrant_input.details.label();
        match refusal {
            Refusal::Registered(Known::Entrant(id))
                if self.view.facts.withdrawal(*id).is_some() =>
            {
                t("entrant-known-withdrawn").with("name", self.view.entrants.get(*id).label())
            }
            Refusal::Registered(_) => t("entrant-known").with("name", name),
            Refusal::Perhaps(known) => {
                t("entrant-perhaps").with("name", name).nest("other", self.describe(*known))
            }
            rule @ (Refusal::Outside(..)
            | Refusal::Unchecked(..)
            | Refusal::Quota { .. }
            | Refusal::Cap(_)
            | Refusal::Full(_)) => {
                text::people::broken_rule(rule, &self.view.facts.settings.limits)
            }
        }
    }

    /// For the organiser, at the field in which they can answer it.
    pub fn refuse(&self, refusal: &Refusal<Known>, entrant_input: &EntrantInput) -> Error {
        let words = self.explain(refusal, entrant_input);
        match refusal {
            Refusal::Registered(_) | Refusal::Perhaps(_) => Error::invalid("namesake", words),
            _ if refusal.allows_exception() => {
                Error::invalid("exception", t("limit-needs-exception").nest("breach", words))
            }
            Refusal::Outside(..)
            | Refusal::Unchecked(..)
            | Refusal::Quota { .. }
            | Refusal::Cap(_)
            | Refusal::Full(_) => Error::invalid("name", words),
        }
    }
}

/// The reason for an exception, if one is given.
pub(in crate::app) fn exception(typed: Option<&str>) -> Result<Option<String>> {
    let typed = typed.filter(|typed| !input::tidy(typed).is_empty());
    typed.map(input::reason).transpose().map_err(|error| error.in_field("reason", "exception"))
}

/// Stores admitted entrants. Every way of registering calls this.
pub async fn enrol(
    change: &mut Change,
    view: &DivisionView,
    all: &[&Admitted<Known>],
    exception: Option<&str>,
) -> Result<Vec<EntrantId>> {
    let ids =
        add_entrants(change, view, all.iter().map(|one| &one.entrant_input).collect()).await?;
    let mut signed_up = HashMap::new();
    for (&id, admitted) in ids.iter().zip(all) {
        if let Some(reason) = exception.filter(|_| admitted.is_excepted) {
            log_exception(change, view, id, reason).await?;
        }
        if let Some(Known::Waiting(sign_up)) = admitted.was_waiting {
            signed_up.insert(sign_up, id);
        }
    }
    if !signed_up.is_empty() {
        let mut own = sign_ups::list(&mut change.db, change.event, Some(view.id)).await?;
        own.retain(|one| signed_up.contains_key(&one.id));
        own.iter_mut().for_each(|one| one.register_as(signed_up[&one.id]));
        sign_ups::update(&mut change.db, &own).await?;
    }
    let namesakes: Vec<_> =
        ids.iter().zip(all).filter(|(_, one)| one.is_namesake).map(|(&id, _)| id).collect();
    tell_from_namesakes(change, view, &namesakes).await?;
    Ok(ids)
}

pub async fn log_exception(
    change: &mut Change,
    view: &DivisionView,
    entrant: EntrantId,
    reason: &str,
) -> Result<()> {
    let reason = change.seal(reason).await?;
    change.record(Fact::Exception { division: view.id, entrant, reason }).await
}

/// After entrants' names or delegations have changed: one who now turns out to be an entrant waits no more.
pub async fn close_sign_ups_of_entrants(change: &mut Change, view: &DivisionView) -> Result<()> {
    let mut open = sign_ups::list(&mut change.db, change.event, Some(view.id)).await?;
    open.retain(|one| one.is_open() && one.told.is_none());
    if open.is_empty() {
        return Ok(());
    }
    let view = change.division(view.id).await?;
    let list = AdmissionList::of_entrants(&mut change.db, &view, &[]).await?;
    for sign_up in &mut open {
        match (list.admissions.find(&sign_up.entrant_input), sign_up.status) {
            (Some((Sameness::Same, Known::Entrant(id))), SignUpStatus::Waiting) => {
                let details = &sign_up.entrant_input.private_details;
                appearances::fill_private_details(&mut change.db, id, details).await?;
                sign_up.register_as(id);
            }
            // The sign-up is not tied to the entrant, or its unapproved sender could withdraw them.
            (Some(_), SignUpStatus::Pending) => sign_up.told = Some(SignUpStatus::Pending),
            _ => {}
        }
    }
    Ok(sign_ups::update(&mut change.db, &open).await?)
}

/// Stores that they are not their namesakes, so that the organiser is not asked again.
async fn tell_from_namesakes(
    change: &mut Change,
    view: &DivisionView,
    namesakes: &[EntrantId],
) -> Result<()> {
    if namesakes.is_empty() {
        return Ok(());
    }
    let mut all = appearances::of_division(&mut change.db, view.id).await?;
    all.retain(|one| one.plays);
    let index: DuplicateIndex<_> =
        all.iter().map(|one| (one.identity().unnumbered(), one.player)).collect();
    for one in all.iter().filter(|one| namesakes.binary_search(&one.entrant).is_ok()) {
        let others =
            index.find(&one.identity().unnumbered()).into_iter().map(|(_, &player)| player);
        for other in others.filter(|&other| other != one.player).collect::<Vec<_>>() {
            players::tell_apart(&mut change.db, [one.player, other]).await?;
        }
    }
    Ok(())
}
