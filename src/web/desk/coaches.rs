//! Coaches: handing out their links, setting their deadline and quotas, and answering their requests.

use std::collections::BTreeMap;

use super::entrants::registration;
use super::prelude::*;
use crate::app::{Coach, CoachRequest, CoachesView, coaches};
use crate::people::delegation;
use crate::tournament::{CoachId, RequestId};
use crate::web::http::origin::Origin;
use crate::web::parts::qr::Qr;
use crate::web::parts::{entrant_input, requests};
use crate::web::scorer::voiding::ask_consent;

#[derive(Template)]
#[template(path = "desk/coaches.html")]
struct CoachesPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a CoachesView,
    origin: &'a Origin,
}

#[derive(Template)]
#[template(path = "print/coaches.html")]
struct CardsPage<'a> {
    desk: &'a Desk,
    view: &'a CoachesView,
    origin: &'a Origin,
}

impl CoachesPage<'_> {
    /// Who asks, in which division, and for what.
    fn describe(&self, request: &CoachRequest) -> Option<(&str, &DivisionView, Message)> {
        let coach = self.view.coaches.iter().find(|coach| coach.id == request.coach)?;
        let division = self.view.event.division(request.change.division)?;
        let words = requests::words(&request.change, |id| &division.entrants.get(id).name);
        Some((&coach.delegation, division, words))
    }

    fn count_entrants(&self, coach: &Coach) -> usize {
        self.view.event.entrants().filter(|(_, entrant)| coach.has(entrant)).count()
    }
}

#[derive(Deserialize)]
struct Buttons {
    request: Option<RequestId>,
    approve: bool,
    reissue: Option<CoachId>,
    remove: Option<CoachId>,
    terms: bool,
    delegations: String,
}

#[derive(Deserialize)]
struct TermFields {
    deadline: Lazy,
    quota: BTreeMap<DivisionId, Lazy<u32>>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    show(&desk, id, &origin, &Form::default()).await
}

pub async fn print(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    let view = &coaches::coaches(&desk.actor, id).await?;
    desk.show_plain(&CardsPage { desk: &desk, view, origin: &origin })
}

pub async fn change(Id(id): Id<EventId>, origin: Origin, Posted(desk, form): Posted) -> Reply {
    let (actor, here) = (&desk.actor, paths::COACHES.at(id));
    let zone = desk.event_alone(Role::Organiser, id).await?.details.time_zone;
    let read_terms = |form: &Form| {
        let TermFields { deadline, quota } = form.read()?;
        let quotas = quota.into_iter().map(|(id, most)| Ok((id, most.optional()?)));
        Ok((deadline.moment(zone)?, quotas.collect::<Result<Vec<_>>>()?))
    };
    let changed = async {
        match form.read()? {
            Buttons { request: Some(request), approve, .. } => {
                let approval = approve.then(|| registration(&form));
                coaches::answer_request(actor, id, request, approval.as_ref()).await?;
                Ok(if approve { t("done-approved") } else { t("done-refused") }.count(1))
            }
            Buttons { reissue: Some(coach), .. } => {
                coaches::reissue_link(actor, id, coach).await.map(|()| t("done-coach-reissued"))
            }
            Buttons { remove: Some(coach), .. } => {
                coaches::remove_link(actor, id, coach).await.map(|()| t("credential-revoked"))
            }
            Buttons { terms: true, .. } => {
                let (deadline, quotas) = form.read_all(read_terms)?;
                coaches::set_terms(actor, id, deadline, &quotas).await.map(|()| t("saved"))
            }
            Buttons { delegations, .. } => {
                let issued = coaches::issue_links(actor, id, &delegations).await?;
                Ok(t("done-coach-links").count(issued))
            }
        }
    };
    match changed.await {
        Ok(notice) => Ok(done(here, notice)),
        Err(Error::WouldVoid(lost)) => ask_consent(&desk, form, lost, here.clone(), here),
        Err(error) => show(&desk, id, &origin, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: EventId, origin: &Origin, typed: &Form) -> Reply {
    let view = &coaches::coaches(&desk.actor, id).await?;
    let linked: Vec<_> =
        view.coaches.iter().map(|coach| delegation::key(&coach.delegation)).collect();
    let mut unlinked: Vec<_> = view.event.delegations().into_iter().map(|one| one.name).collect();
    unlinked.retain(|name| !linked.contains(&delegation::key(name)));
    let stored = Form::default()
        .with_moment("deadline", view.deadline, view.event.event.details.time_zone)
        .with("delegations", unlinked.join("\n"));
    let stored = view.event.divisions.iter().fold(stored, |form, one| {
        form.with_some(&format!("quota-{}", one.id), one.facts.settings.limits.per_delegation)
    });
    let form = &stored.overlaid(typed);
    desk.show(form, &CoachesPage { desk, form, view, origin })
}
