//! Renaming a delegation, and merging one into another.

use std::collections::{HashMap, HashSet};

use crate::app::BulkAction;
use crate::app::prelude::*;
use crate::app::registration::admission::close_sign_ups_of_entrants;
use crate::app::registration::entrant_input::log_entrants;
use crate::app::registration::youth::give_public_names;
use crate::people::delegation;
use crate::store::{delegations, divisions, entrants, fold};

pub(in crate::app) type Delegations = HashMap<EntrantId, Option<String>>;

/// If another has that name, the two are merged. Returns the name that it has now.
pub async fn rename_delegation(
    actor: &Actor,
    event: EventId,
    from: &str,
    to: &str,
) -> Result<String> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let (rows, to) = record_delegation_name(&mut change, from, &input::name("to", to)?).await?;
    change.record_undo(BulkAction::Renamed { rows, from: from.to_owned(), to: to.clone() }).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(to)
}

/// Returns the rows that changed, and their name.
pub async fn record_delegation_name(
    change: &mut Change,
    from: &str,
    to: &str,
) -> Result<(Vec<i64>, String)> {
    let key = delegation::key(to)
        .ok_or_else(|| Error::invalid("to", t("delegation-nothing").with("name", to)))?;
    let all = delegations::all(&mut change.db, change.event).await?;
    let known = all.iter().find(|row| row.key == key && row.is_used && row.name != from);
    let other = known.filter(|row| delegation::key(&row.name).as_ref() == Some(&key));
    // It is only a former name of another, which now gives it up.
    if let (Some(former), None) = (known, other) {
        delegations::drop_key(&mut change.db, former.id).await?;
    }
    let to = other.map_or(to, |other| &other.name).to_owned();
    let own: Vec<_> =
        all.iter().filter(|row| row.name == from && row.is_used).map(|row| row.id).collect();
    // If `from` is gone and `to` is there, this is a second tap.
    if own.is_empty() && other.is_none() {
        return Err(Error::invalid("from", t("delegation-unknown").with("name", from)));
    }
    let rows = if from == to { Vec::new() } else { own };
    name_delegations(change, &rows, &to).await?;
    Ok((rows, to))
}

pub async fn name_delegations(change: &mut Change, rows: &[i64], name: &str) -> Result<()> {
    let mut before = Delegations::new();
    for (division, _) in divisions::of_event(&mut change.db, change.event).await? {
        let all = entrants::of_division(&mut change.db, division).await?.into_iter();
        before.extend(all.map(|entrant| (entrant.id, entrant.details.delegation)));
    }
    let names: Vec<_> = rows.iter().map(|&row| (row, name.to_owned())).collect();
    delegations::set_names(&mut change.db, &names).await?;
    delegations::add_all(&mut change.db, change.event, &[name]).await?;
    for (division, _) in divisions::of_event(&mut change.db, change.event).await? {
        let view = change.division(division).await?;
        let (moved, stayed): (Vec<_>, Vec<_>) = view
            .entrants
            .iter()
            .filter(|one| one.details.delegation.as_deref() == Some(name))
            .partition(|one| before.get(&one.id) != Some(&one.details.delegation));
        let taken: HashSet<_> = stayed.iter().map(|one| fold(&one.details.name)).collect();
        if let Some(twin) = moved.iter().find(|one| taken.contains(&fold(&one.details.name))) {
            let message =
                t("delegation-twin").with("name", &twin.details.name).with("division", &view.name);
            return Err(Error::invalid("to", message));
        }
        log_delegations(change, &view, &before).await?;
    }
    Ok(())
}

/// Logs each entrant whose delegation is no longer as it was, so that the archive agrees with the pages.
pub async fn log_delegations(
    change: &mut Change,
    view: &DivisionView,
    before: &Delegations,
) -> Result<()> {
    let changed =
        view.entrants.iter().filter(|one| before.get(&one.id) != Some(&one.details.delegation));
    let (ids, details): (Vec<_>, Vec<_>) = changed.map(|one| (one.id, &one.details)).unzip();
    if ids.is_empty() {
        return Ok(());
    }
    log_entrants(change, view, &ids, &details).await?;
    give_public_names(change, view.id, &view.facts.settings, false).await?;
    close_sign_ups_of_entrants(change, view).await
}
