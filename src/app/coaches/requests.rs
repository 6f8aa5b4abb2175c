//! Answering what coaches ask for after the deadline.

use crate::app::draws::leaving::record_withdrawals;
use crate::app::prelude::*;
use crate::app::registration::admission::AdmissionList;
use crate::app::registration::entrants::{register_one, remove_entrants};
use crate::app::registration::substitutes::record_substitute;
use crate::app::{EntrantInput, Registration, RequestStatus, RosterChange};
use crate::store::coaches;
use crate::tournament::RequestId;

/// Those that wait for an answer.
pub async fn count_requests(actor: &Actor, event: EventId) -> Result<usize> {
    actor.require(Role::Organiser, event)?;
    Ok(coaches::count_pending(&mut *actor.app.store.read().await?, event).await?)
}

/// Refuses the request if there is no `approval`.
pub async fn answer_request(
    actor: &Actor,
    event: EventId,
    id: RequestId,
    approval: Option<&Registration>,
) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let all = coaches::requests(&mut change.db, Some(event)).await?;
    let request = all
        .into_iter()
        .find(|request| request.id == id && request.status == RequestStatus::Pending)
        .ok_or(Error::Conflict(t("request-answered")))?;
    // Only an entrant's name is kept, since anonymising them reaches it.
    let joins = approval.and(request.change.joins.as_ref());
    let named =
        joins.map(|new| EntrantInput { details: new.details.clone(), ..EntrantInput::default() });
    if let Some(registration) = approval {
        let RosterChange { division, leaves, joins } = request.change;
        if !change.has(division).await? {
            return Err(Error::Conflict(t("coach-division-gone")));
        }
        let view = change.division(division).await?;
        match (leaves, joins) {
            (Some(old), Some(new)) => {
                record_substitute(&mut change, &view, old, &new, registration).await?
            }
            (None, Some(new)) => {
                let list = AdmissionList::load(&mut change.db, &view).await?;
                register_one(&mut change, &view, &list, &new, registration).await?;
            }
            (Some(old), None) if view.facts.field(1).contains(&old) => {
                record_withdrawals(&mut change, &view, &[old], false, &registration.void_later)
                    .await?;
            }
            (old, None) => remove_entrants(&mut change, &view, old.as_slice()).await?,
        }
    }
    let status = if approval.is_some() { RequestStatus::Approved } else { RequestStatus::Refused };
    coaches::update_request(&mut change.db, id, status, named.as_ref()).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}
