//! What a migration cannot do in SQL: bringing an older database's names under this version's rules.

use std::collections::HashMap;

use crate::app::actor::UPGRADE;
use crate::app::change::Change;
use crate::app::registration::delegations::Delegations;
use crate::app::{App, DivisionView, Result};
use crate::archive::{Register, read_chain};
use crate::people::{Name, delegation};
use crate::store::{appearances, copies, delegations, divisions, events, log};

impl App {
    /// Works out every key anew, joins delegations that are one, and logs each public name and
    /// delegation that changes. It is one transaction, and is done once.
    pub(in crate::app) async fn upgrade_names(&self) -> Result<()> {
        if copies::names_are_current(&mut *self.store.read().await?).await? {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        let all = appearances::all(&mut db).await?;
        let keys = all
            .iter()
            .filter(|one| one.key.is_some())
            .map(|one| (one.id, Name::new(&one.name).key()));
        appearances::set_keys(&mut db, &keys.collect::<Vec<_>>()).await?;
        for event in events::all(&mut db).await? {
            let mut change = Change::new(self, db, &UPGRADE, event.id);
            change.upgrade_event().await?;
            db = change.db;
        }
        copies::mark_names_current(&mut db).await?;
        Ok(db.commit().await?)
    }
}

impl Change<'_> {
    async fn upgrade_event(&mut self) -> Result<()> {
        let mut rows = delegations::all(&mut self.db, self.event).await?;
        rows.sort_by_key(|row| !row.is_used);
        let mut kept = HashMap::new();
        for row in rows {
            let first = delegation::key(&row.name).map(|key| *kept.entry(key).or_insert(row.id));
            if first != Some(row.id) {
                delegations::replace(&mut self.db, row.id, first).await?;
            }
        }
        let keys: Vec<_> = kept.into_iter().map(|(key, id)| (id, key)).collect();
        delegations::set_keys(&mut self.db, self.event, &keys).await?;
        // An event whose log is damaged still opens, and its audit says what is wrong.
        let Ok(rows) = read_chain(&log::rows(&mut self.db, self.event).await?) else {
            return Ok(());
        };
        let texts = log::texts(&mut self.db, self.event).await?.into_iter();
        let texts: HashMap<_, _> = texts.map(|text| (text.id, text.text)).collect();
        let register = Register::of(&rows);
        let logged = register
            .delegations()
            .map(|(id, name)| (id, name.and_then(|name| texts.get(&name.text).cloned())));
        let logged: Delegations = logged.collect();
        for (division, _) in divisions::of_event(&mut self.db, self.event).await? {
            let view = DivisionView::load(&mut self.db, division).await?;
            let settings = &view.facts.settings;
            self.give_public_names(division, settings, settings.has_teams()).await?;
            self.log_delegations(&view, &logged).await?;
            self.close_sign_ups_of_entrants(&view).await?;
        }
        Ok(())
    }
}
