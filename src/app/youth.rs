//! Giving the people of a youth division the short names by which the public knows them.

use std::collections::{HashMap, HashSet};

use super::Result;
use super::change::Change;
use crate::archive::{Fact, Renaming};
use crate::store::{entrants, fold, teams};
use crate::tournament::{DivisionId, Settings, names};

impl Change<'_> {
    /// A short name is kept while it fits, so the number that tells two apart never changes.
    pub async fn shorten_names(&mut self, division: DivisionId, settings: &Settings) -> Result<()> {
        if !settings.youth {
            return Ok(());
        }
        let (entrants, members) = (
            entrants::of_division(&mut self.db, division).await?,
            teams::members(&mut self.db, division).await?,
        );
        let alone = entrants
            .iter()
            .filter(|entrant| !entrant.removed && !settings.has_teams())
            .map(|entrant| {
                let among = (None, entrant.details.delegation.as_deref().map(fold));
                (
                    (entrant.id, None),
                    among,
                    &entrant.details.name,
                    &entrant.short_name,
                    entrant.anonymised,
                )
            });
        let in_teams = members.iter().map(|member| {
            let among = (Some(member.entrant), None);
            (
                (member.entrant, Some(member.id)),
                among,
                &member.name,
                &member.short_name,
                member.anonymised,
            )
        });
        let (mut taken, mut lacking) = (HashSet::new(), Vec::new());
        for (who, among, name, kept, anonymised) in alone.chain(in_teams) {
            let short = if anonymised { name.clone() } else { names::short(name) };
            let fits = kept.as_ref().filter(|kept| names::unnumbered(kept) == short);
            if !fits.is_some_and(|kept| taken.insert((among.clone(), fold(kept)))) {
                lacking.push((who, among, short));
            }
        }
        let mut numbers = HashMap::new();
        let named = lacking.into_iter().map(|((entrant, member), among, short)| {
            let number = numbers.entry((among.clone(), fold(&short))).or_insert(1);
            while !taken.insert((among.clone(), fold(&names::numbered(&short, *number)))) {
                *number += 1;
            }
            (entrant, member, names::numbered(&short, *number))
        });
        let named: Vec<_> = named.collect();
        if named.is_empty() {
            return Ok(());
        }
        entrants::set_short_names(&mut self.db, &named).await?;
        let sealed =
            self.seal_names(named.iter().map(|(.., name)| name.as_str()).collect()).await?;
        let names = named.iter().zip(sealed).map(|(&(entrant, member, _), name)| Renaming {
            entrant,
            member,
            name,
        });
        self.log(Fact::ShortNames { division, names: names.collect() }).await
    }
}
