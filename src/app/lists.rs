//! Registering a pasted list of names.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::change::Change;
use super::views::DivisionView;
use super::{Actor, App, Deed, EntrantDetails, Error, Newcomer, Person, Result, Subject};
use crate::archive::Role;
use crate::sheets::read_pasted;
use crate::text::t;
use crate::tournament::DivisionId;

#[derive(Clone, Copy, Debug)]
pub struct PastedList<'a> {
    pub text: &'a str,
    /// Whether the last comma of a line, or of a team's name, starts its delegation.
    pub comma_separates: bool,
}

impl App {
    /// Registers all of a list or none of it. Returns how many were added and how many were there.
    pub async fn register_list(
        &self,
        actor: &Actor,
        id: DivisionId,
        list: PastedList<'_>,
    ) -> Result<(usize, usize)> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let counts = change.register_list(&view, list).await?;
        change.commit().await?;
        Ok(counts)
    }
}

impl Change<'_> {
    pub async fn register_list(
        &mut self,
        view: &DivisionView,
        list: PastedList<'_>,
    ) -> Result<(usize, usize)> {
        let registered: HashSet<_> =
            view.entrants().map(|entrant| entrant.details.identity()).collect();
        let listed = read_list(list, view.facts.settings.has_teams(), self.app.today())?;
        let (already, new): (Vec<_>, Vec<_>) =
            listed.iter().partition(|one| registered.contains(&one.details.identity()));
        view.require_undrawn()?;
        view.require_room("names", new.len())?;
        let ids = self.add_entrants(view, &new).await?;
        self.remember(Deed::Registered(vec![(view.id, ids)])).await?;
        Ok((new.len(), already.len()))
    }
}

/// A team's line may end in a colon and its members, with commas between them.
fn read_list(list: PastedList<'_>, of_teams: bool, today: NaiveDate) -> Result<Vec<Newcomer>> {
    let rows = read_pasted(list.text, list.comma_separates && !of_teams);
    if rows.is_empty() {
        return Err(Error::invalid("names", t("list-empty")));
    }
    let mut lines = HashMap::new();
    let read = rows.iter().map(|row| {
        let refuse = |reason| {
            Error::invalid("names", t("list-line").with("line", row.line).nest("reason", reason))
        };
        let (name, roster) =
            row.name.split_once(':').filter(|_| of_teams).unwrap_or((row.name, ""));
        let of_team = name
            .rsplit_once(',')
            .filter(|_| of_teams && list.comma_separates && row.delegation.is_empty());
        let (name, delegation) = of_team.unwrap_or((name, row.delegation));
        let newcomer = Newcomer {
            details: EntrantDetails {
                name: name.to_owned(),
                delegation: Some(delegation.to_owned()),
                seed: None,
            },
            roster: roster
                .split(',')
                .map(|name| Person { name: name.into(), ..Person::default() })
                .collect(),
            ..Newcomer::default()
        };
        let newcomer = newcomer.checked(today).map_err(|error| refuse(error.message()))?;
        match lines.insert(newcomer.details.identity(), row.line) {
            Some(first) => Err(refuse(
                t("list-twin").with("name", newcomer.details.label()).with("first", first),
            )),
            None => Ok(newcomer),
        }
    });
    read.collect()
}
