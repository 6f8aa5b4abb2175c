//! Signing up through the public form, and withdrawing through the private link.

use std::net::IpAddr;

use crate::app::draws::leaving::record_withdrawals;
use crate::app::prelude::*;
use crate::app::registration::admission::AdmissionList;
use crate::app::registration::entrants::remove_entrants;
use crate::app::{EntrantInput, Opening, SignUp, SignUpStatus, SignUpsView, VoidLater, secrets};
use crate::people::{Breach, Refusal, Request};
use crate::store::sign_ups;
use crate::tournament::{MAX_ENTRANTS, SignUpId};

/// Returns the secret of the private link. `nonce` is the form's own, so that the same person
/// on the same form gets the same link however often it is sent.
///
/// The answer never shows whether they have signed up before, since anyone can ask. One who may
/// have is held for the organiser.
pub async fn sign_up(
    app: &App,
    address: IpAddr,
    id: DivisionId,
    nonce: &str,
    entrant_input: &EntrantInput,
) -> Result<String> {
    app.throttle.admit_sign_up(address)?;
    let entrant_input = entrant_input.checked(app.today())?;
    let mut db = app.store.write().await?;
    let view = SignUpsView::load(app, &mut db, id).await?;
    if !view.division.event.published {
        return Err(Error::NotFound);
    }
    let key =
        secrets::hash(&format!("{nonce} {id} {:?}", entrant_input.identity()))[..32].to_owned();
    if sign_ups::by_key(&mut db, &secrets::hash(&key)).await?.is_some() {
        return Ok(key);
    }
    let list = AdmissionList::load(&mut db, &view.division).await?;
    let due = view.status_due(&entrant_input, &list)?;
    let told = list.admissions.find(&entrant_input).map(|_| due);
    // The commit gives a place to one who waits, if there is one.
    let status = match (told, due) {
        (Some(_), _) | (_, SignUpStatus::Pending) => SignUpStatus::Pending,
        _ => SignUpStatus::Waiting,
    };
    let sign_up = SignUp {
        id: SignUpId(0),
        division: id,
        status,
        entrant_input,
        entrant: None,
        told,
        sent_at: app.now(),
    };
    sign_ups::add(&mut db, &secrets::hash(&key), &sign_up).await?;
    let change = Change::new(db, &Actor::sign_up_form(app), view.division.event.id);
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(key)
}

/// Before the draw they leave the list; after it, their remaining matches are walkovers.
pub async fn withdraw_sign_up(app: &App, key: &str) -> Result<()> {
    // A made-up key must not get as far as the write lock.
    sign_ups::by_key(&mut *app.store.read().await?, &secrets::hash(key))
        .await?
        .ok_or(Error::NotFound)?;
    let mut db = app.store.write().await?;
    let (view, mut sign_up) = SignUpsView::by_key(app, &mut db, key).await?;
    if !view.may_withdraw(&sign_up) {
        return Ok(());
    }
    let division = &view.division;
    let mut change = Change::new(db, &Actor::sign_up_form(app), division.event.id);
    match sign_up.entrant {
        Some(entrant) if division.is_drawn() => {
            let withdrawn =
                record_withdrawals(&mut change, division, &[entrant], false, &VoidLater::No).await;
            withdrawn.map_err(|error| {
                if let Error::Internal(_) | Error::Unavailable(_) = error {
                    error
                } else {
                    Error::Conflict(t("sign-up-ask-arbiter"))
                }
            })?;
        }
        entrant => {
            remove_entrants(&mut change, division, entrant.as_slice()).await?;
            sign_up.status = SignUpStatus::Withdrawn;
            sign_ups::update(&mut change.db, &[sign_up]).await?;
        }
    }
    change.commit(FollowUp::PlacesAndCalls).await
}

impl SignUpsView {
    /// The status that a sign-up gets if it repeats no other.
    fn status_due(
        &self,
        entrant_input: &EntrantInput,
        list: &AdmissionList,
    ) -> Result<SignUpStatus> {
        let settings = &self.division.facts.settings;
        if self.opening != Opening::Open || self.sign_ups.len() >= MAX_ENTRANTS {
            return Err(Error::Conflict(t("sign-up-closed")));
        }
        let boards = if settings.has_teams() { settings.boards as usize } else { 0 };
        if entrant_input.roster.len() < boards {
            return Err(Error::invalid("members", t("sign-up-short-team").count(boards)));
        }
        let field = |alone| if settings.has_teams() { "members" } else { alone };
        let alone =
            (!settings.has_teams()).then_some((&entrant_input.details.name, &entrant_input.naming));
        let mut people = alone
            .into_iter()
            .chain(entrant_input.roster.iter().map(|one| (&one.name, &one.naming)));
        if people.any(|(name, naming)| naming.shows_all_of(name)) {
            return Err(Error::invalid(field("public_name"), t("sign-up-whole-name")));
        }

        let has_room = match list.admissions.check(entrant_input, Request::RULES_ALONE) {
            Ok(_) => true,
            Err(refusal) if refusal.is_for_lack_of_room() => false,
            Err(refusal) => {
                let words = list.explain(&refusal, entrant_input);
                return Err(match refusal {
                    Refusal::Unchecked(name, Breach::Age) => Error::invalid(
                        field("born_on"),
                        t("sign-up-needs-birth").with("name", name),
                    ),
                    Refusal::Unchecked(name, Breach::Gender) => Error::invalid(
                        field("gender"),
                        t("sign-up-needs-gender").with("name", name),
                    ),
                    Refusal::Registered(_)
                    | Refusal::Perhaps(_)
                    | Refusal::Outside(..)
                    | Refusal::Quota { .. }
                    | Refusal::Cap(_)
                    | Refusal::Full(_) => {
                        Error::invalid(field("name"), t("sign-up-outside").nest("breach", words))
                    }
                });
            }
        };
        Ok(match (self.division.terms.needs_approval, has_room) {
            (true, _) => SignUpStatus::Pending,
            (false, true) => SignUpStatus::Registered,
            (false, false) => SignUpStatus::Waiting,
        })
    }
}
