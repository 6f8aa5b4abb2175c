//! Signing up through the public form, and withdrawing through the private link.

use std::net::IpAddr;

use super::actor::SIGN_UP_FORM;
use super::change::Change;
use super::roll::Roll;
use super::views::{Dossier, Opening, Reader, SignUpsView};
use super::{App, Error, Newcomer, Result, SignUp, SignUpStatus, VoidLater, secrets};
use crate::store::sign_ups;
use crate::text::t;
use crate::tournament::limits::Breach;
use crate::tournament::{DivisionId, MAX_ENTRANTS, SignUpId};

impl App {
    /// Returns the secret of the private link. `nonce` is the form's own, so that the same person
    /// on the same form gets the same link however often it is sent.
    pub async fn sign_up(
        &self,
        address: IpAddr,
        id: DivisionId,
        nonce: &str,
        newcomer: &Newcomer,
    ) -> Result<String> {
        self.throttle.admit_sign_up(address)?;
        let newcomer = newcomer.checked(self.today())?;
        let mut db = self.store.write().await?;
        let view = SignUpsView::read(&mut db, Reader::Console, id, self.now()).await?;
        if !view.division.event.published {
            return Err(Error::NotFound);
        }
        let key = secrets::hash(&format!(
            "{nonce} {id} {:?} {:?}",
            newcomer.details.identity(),
            newcomer.particulars.born_on
        ))[..32]
            .to_owned();
        if sign_ups::by_key(&mut db, &secrets::hash(&key)).await?.is_some() {
            return Ok(key);
        }
        view.require_welcome(&newcomer, &Dossier::of_division(&mut db, id).await?)?;
        // A namesake may as well be the same person with a slip, so the organiser decides.
        let open =
            view.sign_ups.iter().filter(|one| one.is_open()).map(|one| &one.newcomer.details);
        let is_doubtful = view
            .division
            .entrants()
            .map(|one| &one.details)
            .chain(open)
            .any(|other| newcomer.resembles(other));
        let status = if view.division.terms.needs_approval || is_doubtful {
            SignUpStatus::Pending
        } else {
            SignUpStatus::Waiting
        };
        let sign_up =
            SignUp { id: SignUpId(0), status, newcomer, entrant: None, sent_at: self.now() };
        sign_ups::add(&mut db, id, &secrets::hash(&key), &sign_up).await?;
        Change::new(self, db, &SIGN_UP_FORM, view.division.event.id).commit().await?;
        Ok(key)
    }

    /// Before the draw they leave the list; after it, their remaining matches are walkovers.
    pub async fn withdraw_sign_up(&self, key: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        let (view, mut sign_up) = SignUpsView::by_key(&mut db, key, self.now()).await?;
        if !view.may_withdraw(&sign_up) {
            return Ok(());
        }
        let division = &view.division;
        let mut change = Change::new(self, db, &SIGN_UP_FORM, division.event.id);
        match sign_up.entrant {
            Some(entrant) if division.is_drawn() => {
                let withdrawn = change.withdraw(division, &[entrant], false, &VoidLater::No).await;
                withdrawn.map_err(|error| match error {
                    Error::Internal(_) => error,
                    _ => Error::Conflict(t("sign-up-ask-arbiter")),
                })?;
            }
            entrant => {
                change.remove_entrants(division, entrant.as_slice()).await?;
                sign_up.status = SignUpStatus::Withdrawn;
                sign_ups::update(&mut change.db, &[sign_up]).await?;
            }
        }
        change.commit().await
    }
}

impl SignUpsView {
    fn require_welcome(&self, newcomer: &Newcomer, dossier: &Dossier) -> Result<()> {
        let settings = &self.division.facts.settings;
        if self.opening != Opening::Open || self.sign_ups.len() >= MAX_ENTRANTS {
            return Err(Error::Conflict(t("sign-up-closed")));
        }
        let boards = if settings.has_teams() { settings.boards as usize } else { 0 };
        if newcomer.roster.len() < boards {
            return Err(Error::invalid("members", t("sign-up-short-team").count(boards)));
        }
        let field = |alone| if settings.has_teams() { "members" } else { alone };
        match newcomer.unchecked(settings) {
            Some((name, Breach::Age)) => {
                return Err(Error::invalid(
                    field("born_on"),
                    t("sign-up-needs-birth").with("name", name),
                ));
            }
            Some((name, Breach::Gender)) => {
                return Err(Error::invalid(
                    field("gender"),
                    t("sign-up-needs-gender").with("name", name),
                ));
            }
            None => {}
        }
        if let Some(breach) = newcomer.breach(settings) {
            return Err(Error::invalid(field("name"), t("sign-up-outside").nest("breach", breach)));
        }
        let mut roll = Roll::of(&self.division, dossier, drop);
        for open in self.sign_ups.iter().filter(|sign_up| sign_up.is_open()) {
            roll.add(&mut open.newcomer.clone(), ());
        }
        roll.find(newcomer).map_or(Ok(()), |()| {
            Err(Error::invalid("name", t("sign-up-twin").with("name", newcomer.details.label())))
        })
    }
}
