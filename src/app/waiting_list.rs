//! The organiser's side of sign-up: its terms, approvals, and the list that moves up by itself.

use std::collections::HashSet;

use serde::Deserialize;

use super::actor::SIGN_UP_FORM;
use super::change::Change;
use super::roll::Roll;
use super::views::{DivisionView, Dossier};
use super::{
    Actor, App, Deed, Error, Newcomer, Registered, Registration, Result, SignUp, SignUpStatus,
    Subject, Terms,
};
use crate::archive::Role;
use crate::store::sign_ups;
use crate::text::t;
use crate::tournament::{DivisionId, EntrantId, MAX_ENTRANTS, SignUpId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// They take the next free place.
    Approve,
    Refuse,
    /// They are registered now, past the cap or after the draw.
    Admit,
}

impl SignUp {
    /// Whether they may yet get a place.
    pub fn is_open(&self) -> bool {
        matches!(self.status, SignUpStatus::Pending | SignUpStatus::Waiting)
    }
}

impl App {
    pub async fn set_sign_up_terms(
        &self,
        actor: &Actor,
        id: DivisionId,
        terms: Terms,
    ) -> Result<()> {
        let (mut change, _) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        if terms.closes_at.is_some() && terms.closes_at <= terms.opens_at {
            return Err(Error::invalid("closes_at", t("sign-up-closes-early")));
        }
        if terms.cap.is_some_and(|cap| !(1..=MAX_ENTRANTS).contains(&cap)) {
            return Err(Error::invalid("cap", t("settings-range").with("limit", MAX_ENTRANTS)));
        }
        sign_ups::set_terms(&mut change.db, id, &terms).await?;
        change.commit().await
    }

    /// Answers those of the sign-ups that can still be answered so, and returns how many that is.
    pub async fn answer_sign_ups(
        &self,
        actor: &Actor,
        id: DivisionId,
        ids: &[SignUpId],
        answer: Answer,
    ) -> Result<usize> {
        let (mut change, _) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let mut chosen = change.sign_ups(id, ids).await?;
        chosen.retain(|sign_up| match answer {
            Answer::Approve => {
                matches!(sign_up.status, SignUpStatus::Pending | SignUpStatus::Refused)
            }
            Answer::Refuse | Answer::Admit => sign_up.is_open(),
        });
        for sign_up in &mut chosen {
            sign_up.status = match answer {
                Answer::Approve => SignUpStatus::Waiting,
                Answer::Refuse => SignUpStatus::Refused,
                Answer::Admit => {
                    let view = DivisionView::load(&mut change.db, id).await?;
                    let registration = Registration {
                        newcomer: sign_up.newcomer.clone(),
                        ..Registration::default()
                    };
                    let (Registered::New(entrant) | Registered::Already(entrant)) =
                        change.register(&view, &registration).await?;
                    sign_up.entrant = Some(entrant);
                    SignUpStatus::Registered
                }
            };
        }
        sign_ups::update(&mut change.db, &chosen).await?;
        if answer == Answer::Approve && chosen.len() > 1 {
            change.remember(Deed::Approved(id, chosen.iter().map(|one| one.id).collect())).await?;
        }
        change.commit().await?;
        Ok(chosen.len())
    }
}

impl Change<'_> {
    /// Gives each free place in an undrawn division to whoever has waited longest.
    pub async fn move_waiting_lists(&mut self) -> Result<()> {
        self.actor = &SIGN_UP_FORM;
        for (id, _) in sign_ups::count(&mut self.db, self.event, SignUpStatus::Waiting).await? {
            let view = DivisionView::load(&mut self.db, id).await?;
            let (mut room, mut moved, mut new) = (view.places_left(), Vec::new(), Vec::new());
            if room == 0 {
                continue;
            }
            let mut roll = Roll::of(&view, &Dossier::of_division(&mut self.db, id).await?, Some);
            let waiting = sign_ups::list(&mut self.db, self.event, Some(id)).await?.into_iter();
            for mut sign_up in waiting.filter(|sign_up| sign_up.status == SignUpStatus::Waiting) {
                // The organiser may have registered them meanwhile.
                sign_up.entrant = roll.find(&sign_up.newcomer).copied().flatten();
                if sign_up.entrant.is_none() {
                    let Some(left) = room.checked_sub(1) else { break };
                    room = left;
                    // The division may have stopped being one of teams.
                    sign_up.newcomer.roster.retain(|_| view.facts.settings.has_teams());
                    roll.add(&mut sign_up.newcomer, None);
                    new.push(moved.len());
                }
                moved.push(SignUp { status: SignUpStatus::Registered, ..sign_up });
            }
            let newcomers: Vec<_> = new.iter().map(|&at| &moved[at].newcomer).collect();
            let entrants = self.add_entrants(&view, &newcomers).await?;
            for (at, entrant) in new.into_iter().zip(entrants) {
                moved[at].entrant = Some(entrant);
            }
            sign_ups::update(&mut self.db, &moved).await?;
        }
        Ok(())
    }

    /// One who waits, and is then registered at the desk, waits no more.
    pub async fn close_sign_up(
        &mut self,
        division: DivisionId,
        entrant: EntrantId,
        newcomer: &Newcomer,
    ) -> Result<()> {
        let all = sign_ups::list(&mut self.db, self.event, Some(division)).await?;
        let own = all.into_iter().find(|one| {
            one.is_open() && one.newcomer.details.identity() == newcomer.details.identity()
        });
        let closed = own.map(|one| SignUp {
            status: SignUpStatus::Registered,
            entrant: Some(entrant),
            ..one
        });
        Ok(sign_ups::update(&mut self.db, closed.as_slice()).await?)
    }

    pub async fn unapprove(&mut self, view: &DivisionView, ids: &[SignUpId]) -> Result<()> {
        let mut approved = self.sign_ups(view.id, ids).await?;
        approved
            .retain(|one| matches!(one.status, SignUpStatus::Waiting | SignUpStatus::Registered));
        let entrants: Vec<_> = approved.iter_mut().filter_map(|one| one.entrant.take()).collect();
        approved.iter_mut().for_each(|one| one.status = SignUpStatus::Pending);
        self.remove_entrants(view, &entrants).await?;
        Ok(sign_ups::update(&mut self.db, &approved).await?)
    }

    async fn sign_ups(&mut self, division: DivisionId, ids: &[SignUpId]) -> Result<Vec<SignUp>> {
        let ids: HashSet<_> = ids.iter().collect();
        let mut all = sign_ups::list(&mut self.db, self.event, Some(division)).await?;
        all.retain(|sign_up| ids.contains(&sign_up.id));
        Ok(all)
    }
}
