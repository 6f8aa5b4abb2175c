//! Confirming or removing a result, and who may change one.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::prelude::*;
use crate::app::results::voiding::{enter_versions, stored_version};
use crate::app::tables::calling::restore_call;
use crate::app::{Version, VoidLater};
use crate::store::entries;
use crate::tournament::progress::Progress;
use crate::tournament::{Action, Entry, EntryId, Status};

pub(super) const SCORER_MINUTES: i64 = 5;

/// An arbiter may change any entry; a scorer their own, for a short while, if nothing rests on it.
pub fn may_change(
    actor: &Actor,
    view: &DivisionView,
    version: &Version,
    now: DateTime<Utc>,
) -> Result<()> {
    if actor.is(Role::Arbiter, view.event.id) {
        return Ok(());
    }
    let refusal = if view.facts.is_protested(&version.entry) {
        t("change-protested")
    } else if version.user != actor.id || version.entry.action == Action::Confirm {
        t("change-not-own")
    } else if now - version.entered_at > TimeDelta::minutes(SCORER_MINUTES) {
        t("change-too-late").with("minutes", SCORER_MINUTES)
    } else if has_dependents(view, &version.entry) {
        t("change-bears-weight")
    } else {
        return Ok(());
    };
    Err(Error::Forbidden(refusal))
}

/// Any official but the one who entered it.
pub fn may_confirm(actor: &Actor, version: &Version) -> Result<Status> {
    let status = version.entry.pending.ok_or(Error::Conflict(t("confirm-not-needed")))?;
    if version.user == actor.id { Err(Error::Conflict(t("confirm-own"))) } else { Ok(status) }
}

fn has_dependents(view: &DivisionView, entry: &Entry) -> bool {
    let mut without = view.facts.as_ref().clone();
    without.enter(Entry { action: Action::Void, ..*entry });
    let follows = |other: &Entry| {
        (other.match_id, other.board) == (entry.match_id, entry.board) && other.game > entry.game
    };
    let own_draw = view.progress.get(entry.match_id).map(|state| state.draw);
    let drawn_since = own_draw != view.facts.draws.last().map(|draw| draw.id);
    drawn_since
        || without.entries.iter().any(follows)
        || !Progress::of(&without).stranded.is_empty()
}

/// A second official agrees with an entry, which then counts.
pub async fn confirm(actor: &Actor, id: EntryId) -> Result<Entry> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let version = standing_version(&mut change, &view, id).await?;
    let entry = Entry {
        action: Action::Confirm,
        status: may_confirm(actor, &version)?,
        pending: None,
        ..version.entry
    };
    let entry =
        enter_versions(&mut change, &view, entry, &version.evidence, None, &VoidLater::No).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(entry)
}

/// Voids an entry, so that its game has no result.
pub async fn remove_entry(
    actor: &Actor,
    id: EntryId,
    reason: &str,
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let version = standing_version(&mut change, &view, id).await?;
    may_change(actor, &view, &version, change.now)?;
    let entry = Entry { action: Action::Void, ruling: None, ..version.entry };
    let reason = input::reason(reason)?;
    enter_versions(&mut change, &view, entry, &version.evidence, Some(&reason), consent).await?;
    // So soon after, the players have probably not left their table.
    if change.now - version.entered_at <= TimeDelta::minutes(SCORER_MINUTES) {
        restore_call(&mut change, entry.match_id, version.entered_at).await?;
    }
    change.commit(FollowUp::Calls).await
}

pub async fn standing_version(
    change: &mut Change,
    view: &DivisionView,
    id: EntryId,
) -> Result<Version> {
    let version = stored_version(change, id).await?;
    if version.stands {
        return Ok(version);
    }
    let history = entries::history(&mut change.db, version.entry.match_id).await?;
    let newer =
        history.iter().find(|other| other.stands && other.entry.is_same_game(&version.entry));
    Err(newer.map_or(Error::Conflict(t("entry-voided")), |newer| stale(view, newer)))
}

/// The refusal for a write that has not seen the entry that now stands.
pub(in crate::app) fn stale(view: &DivisionView, standing: &Version) -> Error {
    let message = t("entry-stale").with("user", &standing.user_name);
    Error::Conflict(message.nest("result", view.words().result(&standing.entry)))
}
