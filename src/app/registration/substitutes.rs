//! A substitute takes over an entrant's place, in the draw too, as long as that entrant has no result.

use crate::app::prelude::*;
use crate::app::registration::admission::{self, AdmissionList, Known, enrol};
use crate::app::registration::entrants::{has_not_begun, join_draw, record_removals};
use crate::app::results::voiding::void_stranded;
use crate::app::{Call, EntrantInput, PrivateList, Registration};
use crate::people::{Admitted, Request, Way};
use crate::store::{qualifications, table_rules};
use crate::tournament::draw::amend;

pub async fn substitute(
    actor: &Actor,
    old: EntrantId,
    new: &EntrantInput,
    registration: &Registration,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, old).await?;
    record_substitute(&mut change, &view, old, new, registration).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

pub fn can_be_replaced(view: &DivisionView, id: EntrantId) -> bool {
    let is_playing = |call: &Call| call.started_at.is_some() && call.pair.contains(&id);
    view.entrants.is_registered(id)
        && has_not_begun(view, id)
        && !view.tables.calls.iter().any(is_playing)
        && view.facts.current_stage() <= 1
        && !view.facts.closed
        && view.facts.fouls.iter().all(|foul| foul.entrant != id)
        && view.facts.withdrawal(id).is_none_or(|out| !out.disqualified)
}

pub(in crate::app) async fn admit_substitute(
    db: &mut Connection,
    view: &DivisionView,
    old: EntrantId,
    new: &EntrantInput,
    registration: &Registration,
) -> Result<Admitted<Known>> {
    let name = &view.entrants.get(old).name;
    if !view.entrants.is_registered(old) {
        return Err(Error::Conflict(t("substitute-gone").with("name", name)));
    }
    if !can_be_replaced(view, old) {
        return Err(Error::Conflict(t("substitute-too-late").with("name", name)));
    }
    let was = PrivateList::of_division(db, view.id).await?.entrant_input(view, old);
    let mut new = new.clone();
    // Those who stay in a team keep their birth dates.
    if !new.roster.is_empty() {
        new.roster = was.or(&new).roster;
    }
    new.details.delegation = new.details.delegation.or(was.details.delegation);
    new.details.seed = was.details.seed;
    let list = AdmissionList::without(db, view, &[old]).await?;
    let has_exception = admission::exception(registration.exception.as_deref())?.is_some();
    let request = Request {
        way: registration.way,
        identification: registration.identification,
        has_exception,
    };
    list.admissions.check(&new, request).map_err(|refusal| match registration.way {
        Way::SignUp => Error::invalid("name", list.explain(&refusal, &new)),
        Way::Desk | Way::Api | Way::Picked => list.refuse(&refusal, &new),
    })
}

pub(in crate::app) async fn record_substitute(
    change: &mut Change,
    view: &DivisionView,
    old: EntrantId,
    new: &EntrantInput,
    registration: &Registration,
) -> Result<()> {
    let new = new.checked(change.actor.app.today())?;
    let admitted = admit_substitute(&mut change.db, view, old, &new, registration).await?;
    let exception = admission::exception(registration.exception.as_deref())?;
    // First, so that a substitute with the same name in public is not numbered after them.
    record_removals(change, view, &[old]).await?;
    let id = enrol(change, view, &[&admitted], exception.as_deref()).await?[0];
    table_rules::fix(&mut change.db, change.event, old, None).await?;
    qualifications::hand_on(&mut change.db, old, id).await?;
    let mut after = view.facts.as_ref().clone();
    if after.withdrawal(old).is_some() {
        after.reinstate(old);
        change.record(Fact::Reinstated { division: view.id, entrant: old }).await?;
    }
    for amendment in amend::substitute(&view.facts, old, id) {
        after.amend(&amendment);
        change.record(Fact::Amendment { division: view.id, amendment }).await?;
    }
    let reason = t("reason-late-entry").in_english();
    void_stranded(change, view, &after, &reason, &registration.void_later).await?;
    let view = change.division(view.id).await?;
    // One who was left out of the draw has no place in it to hand on.
    join_draw(change, &view, id, registration).await
}
