//! A division's sign-up: opening it, its link, and answering those who used it.

use std::collections::HashMap;

use super::entrants::registration;
use super::prelude::*;
use super::undo;
use crate::app::{
    Answer, Batch, BulkAction, Note, Opening, Registration, SignUp, SignUpState, SignUpStatus,
    SignUpsView, Terms,
};
use crate::tournament::SignUpId;
use crate::web::http::origin::Origin;
use crate::web::parts::entrant_input;
use crate::web::parts::qr::Qr;
use crate::web::scorer::voiding::ask_consent;

/// Of each kind. Answering them brings up the next.
const LISTED: usize = 200;

#[derive(Template)]
#[template(path = "desk/sign_ups.html")]
struct SignUpsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SignUpsView,
    notes: &'a HashMap<SignUpId, Note>,
    origin: &'a Origin,
    batch: Option<Batch>,
}

impl SignUpsPage<'_> {
    fn can_approve_any(&self, pending: &[&SignUp]) -> bool {
        pending.iter().any(|one| !one.may_repeat())
    }

    fn with_status(&self, wanted: &[SignUpStatus]) -> Vec<&SignUp> {
        self.view.sign_ups.iter().filter(|one| wanted.contains(&one.status)).collect()
    }
}

fn ids(all: &[&SignUp]) -> String {
    all.iter().take(LISTED).map(|one| one.id.to_string()).collect::<Vec<_>>().join(",")
}

#[derive(Template)]
#[template(path = "desk/event_sign_ups.html")]
struct EventPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    /// Each with how many are to be approved, and how many wait for a place.
    divisions: Vec<(&'a DivisionView, usize, usize)>,
}

pub async fn of_event(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let count = |status| registration::count_sign_ups(&desk.actor, id, status);
    let pending = count(SignUpStatus::Pending).await?;
    let waiting = count(SignUpStatus::Waiting).await?;
    let divisions = view.divisions.iter().map(|one| {
        let [pending, waiting] =
            [&pending, &waiting].map(|counts| counts.get(&one.id).copied().unwrap_or(0));
        (one, pending, waiting)
    });
    desk.show_plain(&EventPage { desk: &desk, event: &view.event, divisions: divisions.collect() })
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, origin: Origin) -> Reply {
    show(&desk, id, &origin, Ok).await
}

#[derive(Deserialize)]
struct TermFields {
    on: bool,
    cap: Option<usize>,
    approval: bool,
    opens_at: Lazy,
    closes_at: Lazy,
}

pub async fn save(Id(id): Id<DivisionId>, origin: Origin, Posted(desk, form): Posted) -> Reply {
    let view = desk.division(Role::Organiser, id).await?;
    let saved = async {
        let zone = view.event.details.time_zone;
        let terms = form.read_all(|form| {
            let TermFields { on, cap, approval, opens_at, closes_at } = form.read()?;
            let (opens_at, closes_at) = (opens_at.moment(zone)?, closes_at.moment(zone)?);
            Terms { is_on: on, opens_at, closes_at, cap, needs_approval: approval }.checked()
        })?;
        registration::set_sign_up_terms(&desk.actor, id, terms).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::SIGN_UPS.at(id), t("saved"))),
        Err(error) => show(&desk, id, &origin, |_| form.refused(error)).await,
    }
}

#[derive(Deserialize)]
struct Answering {
    answer: Option<Button>,
    back: Option<Back>,
    sign_ups: Vec<SignUpId>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Button {
    Approve,
    Admit,
    Refuse,
    Reinstate,
    Link,
    Erase,
}

/// The other pages that have these buttons.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Back {
    CheckIn,
    Draw,
}

pub async fn answer(Id(id): Id<DivisionId>, origin: Origin, Posted(desk, form): Posted) -> Reply {
    let actor = &desk.actor;
    let view = desk.division(Role::Organiser, id).await?;
    let Answering { back: from, answer, sign_ups: ids } = form.read()?;
    let only = || match ids[..] {
        [id] => Ok(id),
        _ => Err(Error::invalid("sign_ups", t("form-choose"))),
    };
    let back = match from {
        Some(Back::CheckIn) => paths::CHECK_IN.at(view.event.id),
        Some(Back::Draw) => paths::DRAW.at(id),
        None => paths::SIGN_UPS.at(id),
    };
    let answered = async {
        let answer = match answer.unwrap_or(Button::Approve) {
            Button::Link => {
                let secret = registration::reissue_link(actor, id, only()?);
                return Ok(redirect(paths::OWN_SIGN_UP.at(secret.await?)));
            }
            Button::Erase => {
                players::erase_sign_up(actor, id, only()?).await?;
                return Ok(done(&back, t("done-sign-up-erased")));
            }
            Button::Approve => Answer::Approve,
            Button::Admit => Answer::Admit,
            Button::Refuse => Answer::Refuse,
            Button::Reinstate => Answer::Reinstate,
        };
        // One who is given a place at the door, or in that of someone absent, is here.
        let is_checking_in = from == Some(Back::CheckIn)
            || from.is_some() && view.entrants.iter().any(|one| one.present);
        let registration = Registration { present: is_checking_in, ..registration(&form) };
        let count = registration::answer_sign_ups(actor, id, &ids, answer, &registration).await?;
        let what = match answer {
            Answer::Approve if count < ids.len() && ids.len() > 1 => t("done-approved-some"),
            Answer::Approve => t("done-approved"),
            Answer::Refuse => t("done-refused"),
            Answer::Reinstate => t("done-brought-back"),
            Answer::Admit if is_checking_in => t("done-checked-in"),
            Answer::Admit => t("done-registered"),
        };
        Ok(done(&back, what.count(count)))
    };
    match answered.await {
        Ok(reply) => Ok(reply),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::ANSWER_SIGN_UPS.at(id), back)
        }
        Err(error) => {
            show(&desk, id, &origin, |stored| stored.overlaid(&form).refused(error)).await
        }
    }
}

/// `form` is given the stored terms, and returns the form to show.
async fn show(
    desk: &Desk,
    id: DivisionId,
    origin: &Origin,
    form: impl FnOnce(Form) -> Reply<Form>,
) -> Reply {
    let (view, notes) = &registration::sign_ups_with_notes(&desk.actor, id).await?;
    let (terms, zone) = (view.division.terms, view.division.event.details.time_zone);
    let stored = Form::default()
        .with_moment("opens_at", terms.opens_at, zone)
        .with_moment("closes_at", terms.closes_at, zone)
        .with_some("cap", terms.cap)
        .with_tick("approval", terms.needs_approval);
    let can_be_undone = |bulk_action: &BulkAction| {
        matches!(bulk_action, BulkAction::Approved(..)) && !view.division.is_drawn()
    };
    let form = &form(stored)?;
    let batch = undo::latest(desk, &view.division, can_be_undone).await?;
    desk.show(form, &SignUpsPage { desk, form, view, notes, origin, batch })
}
