//! Teams' rosters.

use chrono::NaiveDate;

use crate::app::change::Change;
use crate::app::{DivisionView, Error, Person, Result, input};
use crate::archive::Fact;
use crate::store::{fold, teams};
use crate::text::t;
use crate::tournament::{EntrantId, MemberId};

pub const MAX_ROSTER: usize = 40;

/// Sets a team's checked members, in board order. `known` says which member each is already, if any.
pub async fn set_roster(
    change: &mut Change,
    view: &DivisionView,
    entrant: EntrantId,
    people: &[Person],
    known: &[Option<MemberId>],
) -> Result<Vec<MemberId>> {
    let roster: Vec<_> =
        known.iter().copied().zip(people.iter().map(|person| person.name.clone())).collect();
    let current = view.entrants.roster(entrant).map(|one| (Some(one.id), &one.name));
    if current.eq(roster.iter().map(|(id, name)| (*id, name))) {
        return Ok(view.entrants.roster(entrant).map(|member| member.id).collect());
    }
    if !view.facts.settings.has_teams() {
        return Err(Error::invalid("members", t("roster-no-teams")));
    }
    let ids = teams::set_roster(&mut change.db, entrant, &roster, change.now).await?;
    let names =
        change.seal_names(people.iter().map(|person| person.name.as_str()).collect()).await?;
    let members = ids.iter().copied().zip(names).collect();
    change.record(Fact::Roster { division: view.id, entrant, members }).await?;
    Ok(ids)
}

/// The names tidied, less the blank ones.
pub(in crate::app) fn checked_roster(people: &[Person], today: NaiveDate) -> Result<Vec<Person>> {
    let mut roster: Vec<Person> = Vec::new();
    for Person { name, private_details, naming } in people {
        let Some(name) = input::optional_name("members", Some(name))? else { continue };
        if roster.len() == MAX_ROSTER {
            return Err(Error::invalid("members", t("roster-limit").with("limit", MAX_ROSTER)));
        }
        if roster.iter().any(|other| fold(&other.name) == fold(&name)) {
            return Err(Error::invalid("members", t("roster-twin").with("name", name)));
        }
        let private_details =
            private_details.checked(today).map_err(|error| error.in_field("born_on", "members"))?;
        let naming = naming.checked().map_err(|error| error.in_field("public_name", "members"))?;
        roster.push(Person { name, private_details, naming });
    }
    Ok(roster)
}
