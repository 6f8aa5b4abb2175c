//! What a coach sees: their own delegation in full, and everyone else as the public does.

use chrono::{DateTime, Utc};

use crate::app::coaches::links::of_event;
use crate::app::prelude::*;
use crate::app::registration::substitutes::can_be_replaced;
use crate::app::{Checklist, Coach, CoachRequest, Entrant, Event};
use crate::people::delegation;
use crate::store::{checklist, coaches};

pub struct CoachView {
    pub coach: Coach,
    pub event: Event,
    pub deadline: Option<DateTime<Utc>>,
    pub is_past_deadline: bool,
    /// Each as the public has it, with the delegation's own entrants.
    pub divisions: Vec<(DivisionView, Vec<OwnEntrant>)>,
    /// Of their own entrants. `None` while the organiser has ticked nobody's off.
    pub checklist: Option<Checklist>,
    /// Each with the name of the one who is to leave, if any.
    pub requests: Vec<(CoachRequest, String)>,
}

pub struct OwnEntrant {
    pub id: EntrantId,
    pub name: String,
    pub members: Vec<String>,
    pub can_be_replaced: bool,
}

impl OwnEntrant {
    fn of(view: &DivisionView, entrant: &Entrant) -> OwnEntrant {
        OwnEntrant {
            id: entrant.id,
            name: entrant.details.name.clone(),
            members: view.entrants.roster(entrant.id).map(|member| member.name.clone()).collect(),
            can_be_replaced: can_be_replaced(view, entrant.id),
        }
    }
}

pub async fn coach_view(app: &App, key: &str) -> Result<CoachView> {
    let mut db = app.store.read().await?;
    let coach = by_key(&mut db, key).await?;
    let view = EventView::load(app, &mut db, coach.event).await?;
    let deadline = coaches::deadline(&mut db, coach.event).await?;
    let mut own = coaches::requests(&mut db, Some(coach.event)).await?;
    own.retain(|request| request.coach == coach.id);
    let with_name = |request: CoachRequest| {
        let mut divisions = view.divisions.iter();
        let leaving =
            divisions.find_map(|division| division.entrants.listed(request.change.leaves?));
        (request, leaving.map(|entrant| entrant.details.name.clone()).unwrap_or_default())
    };
    let requests = own.into_iter().map(with_name).collect();
    let divisions = view.divisions.into_iter().map(|division| {
        let own = division.entrants.iter().filter(|entrant| coach.has(entrant));
        let own: Vec<_> = own.map(|entrant| OwnEntrant::of(&division, entrant)).collect();
        (division.for_public(), own)
    });
    let divisions: Vec<_> = divisions.collect();
    let is_own = |id: EntrantId| divisions.iter().flat_map(|(_, own)| own).any(|one| one.id == id);
    let checklist =
        Some(checklist::of_event(&mut db, coach.event).await?).filter(|all| !all.is_empty());
    Ok(CoachView {
        event: view.event,
        is_past_deadline: deadline.is_some_and(|deadline| app.now() >= deadline),
        checklist: checklist.map(|all| all.into_iter().filter(|&(id, _)| is_own(id)).collect()),
        coach,
        deadline,
        divisions,
        requests,
    })
}

pub(in crate::app) async fn by_key(db: &mut Connection, key: &str) -> Result<Coach> {
    let found = coaches::by_key(db, key).await?.ok_or(Error::NotFound)?;
    let all = of_event(db, found.event).await?;
    all.into_iter().find(|coach| coach.id == found.id).ok_or(Error::NotFound)
}

impl Coach {
    pub fn has(&self, entrant: &Entrant) -> bool {
        let is_own = |name: &str| {
            name == self.delegation || delegation::key(name) == delegation::key(&self.delegation)
        };
        !entrant.removed && entrant.details.delegation.as_deref().is_some_and(is_own)
    }
}
