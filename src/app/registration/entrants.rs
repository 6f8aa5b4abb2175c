//! Registering, moving and removing one entrant.

use crate::app::draws::joining::admit_late;
use crate::app::draws::leaving::record_withdrawals;
use crate::app::prelude::*;
use crate::app::registration::admission::{self, AdmissionList, Known, enrol};
use crate::app::registration::entrant_edits::{Edit, save_entrant};
use crate::app::results::voiding::void_stranded;
use crate::app::{Begun, EntrantInput, Entrants, PrivateList, SignUpStatus, VoidLater};
use crate::people::{Identification, Refusal, Request, Way};
use crate::store::{appearances, checklist, presence, sign_ups};
use crate::tournament::draw::late::Lateness;

/// How someone is let in, and what the organiser says to whatever stands in the way.
#[derive(Clone, Debug, Default)]
pub struct Registration {
    pub way: Way,
    pub identification: Option<Identification>,
    /// Why they may enter against the division's rules.
    pub exception: Option<String>,
    /// A walk-in is checked in at once.
    pub present: bool,
    /// For one who registers after the draw.
    pub lateness: Lateness,
    pub void_later: VoidLater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    New(EntrantId),
    /// The same person was there already, as when a request is sent twice.
    Already(EntrantId),
}

pub async fn register(
    actor: &Actor,
    id: DivisionId,
    entrant_input: &EntrantInput,
    registration: &Registration,
) -> Result<Registered> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let list = AdmissionList::load(&mut change.db, &view).await?;
    let registered = register_one(&mut change, &view, &list, entrant_input, registration).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(registered)
}

/// Returns the entrant that they are in the other division. In a draw that has them, they are withdrawn.
pub async fn move_entrant(
    actor: &Actor,
    id: EntrantId,
    to: DivisionId,
    registration: &Registration,
) -> Result<EntrantId> {
    let (mut change, from) = actor.change_division(Role::Organiser, id).await?;
    if to == from.id {
        return Ok(id);
    }
    if !change.has(to).await? {
        return Err(Error::invalid("division", t("move-elsewhere")));
    }
    let view = change.division(to).await?;
    require_movable(&from, id, &view)?;
    let private_list = PrivateList::of_division(&mut change.db, from.id).await?;
    let mut entrant_input = private_list.entrant_input(&from, id);
    entrant_input.details.name = crate::people::unnumbered(&entrant_input.details.name).to_owned();
    entrant_input.details.seed = entrant_input.details.seed.filter(|_| !view.is_drawn());
    // A child whom a change of `boards` made a team would otherwise arrive as a team, whose name is public.
    if let Some(child) = private_list.get(id, None).filter(|one| !one.is_team)
        && view.facts.settings.has_teams()
    {
        entrant_input.naming.public_name = Some(child.public_name().text);
    }
    let present = from.entrants.listed(id).is_some_and(|entrant| entrant.present);
    let list = AdmissionList::load(&mut change.db, &view).await?;
    let registration = Registration { present, ..registration.clone() };
    let moved = match register_one(&mut change, &view, &list, &entrant_input, &registration).await?
    {
        Registered::New(moved) => {
            keep_players(&mut change, &private_list, &from.entrants, id, to, moved).await?;
            checklist::copy(&mut change.db, id, moved).await?;
            moved
        }
        Registered::Already(there) if registration.identification.is_some() => there,
        Registered::Already(_) => {
            let name = entrant_input.details.label();
            return Err(Error::Conflict(t("entrant-known").with("name", name)));
        }
    };
    let mut own = sign_ups::list(&mut change.db, change.event, Some(from.id)).await?;
    own.retain(|sign_up| sign_up.entrant == Some(id));
    own.iter_mut().for_each(|sign_up| (sign_up.division, sign_up.entrant) = (to, Some(moved)));
    sign_ups::update(&mut change.db, &own).await?;
    if from.facts.field(1).contains(&id) {
        record_withdrawals(&mut change, &from, &[id], false, &registration.void_later).await?;
    } else {
        remove_entrants(&mut change, &from, &[id]).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(moved)
}

pub async fn remove_entrant(actor: &Actor, id: EntrantId) -> Result<DivisionId> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    remove_entrants(&mut change, &view, &[id]).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(view.id)
}

/// Whether they have no result, and no game that is being recorded.
pub fn has_not_begun(view: &DivisionView, id: EntrantId) -> bool {
    let is_theirs = |recording: &Begun| recording.pair.contains(&id);
    !view.facts.entries.iter().any(|entry| entry.seats.contains(&id))
        && !view.tables.recordings.iter().any(is_theirs)
}

fn require_movable(view: &DivisionView, id: EntrantId, to: &DivisionView) -> Result<()> {
    let entrants = &view.entrants;
    if !has_not_begun(view, id) {
        return Err(Error::Conflict(t("move-has-result").with("name", entrants.display_name(id))));
    }
    if entrants.listed(id).is_some_and(|one| one.anonymised)
        || entrants.roster(id).any(|one| one.anonymised)
    {
        return Err(Error::Conflict(t("move-anonymised")));
    }
    if view.facts.settings.has_teams() != to.facts.settings.has_teams() {
        return Err(Error::invalid("division", t("move-teams")));
    }
    Ok(())
}

pub async fn register_one(
    change: &mut Change,
    view: &DivisionView,
    list: &AdmissionList<'_>,
    entrant_input: &EntrantInput,
    registration: &Registration,
) -> Result<Registered> {
    let Registration { way, identification, .. } = *registration;
    let entrant_input = entrant_input.checked(change.actor.app.today())?;
    let exception = admission::exception(registration.exception.as_deref())?;
    let request = Request { way, identification, has_exception: exception.is_some() };
    let admitted = match list.admissions.check(&entrant_input, request) {
        Ok(admitted) => admitted,
        Err(Refusal::Registered(Known::Entrant(id)))
            if way != Way::Desk || identification.is_some() =>
        {
            if way != Way::Api {
                complete_details(change, view, id, &entrant_input, exception).await?;
            }
            if registration.present {
                presence::set(&mut change.db, change.event, &[id], true).await?;
            }
            return Ok(Registered::Already(id));
        }
        Err(refusal) => return Err(list.refuse(&refusal, &entrant_input)),
    };
    let entrant = enrol(change, view, &[&admitted], exception.as_deref()).await?[0];
    presence::set(&mut change.db, change.event, &[entrant], registration.present).await?;
    join_draw(change, view, entrant, registration).await?;
    Ok(Registered::New(entrant))
}

/// Makes room in the draw, if there is one and it lacks them.
pub(super) async fn join_draw(
    change: &mut Change,
    view: &DivisionView,
    entrant: EntrantId,
    registration: &Registration,
) -> Result<()> {
    let mut after = view.facts.as_ref().clone();
    admit_late(change, view, &mut after, entrant, registration.lateness).await?;
    let reason = t("reason-late-entry").in_english();
    void_stranded(change, view, &after, &reason, &registration.void_later).await?;
    Ok(())
}

/// Removes those of them who are still registered.
pub async fn remove_entrants(
    change: &mut Change,
    view: &DivisionView,
    ids: &[EntrantId],
) -> Result<()> {
    if ids.iter().any(|id| view.facts.field(1).contains(id)) {
        return Err(Error::Conflict(t("entrant-is-drawn")));
    }
    record_removals(change, view, ids).await
}

/// The caller sees to it that no draw is left with them in it.
pub(super) async fn record_removals(
    change: &mut Change,
    view: &DivisionView,
    ids: &[EntrantId],
) -> Result<()> {
    let ids: Vec<_> = ids.iter().copied().filter(|&id| view.entrants.is_registered(id)).collect();
    sign_ups::set_status_of(&mut change.db, &ids, SignUpStatus::Refused).await?;
    let facts = ids.into_iter().map(|entrant| Fact::EntrantRemoved { division: view.id, entrant });
    change.record_all(facts.collect()).await
}

/// Fills an entrant's blank details from a second registration of the same person.
async fn complete_details(
    change: &mut Change,
    view: &DivisionView,
    id: EntrantId,
    typed: &EntrantInput,
    exception: Option<String>,
) -> Result<()> {
    let old = PrivateList::of_division(&mut change.db, view.id).await?.entrant_input(view, id);
    let mut entrant_input = old.or(typed);
    entrant_input.details.seed = old.details.seed;
    let edit = Edit { entrant_input, exception, keeps_the_rest: true, ..Edit::default() };
    save_entrant(change, view, id, &edit).await
}

/// Links a moved entrant, and any members, to the players that they were before the move.
async fn keep_players(
    change: &mut Change,
    old: &PrivateList,
    entrants: &Entrants,
    id: EntrantId,
    to: DivisionId,
    moved: EntrantId,
) -> Result<()> {
    let all = appearances::of_division(&mut change.db, to).await?;
    let was = [None].into_iter().chain(entrants.roster(id).map(|member| Some(member.id)));
    let was = was.filter_map(|member| old.get(id, member));
    for (was, now) in was.zip(all.iter().filter(|one| one.entrant == moved)) {
        appearances::set_player(&mut change.db, now.id, was.player).await?;
    }
    Ok(())
}
