//! A division's sign-up form, and where each who used it stands.

use chrono::{DateTime, Utc};

use super::{DivisionView, Reader};
use crate::app::{Actor, App, Error, Result, SignUp, SignUpStatus, Subject, secrets};
use crate::archive::Role;
use crate::store::{Connection, sign_ups};
use crate::tournament::{DivisionId, EventId, MAX_ENTRANTS};

pub struct SignUpsView {
    pub division: DivisionView,
    pub opening: Opening,
    /// In order of arrival. The public's view has none.
    pub sign_ups: Vec<SignUp>,
    pub waiting: usize,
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
}

impl App {
    pub async fn sign_ups(&self, reader: Reader<'_>, id: DivisionId) -> Result<SignUpsView> {
        SignUpsView::read(&mut *self.store.read().await?, reader, id, self.now()).await
    }

    /// The sign-up that a private link is for.
    pub async fn own_sign_up(&self, key: &str) -> Result<(SignUpsView, SignUp)> {
        SignUpsView::by_key(&mut *self.store.read().await?, key, self.now()).await
    }

    /// Each division with sign-ups that await approval, and how many.
    pub async fn pending_sign_ups(
        &self,
        actor: &Actor,
        event: EventId,
    ) -> Result<Vec<(DivisionId, usize)>> {
        actor.require(Role::Organiser, event)?;
        Ok(sign_ups::count(&mut *self.store.read().await?, event, SignUpStatus::Pending).await?)
    }
}

impl SignUpsView {
    pub(in crate::app) async fn read(
        db: &mut Connection,
        reader: Reader<'_>,
        id: DivisionId,
        now: DateTime<Utc>,
    ) -> Result<SignUpsView> {
        let division = DivisionView::read(db, reader, Subject::Division(id)).await?;
        let mut sign_ups = sign_ups::list(db, division.event.id, Some(id)).await?;
        let waiting = sign_ups.iter().filter(|one| one.status == SignUpStatus::Waiting).count();
        sign_ups
            .retain(|_| matches!(reader, Reader::Official(_, Role::Organiser) | Reader::Console));
        let terms = division.terms;
        let opening = match terms.opens_at {
            _ if !division.takes_sign_ups() || terms.closes_at.is_some_and(|at| at <= now) => {
                Opening::Closed
            }
            Some(at) if at > now => Opening::NotYet(at),
            _ => Opening::Open,
        };
        Ok(SignUpsView { division, opening, sign_ups, waiting })
    }

    pub(in crate::app) async fn by_key(
        db: &mut Connection,
        key: &str,
        now: DateTime<Utc>,
    ) -> Result<(SignUpsView, SignUp)> {
        let (division, id) =
            sign_ups::by_key(db, &secrets::hash(key)).await?.ok_or(Error::NotFound)?;
        let view = SignUpsView::read(db, Reader::Console, division, now).await?;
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
            (SignUpStatus::Registered, Some(id)) if division.is_registered(id) => division
                .facts
                .withdrawal(id)
                .map_or(SignUpState::Registered, |_| SignUpState::Withdrawn),
            _ => SignUpState::Refused,
        }
    }

    pub fn may_withdraw(&self, sign_up: &SignUp) -> bool {
        sign_up.is_open()
            || self.state(sign_up) == SignUpState::Registered && !self.division.is_finished()
    }
}

impl DivisionView {
    /// Whether its form is on. Its times are left out, so that a cached page can ask.
    pub fn takes_sign_ups(&self) -> bool {
        self.terms.is_on && !self.is_drawn()
    }

    /// Before sign-ups have to wait.
    pub fn places_left(&self) -> usize {
        let under_cap =
            self.terms.cap.map_or(usize::MAX, |cap| cap.saturating_sub(self.field_size()));
        under_cap.min(MAX_ENTRANTS.saturating_sub(self.entrants().count()))
    }
}
