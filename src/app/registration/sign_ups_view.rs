//! A division's sign-up form, and where each who used it stands.

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use crate::app::registration::admission::{AdmissionList, Known};
use crate::app::{
    Actor, App, DivisionView, Error, Reader, Result, SignUp, SignUpStatus, Subject, Terms, secrets,
};
use crate::archive::Role;
use crate::people::{Refusal, Request};
use crate::store::{Connection, events, sign_ups};
use crate::text::Message;
use crate::tournament::{DivisionId, EventId, MAX_ENTRANTS, SignUpId};

pub struct SignUpsView {
    pub division: DivisionView,
    pub opening: Opening,
    /// In order of arrival. The public's view has none.
    pub sign_ups: Vec<SignUp>,
    /// These two counts take a possible repeat by the status that its sender saw, or they would reveal who has signed up.
    pub waiting: usize,
    pub places_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    NotYet(DateTime<Utc>),
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignUpState {
    Pending,
    /// With their place on the list, from 1.
    Waiting(usize),
    /// The draw was made while they waited.
    TooLate,
    Registered,
    Withdrawn,
    /// Refused, or registered and then removed.
    Refused,
    /// It repeated another, or the organiser did not say in time whether it did.
    Lapsed,
}

pub enum Note {
    /// With whom.
    MayRepeat(Message),
    /// With the entrant who has withdrawn, and whom they may be.
    MayReturn(Message),
    AgainstRule(Message),
}

impl Note {
    pub fn is_about_sameness(&self) -> bool {
        !matches!(self, Note::AgainstRule(_))
    }
}

pub async fn sign_ups(app: &App, reader: Reader<'_>, id: DivisionId) -> Result<SignUpsView> {
    let mut db = app.store.read().await?;
    let division = DivisionView::read(app, &mut db, reader, Subject::Division(id)).await?;
    let mut view = SignUpsView::of(&mut db, division, app.now()).await?;
    view.sign_ups.retain(|_| matches!(reader, Reader::Official(_, Role::Organiser)));
    Ok(view)
}

/// The sign-up that a private link is for.
pub async fn own_sign_up(app: &App, key: &str) -> Result<(SignUpsView, SignUp)> {
    SignUpsView::by_key(app, &mut *app.store.read().await?, key).await
}

/// For the organiser: what there is to say of each open sign-up that needs their word.
pub async fn sign_ups_with_notes(
    actor: &Actor,
    id: DivisionId,
) -> Result<(SignUpsView, HashMap<SignUpId, Note>)> {
    let mut db = actor.app.store.read().await?;
    let division = actor.read_division(&mut db, Role::Organiser, id).await?;
    let view = SignUpsView::of(&mut db, division, actor.app.now()).await?;
    let list = AdmissionList::load(&mut db, &view.division).await?;

    let repeated =
        |one: &SignUp| list.admissions.find(&one.entrant_input).filter(|_| one.may_repeat());
    let note = |one: &SignUp| match repeated(one) {
        Some((_, known @ Known::Entrant(id)))
            if view.division.facts.withdrawal(id).is_some_and(|one| !one.disqualified) =>
        {
            Some(Note::MayReturn(list.describe(known)))
        }
        Some((_, known)) => Some(Note::MayRepeat(list.describe(known))),
        None => match list.admissions.check(&one.entrant_input, Request::RULES_ALONE).err()? {
            Refusal::Cap(_) => None,
            rule @ (Refusal::Registered(_)
            | Refusal::Perhaps(_)
            | Refusal::Outside(..)
            | Refusal::Unchecked(..)
            | Refusal::Quota { .. }
            | Refusal::Full(_)) => Some(Note::AgainstRule(list.explain(&rule, &one.entrant_input))),
        },
    };
    let open = view.sign_ups.iter().filter(|one| one.is_open());
    let notes = open.filter_map(|one| Some((one.id, note(one)?))).collect();
    Ok((view, notes))
}

/// How many sign-ups of this status each division has.
pub async fn count_sign_ups(
    actor: &Actor,
    event: EventId,
    status: SignUpStatus,
) -> Result<HashMap<DivisionId, usize>> {
    actor.require(Role::Organiser, event)?;
    let counts = sign_ups::count(&mut *actor.app.store.read().await?, event, status).await?;
    Ok(counts.into_iter().collect())
}

impl SignUpsView {
    pub(in crate::app) async fn load(
        app: &App,
        db: &mut Connection,
        id: DivisionId,
    ) -> Result<SignUpsView> {
        events::locate(db, Subject::Division(id)).await?.ok_or(Error::NotFound)?;
        let division = DivisionView::load(app, db, id).await?;
        SignUpsView::of(db, division, app.now()).await
    }

    async fn of(
        db: &mut Connection,
        division: DivisionView,
        now: DateTime<Utc>,
    ) -> Result<SignUpsView> {
        let sign_ups = sign_ups::list(db, division.event.id, Some(division.id)).await?;
        let count = |status| {
            sign_ups.iter().filter(|one| one.is_open() && one.told_status() == status).count()
        };
        let waiting = count(SignUpStatus::Waiting);
        let places_left = places_left(&division).saturating_sub(count(SignUpStatus::Registered));

        let opening = opening(&division, now);
        Ok(SignUpsView { division, opening, sign_ups, waiting, places_left })
    }

    pub(in crate::app) async fn by_key(
        app: &App,
        db: &mut Connection,
        key: &str,
    ) -> Result<(SignUpsView, SignUp)> {
        let (division, id) =
            sign_ups::by_key(db, &secrets::hash(key)).await?.ok_or(Error::NotFound)?;
        let view = SignUpsView::load(app, db, division).await?;
        let own = view.sign_ups.iter().find(|one| one.id == id).cloned();
        Ok((view, own.ok_or(Error::NotFound)?))
    }

    pub fn state(&self, sign_up: &SignUp) -> SignUpState {
        let division = &self.division;
        match (sign_up.status, sign_up.entrant) {
            _ if sign_up.is_open() && division.is_drawn() => SignUpState::TooLate,
            (SignUpStatus::Pending, _) => SignUpState::Pending,
            (SignUpStatus::Waiting, _) => {
                let ahead = self
                    .sign_ups
                    .iter()
                    .filter(|one| one.status == SignUpStatus::Waiting && one.id <= sign_up.id);
                SignUpState::Waiting(ahead.count())
            }
            (SignUpStatus::Withdrawn, _) => SignUpState::Withdrawn,
            (SignUpStatus::Registered, Some(id)) if division.entrants.is_registered(id) => division
                .facts
                .withdrawal(id)
                .map_or(SignUpState::Registered, |_| SignUpState::Withdrawn),
            _ => SignUpState::Refused,
        }
    }

    /// What its sender is shown. One that may repeat another reads as any other would.
    pub fn own_state(&self, sign_up: &SignUp) -> SignUpState {
        let ahead = self
            .sign_ups
            .iter()
            .filter(|one| one.told_status() == SignUpStatus::Waiting && one.id < sign_up.id);
        match (self.state(sign_up), sign_up.told) {
            (SignUpState::Pending, Some(SignUpStatus::Registered)) => SignUpState::Registered,
            (SignUpState::Pending, Some(SignUpStatus::Waiting)) | (SignUpState::Waiting(_), _) => {
                SignUpState::Waiting(ahead.count() + 1)
            }
            (SignUpState::Refused, Some(_)) if sign_up.entrant.is_none() => SignUpState::Lapsed,
            (SignUpState::TooLate, _) if sign_up.may_repeat() => SignUpState::Lapsed,
            (state, _) => state,
        }
    }

    pub fn may_withdraw(&self, sign_up: &SignUp) -> bool {
        sign_up.is_open()
            || self.state(sign_up) == SignUpState::Registered && !self.division.is_finished()
    }
}

pub fn opening(view: &DivisionView, now: DateTime<Utc>) -> Opening {
    let Terms { is_on, opens_at, closes_at, .. } = view.terms;
    match opens_at {
        _ if !is_on || view.is_drawn() || closes_at.is_some_and(|at| at <= now) => Opening::Closed,
        Some(at) if at > now => Opening::NotYet(at),
        _ => Opening::Open,
    }
}

/// Whether its form is open, or is going to be.
pub fn takes_sign_ups(view: &DivisionView, now: DateTime<Utc>) -> bool {
    opening(view, now) != Opening::Closed
}

/// How many more can sign up before there is a waiting list.
pub fn places_left(view: &DivisionView) -> usize {
    let under_cap = view.terms.cap.map_or(usize::MAX, |cap| cap.saturating_sub(view.field_size()));
    under_cap.min(MAX_ENTRANTS.saturating_sub(view.entrants.iter().count()))
}
