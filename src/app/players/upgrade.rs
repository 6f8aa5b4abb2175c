//! What a migration cannot do in SQL: bringing an older database's names under this version's rules.

use std::collections::HashMap;

use crate::app::prelude::*;
use crate::app::registration::admission::close_sign_ups_of_entrants;
use crate::app::registration::delegations::{Delegations, log_delegations};
use crate::app::registration::youth::give_public_names;
use crate::archive::{Register, read_chain};
use crate::people::{Name, delegation};
use crate::store::{appearances, copies, delegations, divisions, events, log};

/// Works out every key anew, joins delegations that are one, and logs each public name and
/// delegation that changes. It is one transaction, and is done once.
pub(in crate::app) async fn upgrade_names(app: &App) -> Result<()> {
    if copies::names_are_current(&mut *app.store.read().await?).await? {
        return Ok(());
    }
    let mut db = app.store.write().await?;
    let all = appearances::all(&mut db).await?;
    let keys =
        all.iter().filter(|one| one.key.is_some()).map(|one| (one.id, Name::new(&one.name).key()));
    appearances::set_keys(&mut db, &keys.collect::<Vec<_>>()).await?;
    for event in events::all(&mut db).await? {
        let mut change = Change::new(db, &Actor::upgrade(app), event.id);
        upgrade_event(&mut change).await?;
        db = change.db;
    }
    copies::mark_names_current(&mut db).await?;
    Ok(db.commit().await?)
}

async fn upgrade_event(change: &mut Change) -> Result<()> {
    let mut rows = delegations::all(&mut change.db, change.event).await?;
    rows.sort_by_key(|row| !row.is_used);
    let mut kept = HashMap::new();
    for row in rows {
        let first = delegation::key(&row.name).map(|key| *kept.entry(key).or_insert(row.id));
        if first != Some(row.id) {
            delegations::replace(&mut change.db, row.id, first).await?;
        }
    }
    let keys: Vec<_> = kept.into_iter().map(|(key, id)| (id, key)).collect();
    delegations::set_keys(&mut change.db, change.event, &keys).await?;
    // An event whose log is damaged still opens, and its audit says what is wrong.
    let Ok(rows) = read_chain(&log::rows(&mut change.db, change.event).await?) else {
        return Ok(());
    };
    let texts = log::texts(&mut change.db, change.event).await?.into_iter();
    let texts: HashMap<_, _> = texts.map(|text| (text.id, text.text)).collect();
    let register = Register::of(&rows);
    let logged = register
        .delegations()
        .map(|(id, name)| (id, name.and_then(|name| texts.get(&name.text).cloned())));
    let logged: Delegations = logged.collect();
    for (division, _) in divisions::of_event(&mut change.db, change.event).await? {
        let view = change.division(division).await?;
        let settings = &view.facts.settings;
        give_public_names(change, division, settings, settings.has_teams()).await?;
        log_delegations(change, &view, &logged).await?;
        close_sign_ups_of_entrants(change, &view).await?;
    }
    Ok(())
}
