//! The organiser's side: making coaches' links, and setting their deadline and quotas.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};

use crate::app::events::divisions::checked;
use crate::app::events::saving::save_division;
use crate::app::prelude::*;
use crate::app::{Coach, CoachRequest, RequestStatus, secrets};
use crate::people::delegation;
use crate::sheets::strip_list_mark;
use crate::store::{coaches, delegations};
use crate::tournament::CoachId;

const MOST_COACHES: usize = 1_000;

pub struct CoachesView {
    pub event: EventView,
    pub coaches: Vec<Coach>,
    pub deadline: Option<DateTime<Utc>>,
    /// Those that wait for an answer, oldest first.
    pub requests: Vec<CoachRequest>,
}

pub async fn coaches(actor: &Actor, id: EventId) -> Result<CoachesView> {
    let mut db = actor.app.store.read().await?;
    let event = actor.read_event(&mut db, Role::Organiser, id).await?;
    let mut requests = coaches::requests(&mut db, Some(id)).await?;
    requests.retain(|one| {
        one.status == RequestStatus::Pending && event.division(one.change.division).is_some()
    });
    Ok(CoachesView {
        coaches: of_event(&mut db, id).await?,
        deadline: coaches::deadline(&mut db, id).await?,
        requests,
        event,
    })
}

/// With their delegations as the event names them now, after any renaming or merging.
pub(in crate::app) async fn of_event(db: &mut Connection, event: EventId) -> Result<Vec<Coach>> {
    let mut all = coaches::of_event(db, event).await?;
    let spellings = delegations::all(db, event).await?;
    for coach in &mut all {
        let key = delegation::key(&coach.delegation);
        if let Some(known) = spellings.iter().find(|row| Some(&row.key) == key.as_ref()) {
            coach.delegation = known.name.clone();
        }
    }
    Ok(all)
}

/// One for each line that has none yet. Returns how many were made.
pub async fn issue_links(actor: &Actor, event: EventId, names: &str) -> Result<usize> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let had = of_event(&mut change.db, event).await?;
    let mut known: BTreeSet<_> =
        had.iter().filter_map(|coach| delegation::key(&coach.delegation)).collect();
    let spellings = delegations::spellings(&mut change.db, event).await?;
    let mut made = 0;
    let mut lines = 0;
    for line in names.lines() {
        let typed = input::optional_name("delegations", Some(strip_list_mark(line)))?;
        let Some(name) = typed.and_then(|name| spellings.shown(&name)) else { continue };
        lines += 1;
        if delegation::key(&name).is_some_and(|key| known.insert(key)) {
            if had.len() + made >= MOST_COACHES {
                let message = t("settings-range").with("limit", MOST_COACHES);
                return Err(Error::invalid("delegations", message));
            }
            coaches::insert(&mut change.db, event, &name, &secrets::random()).await?;
            made += 1;
        }
    }
    if lines == 0 {
        return Err(Error::invalid("delegations", t("coaches-name-one")));
    }
    change.commit(FollowUp::Calls).await.map(|()| made)
}

/// The old link stops working.
pub async fn reissue_link(actor: &Actor, event: EventId, id: CoachId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    coaches::set_key(&mut change.db, event, id, &secrets::random()).await?;
    change.commit(FollowUp::Calls).await
}

/// Its entrants stay, and its requests go.
pub async fn remove_link(actor: &Actor, event: EventId, id: CoachId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    coaches::remove(&mut change.db, event, id).await?;
    change.commit(FollowUp::Calls).await
}

/// A quota is the division's own limit for a delegation, which every way in is held to.
pub async fn set_terms(
    actor: &Actor,
    event: EventId,
    deadline: Option<DateTime<Utc>>,
    quotas: &[(DivisionId, Option<u32>)],
) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    coaches::set_deadline(&mut change.db, event, deadline).await?;
    for view in EventView::load(&actor.app, &mut change.db, event).await?.divisions {
        let Some(&(id, quota)) = quotas.iter().find(|(id, _)| *id == view.id) else { continue };
        let mut settings = view.facts.settings.clone();
        if quota == settings.limits.per_delegation {
            continue;
        }
        settings.limits.per_delegation = quota;
        let settings =
            checked(settings).map_err(|error| error.with_fields(|_| format!("quota-{id}")))?;
        save_division(&mut change, Some(&view), &view.name, settings).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}
