//! The organiser's side of sign-up: its terms, approvals, and the list that moves up by itself.

use std::collections::HashSet;

use serde::Deserialize;

use crate::app::draws::leaving::record_reinstatements;
use crate::app::prelude::*;
use crate::app::registration::admission::{AdmissionList, Known};
use crate::app::registration::entrants::{register_one, remove_entrants};
use crate::app::{BulkAction, Registered, Registration, SignUp, SignUpStatus, Terms, secrets};
use crate::people::{Identification, Refusal, Request, Way};
use crate::store::sign_ups;
use crate::tournament::{MAX_ENTRANTS, SignUpId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// They take the next free place. If the sign-up looked like a duplicate, this says that it is not.
    Approve,
    Refuse,
    /// They are registered now, past the cap or after the draw.
    Admit,
    /// They are an entrant who had withdrawn, and is back.
    Reinstate,
}

impl SignUp {
    /// Whether they may yet get a place.
    pub fn is_open(&self) -> bool {
        matches!(self.status, SignUpStatus::Pending | SignUpStatus::Waiting)
    }

    /// Whether the organiser has yet to say if they are someone who is known.
    pub fn may_repeat(&self) -> bool {
        self.status == SignUpStatus::Pending && self.told.is_some()
    }

    /// The status that its sender is shown.
    pub(in crate::app) fn told_status(&self) -> SignUpStatus {
        self.told.filter(|_| self.may_repeat()).unwrap_or(self.status)
    }

    pub(in crate::app) fn register_as(&mut self, entrant: EntrantId) {
        (self.status, self.entrant) = (SignUpStatus::Registered, Some(entrant));
    }

    /// The request with which the waiting list admits them.
    pub(in crate::app) fn request(&self) -> Request {
        Request {
            way: Way::SignUp,
            identification: self.told.map(|_| Identification::Another),
            has_exception: false,
        }
    }
}

pub async fn set_sign_up_terms(actor: &Actor, id: DivisionId, terms: Terms) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Organiser, id).await?;
    let terms = terms.checked()?;
    sign_ups::set_terms(&mut change.db, id, &terms).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

/// Answers those of the sign-ups that can still be answered so, and returns how many that is.
pub async fn answer_sign_ups(
    actor: &Actor,
    id: DivisionId,
    ids: &[SignUpId],
    answer: Answer,
    registration: &Registration,
) -> Result<usize> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let mut chosen = sign_ups_of(&mut change, id, ids).await?;
    chosen.retain(|sign_up| match answer {
        Answer::Approve => {
            matches!(sign_up.status, SignUpStatus::Pending | SignUpStatus::Refused)
        }
        Answer::Refuse | Answer::Admit | Answer::Reinstate => sign_up.is_open(),
    });
    if answer == Answer::Approve && ids.len() > 1 {
        // Each of the others needs an answer of its own.
        let list = AdmissionList::of_entrants(&mut change.db, &view, &[]).await?;
        chosen.retain(|one| !one.may_repeat() && !list.needs_organiser(one));
        let approved = chosen.iter().map(|one| one.id).collect();
        change.record_undo(BulkAction::Approved(id, approved)).await?;
    }
    for sign_up in &mut chosen {
        sign_up.entrant = None;
        let was_promised = sign_up.may_repeat() && sign_up.told == Some(SignUpStatus::Registered);
        match answer {
            Answer::Refuse => sign_up.status = SignUpStatus::Refused,
            Answer::Reinstate => {
                let view = change.division(id).await?;
                let list = AdmissionList::of_entrants(&mut change.db, &view, &[]).await?;
                let Some((_, Known::Entrant(entrant))) =
                    list.admissions.find(&sign_up.entrant_input)
                else {
                    return Err(Error::NotFound);
                };
                record_reinstatements(&mut change, &view, &[entrant], &registration.void_later)
                    .await?;
                sign_up.register_as(entrant);
            }
            Answer::Approve if !was_promised && ids.len() > 1 => {
                sign_up.status = SignUpStatus::Waiting
            }
            Answer::Approve | Answer::Admit => {
                let view = change.division(id).await?;
                let list = AdmissionList::of_entrants(&mut change.db, &view, &[]).await?;
                if answer == Answer::Approve && !was_promised && !list.needs_organiser(sign_up) {
                    sign_up.status = SignUpStatus::Waiting;
                    continue;
                }
                let identification = sign_up.request().identification;
                let registration =
                    Registration { way: Way::Picked, identification, ..registration.clone() };
                sign_up.entrant_input.roster.retain(|_| view.facts.settings.has_teams());
                let (Registered::New(entrant) | Registered::Already(entrant)) =
                    register_one(&mut change, &view, &list, &sign_up.entrant_input, &registration)
                        .await?;
                sign_up.register_as(entrant);
            }
        }
    }
    sign_ups::update(&mut change.db, &chosen).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(chosen.len())
}

/// Returns the secret of a new private link. The old one no longer works.
pub async fn reissue_link(actor: &Actor, id: DivisionId, sign_up: SignUpId) -> Result<String> {
    let (mut change, _) = actor.change_division(Role::Organiser, id).await?;
    let key = secrets::random()[..32].to_owned();
    if !sign_ups::set_key(&mut change.db, id, sign_up, &secrets::hash(&key)).await? {
        return Err(Error::NotFound);
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(key)
}

impl AdmissionList<'_> {
    /// Whether no place that comes free would let them in.
    fn needs_organiser(&self, sign_up: &SignUp) -> bool {
        let checked = self.admissions.check(&sign_up.entrant_input, sign_up.request());
        matches!(checked, Err(Refusal::Outside(..) | Refusal::Unchecked(..)))
    }
}

pub async fn unapprove(change: &mut Change, view: &DivisionView, ids: &[SignUpId]) -> Result<()> {
    let mut approved = sign_ups_of(change, view.id, ids).await?;
    approved.retain(|one| matches!(one.status, SignUpStatus::Waiting | SignUpStatus::Registered));
    let entrants: Vec<_> = approved.iter_mut().filter_map(|one| one.entrant.take()).collect();
    approved.iter_mut().for_each(|one| one.status = SignUpStatus::Pending);
    remove_entrants(change, view, &entrants).await?;
    Ok(sign_ups::update(&mut change.db, &approved).await?)
}

async fn sign_ups_of(
    change: &mut Change,
    division: DivisionId,
    ids: &[SignUpId],
) -> Result<Vec<SignUp>> {
    let ids: HashSet<_> = ids.iter().collect();
    let mut all = sign_ups::list(&mut change.db, change.event, Some(division)).await?;
    all.retain(|sign_up| ids.contains(&sign_up.id));
    Ok(all)
}

impl Terms {
    pub fn checked(self) -> Result<Terms> {
        let mut faults = Faults::default();
        let closes_early = self.closes_at.is_some() && self.closes_at <= self.opens_at;
        faults.add_if(closes_early, "closes_at", t("sign-up-closes-early"));
        let is_out_of_range = self.cap.is_some_and(|cap| !(1..=MAX_ENTRANTS).contains(&cap));
        faults.add_if(is_out_of_range, "cap", t("settings-range").with("limit", MAX_ENTRANTS));
        faults.finish().map(|()| self)
    }
}
