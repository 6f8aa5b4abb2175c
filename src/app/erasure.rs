//! Erasing what is personal, with every result and the log's chain left whole.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::change::Change;
use super::views::broken;
use super::{Actor, App, Appearance, Error, Particulars, Result};
use crate::archive::{Fact, Renaming, Role, Row, read_chain};
use crate::store::{appearances, divisions, entrants, log, sign_ups};
use crate::text::t;
use crate::tournament::{EventId, PlayerId, TextId, names};

impl App {
    /// Erases the birth dates, genders and contacts of everyone who entered or signed up.
    pub async fn erase_particulars(&self, actor: &Actor, event: EventId) -> Result<()> {
        let (mut change, _) = self.change_event(actor, Role::Organiser, event).await?;
        appearances::erase(&mut change.db, event).await?;
        let mut all = sign_ups::list(&mut change.db, event, None).await?;
        for newcomer in all.iter_mut().map(|sign_up| &mut sign_up.newcomer) {
            newcomer.particulars = Particulars::default();
            newcomer.roster.iter_mut().for_each(|one| one.particulars = Particulars::default());
        }
        sign_ups::update(&mut change.db, &all).await?;
        change.commit().await?;
        Ok(self.store.scrub().await?)
    }

    /// Replaces a player's name in every event, and erases whatever was typed that mentions it.
    pub async fn anonymise(&self, actor: &Actor, player: PlayerId) -> Result<()> {
        actor.require_administrator()?;
        let mut db = self.store.write().await?;
        let mut all = appearances::of_players(&mut db, &[player]).await?;
        let first = all.first().ok_or(Error::NotFound)?.event;
        all.retain(|one| one.key.is_some());
        appearances::anonymise(&mut db, player).await?;
        let (mut change, name) = (
            Change::new(self, db, actor, first),
            t("anonymous").with("number", player).in_english(),
        );
        for event in all.iter().map(|one| one.event).collect::<BTreeSet<_>>() {
            change.event = event;
            let own: Vec<_> = all.iter().filter(|one| one.event == event).collect();
            change.erase_mentions(&own).await?;
            change.erase_sign_ups(&own).await?;
            for one in own {
                change.rename(one, &name).await?;
            }
        }
        self.commit_players(change.db, &all).await?;
        Ok(self.store.scrub().await?)
    }
}

impl Change<'_> {
    async fn erase_mentions(&mut self, own: &[&Appearance]) -> Result<()> {
        let rows = read_chain(&log::rows(&mut self.db, self.event).await?).map_err(broken)?;
        let texts = log::texts(&mut self.db, self.event).await?.into_iter();
        let texts = texts.map(|text| (text.id, text.text)).collect();
        Ok(log::erase(&mut self.db, &mentions(&rows, &texts, own)).await?)
    }

    async fn erase_sign_ups(&mut self, own: &[&Appearance]) -> Result<()> {
        let is_theirs = |name: &str| {
            own.iter().any(|one| {
                one.key.as_ref().is_some_and(|key| names::are_alike(key, &names::key(name)))
            })
        };
        for mut sign_up in sign_ups::list(&mut self.db, self.event, None).await? {
            let as_entrant = own.iter().find(|one| Some(one.entrant) == sign_up.entrant);
            let is_own = match as_entrant {
                Some(one) => one.member.is_none(),
                None => {
                    sign_up.entrant.is_none()
                        && !sign_up.is_open()
                        && is_theirs(&sign_up.newcomer.details.name)
                }
            };
            if is_own {
                sign_ups::remove(&mut self.db, sign_up.id).await?;
            } else if as_entrant.is_some() {
                sign_up.newcomer.roster.retain(|member| !is_theirs(&member.name));
                sign_ups::update(&mut self.db, &[sign_up]).await?;
            }
        }
        Ok(())
    }

    async fn rename(&mut self, one: &Appearance, name: &str) -> Result<()> {
        entrants::rename(&mut self.db, one.entrant, one.member, name).await?;
        let names = vec![Renaming {
            entrant: one.entrant,
            member: one.member,
            name: self.seal(name).await?,
        }];
        self.log(Fact::Anonymised { division: one.division, names }).await?;
        let settings = divisions::load(&mut self.db, one.division).await?.facts.settings;
        self.shorten_names(one.division, &settings).await
    }
}

/// Every spelling of their name; any reason, statement or typed record of their own matches that has
/// a word of it; and any other that has the whole of it.
fn mentions(rows: &[Row], texts: &HashMap<TextId, String>, own: &[&Appearance]) -> Vec<TextId> {
    let facts = || rows.iter().map(|row| &row.fact);
    let is_theirs = |named: &Renaming| {
        own.iter().any(|one| (one.entrant, one.member) == (named.entrant, named.member))
    };
    let mut found: Vec<_> =
        facts().flat_map(Fact::names).filter(is_theirs).map(|named| named.name.text).collect();
    let spellings = found.iter().filter_map(|id| texts.get(id)).map(|name| {
        let mut words = names::words(names::unnumbered(name));
        words.retain(|word| word.chars().count() > 1);
        words
    });
    let spellings: Vec<_> = spellings.collect();
    let is_own = |entrant| own.iter().any(|one| one.entrant == entrant);
    let mut matches = HashSet::new();
    for fact in facts() {
        let (is_near, typed) = match fact {
            Fact::Entry { entry, record, reason, .. } => {
                matches.extend(entry.seats.into_iter().any(is_own).then_some(entry.match_id));
                (matches.contains(&entry.match_id), [record.as_ref(), reason.as_ref()])
            }
            Fact::Protest { protest, statement, record, .. } => {
                (matches.contains(&protest.match_id), [Some(statement), record.as_ref()])
            }
            Fact::Exception { entrant, reason, .. } if is_own(*entrant) => {
                found.push(reason.text);
                continue;
            }
            _ => continue,
        };
        let names_them = |id: &TextId| {
            let words = names::words(texts.get(id).map_or("", String::as_str));
            // "Maria's" is read as "marias".
            let has = |word: &String| {
                words.iter().any(|typed| typed == word || typed.strip_suffix('s') == Some(word))
            };
            spellings.iter().any(|name| {
                if is_near { name.iter().any(has) } else { name.len() > 1 && name.iter().all(has) }
            })
        };
        found.extend(typed.into_iter().flatten().map(|sealed| sealed.text).filter(names_them));
    }
    found
}
