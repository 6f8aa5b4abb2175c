//! Giving the entrants of a youth division the names by which the public knows them.

use std::collections::{HashMap, HashSet};

use crate::app::change::Change;
use crate::app::{PrivateList, Result};
use crate::archive::{Fact, Renaming};
use crate::people::{numbered, unnumbered};
use crate::store::{entrants, fold, teams};
use crate::tournament::{DivisionId, Settings};

/// A public name is kept while it fits, so the number that tells two apart never changes.
///
/// The log has one public name for an entrant as a team, and one as a player. So when `boards`
/// changes between one and several, `logs_again` asks for the kept names to be logged too.
pub async fn give_public_names(
    change: &mut Change,
    division: DivisionId,
    settings: &Settings,
    logs_again: bool,
) -> Result<()> {
    if !settings.youth {
        return Ok(());
    }
    let private_list = PrivateList::of_division(&mut change.db, division).await?;
    let entrants = entrants::of_division(&mut change.db, division).await?;
    let members = teams::members(&mut change.db, division).await?;
    let alone = entrants
        .iter()
        .filter(|one| !one.removed)
        .map(|one| ((one.id, None), (None, one.details.delegation.as_deref()), &one.short_name));
    let in_teams = members
        .iter()
        .map(|one| ((one.entrant, Some(one.id)), (Some(one.entrant), None), &one.short_name));
    let (mut taken, mut named, mut lacking) = (HashSet::new(), Vec::new(), Vec::new());
    for ((entrant, member), among, stored) in alone.chain(in_teams) {
        let Some(one) = private_list.get(entrant, member) else { continue };
        let wanted = one.public_name().text;
        let is_logged_again = logs_again && member.is_none() && stored.is_some();
        // A team that has never had one goes by its own name.
        let kept = stored.as_ref().or(one.is_team.then_some(&one.name));
        let fits = kept.filter(|kept| **kept == wanted || unnumbered(kept) == wanted);
        match fits.filter(|kept| taken.insert((among, fold(kept)))) {
            None => lacking.push(((entrant, member), among, wanted)),
            Some(kept) if is_logged_again => {
                named.push((entrant, member, kept.clone()));
            }
            Some(_) => {}
        }
    }
    let mut numbers = HashMap::new();
    for ((entrant, member), among, wanted) in lacking {
        let number = numbers.entry((among, fold(&wanted))).or_insert(1);
        while !taken.insert((among, fold(&numbered(&wanted, *number)))) {
            *number += 1;
        }
        named.push((entrant, member, numbered(&wanted, *number)));
    }
    if named.is_empty() {
        return Ok(());
    }

    let sealed = change.seal_names(named.iter().map(|(.., name)| name.as_str()).collect()).await?;
    let names = named.iter().zip(sealed).map(|(&(entrant, member, _), name)| Renaming {
        entrant,
        member,
        name,
    });
    change.record(Fact::ShortNames { division, names: names.collect() }).await
}
