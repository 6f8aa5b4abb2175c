//! What importing a file would do, row by row. Nothing here writes.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::teams::checked_roster;
use super::views::DivisionView;
use super::{EntrantDetails, Error, Result, input, secrets};
use crate::sheets::Listed;
use crate::store::fold;
use crate::text::{Message, t};
use crate::tournament::{DivisionId, MAX_ENTRANTS};

/// An entrant as the file gives them.
#[derive(Clone, Debug)]
pub struct Planned {
    /// A team with a row for each member has that of the first.
    pub row: usize,
    pub division: DivisionId,
    pub details: EntrantDetails,
    pub roster: Vec<String>,
    pub prospect: Prospect,
}

#[derive(Clone, Debug)]
pub enum Prospect {
    New,
    /// Registered already, and left as they are.
    Already,
    LeftOut,
    Problem(Message),
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub entrants: Vec<Planned>,
}

/// Where the rows go.
pub(super) struct Routing<'a> {
    pub home: &'a DivisionView,
    pub divisions: &'a [DivisionView],
    /// For each text in the column of divisions.
    pub labels: &'a BTreeMap<String, Option<DivisionId>>,
    pub left_out: &'a BTreeSet<usize>,
}

impl Plan {
    pub(super) fn of(rows: &[Listed], routing: &Routing) -> Plan {
        let mut entrants = gather(rows, routing);
        for view in routing.divisions {
            let registered: HashSet<_> =
                view.entrants().map(|entrant| entrant.details.identity()).collect();
            let (mut rows, mut count) = (HashMap::new(), registered.len());
            for planned in entrants
                .iter_mut()
                .filter(|planned| planned.division == view.id && planned.is_new())
            {
                let mut decide = |planned: &mut Planned| {
                    planned.details = planned.details.checked()?;
                    planned.roster = checked_roster(&planned.roster)?;
                    let identity = planned.details.identity();
                    let is_registered = registered.contains(&identity);
                    let first = *rows.entry(identity).or_insert(planned.row);
                    let problem = if first != planned.row {
                        t("import-twin").with("name", planned.details.label()).with("first", first)
                    } else if is_registered {
                        return Ok(Prospect::Already);
                    } else if view.is_drawn() {
                        t("import-drawn").with("division", &view.name)
                    } else if !planned.roster.is_empty() && !view.facts.settings.has_teams() {
                        t("import-members").with("division", &view.name)
                    } else if count == MAX_ENTRANTS {
                        t("entrants-limit").with("limit", MAX_ENTRANTS)
                    } else {
                        count += 1;
                        return Ok(Prospect::New);
                    };
                    Ok(Prospect::Problem(problem))
                };
                planned.prospect = decide(planned)
                    .unwrap_or_else(|error: Error| Prospect::Problem(error.message()));
            }
        }
        Plan { entrants }
    }

    pub fn newcomers(&self) -> impl Iterator<Item = &Planned> {
        self.entrants.iter().filter(|planned| planned.is_new())
    }

    pub fn already(&self) -> usize {
        self.entrants.iter().filter(|planned| matches!(planned.prospect, Prospect::Already)).count()
    }

    pub fn problems(&self) -> impl Iterator<Item = (usize, &Message)> {
        self.entrants.iter().filter_map(|planned| match &planned.prospect {
            Prospect::Problem(problem) => Some((planned.row, problem)),
            _ => None,
        })
    }

    /// Changes with anything that would be stored, so that only what was previewed is imported.
    pub fn digest(&self) -> String {
        let kept =
            self.entrants.iter().filter(|planned| !matches!(planned.prospect, Prospect::LeftOut));
        let kept: Vec<_> =
            kept.map(|planned| (planned.division, &planned.details, &planned.roster)).collect();
        secrets::hash(&format!("{kept:?}"))
    }

    pub(super) fn require_no_problem(&self) -> Result<()> {
        let Some((row, reason)) = self.problems().next() else { return Ok(()) };
        let first = t("import-row").with("row", row).nest("reason", reason.clone());
        Err(Error::invalid(
            "file",
            t("import-more").nest("first", first).count(self.problems().count()),
        ))
    }
}

impl Planned {
    fn is_new(&self) -> bool {
        matches!(self.prospect, Prospect::New)
    }
}

/// One for each row, except that a team's rows become one.
fn gather(rows: &[Listed], routing: &Routing) -> Vec<Planned> {
    let (mut entrants, mut teams) = (Vec::<Planned>::new(), HashMap::new());
    let mut team_above = None;
    for row in rows {
        let division = routing.labels.get(&row.division).copied().unwrap_or(Some(routing.home.id));
        let view = routing.divisions.iter().find(|view| Some(view.id) == division);
        let of_teams = view.unwrap_or(routing.home).facts.settings.has_teams();
        let is_member = of_teams
            && row.members.is_empty()
            && (!row.team.is_empty() || !row.name.is_empty() && team_above.is_some());
        let name = if of_teams && !row.team.is_empty() { &row.team } else { &row.name };
        // Among single players, a team is whom they play for.
        let delegation =
            if of_teams || !row.delegation.is_empty() { &row.delegation } else { &row.team };
        let seed = read_seed(&row.seed);
        let details = EntrantDetails {
            name: input::tidy(name),
            delegation: Some(input::tidy(delegation)).filter(|delegation| !delegation.is_empty()),
            seed: seed.flatten(),
        };
        let prospect = match () {
            () if routing.left_out.contains(&row.row) => Prospect::LeftOut,
            () if row.overflows => Prospect::Problem(t("import-overflow")),
            () if view.is_none() => {
                Prospect::Problem(t("import-division").with("name", &row.division))
            }
            () if details.name.is_empty() && of_teams => Prospect::Problem(t("import-no-team")),
            () if details.name.is_empty() => Prospect::Problem(t("import-no-name")),
            () if seed.is_none() => Prospect::Problem(t("seed-range").with("limit", MAX_ENTRANTS)),
            () => Prospect::New,
        };
        let roster = (of_teams && (is_member || !row.team.is_empty()))
            .then(|| row.name.clone())
            .into_iter()
            .chain(row.members.iter().cloned());
        let division = view.unwrap_or(routing.home).id;
        let planned =
            Planned { row: row.row, division, details, roster: roster.collect(), prospect };
        if !is_member || !planned.is_new() {
            team_above = team_above.filter(|_| row.team.is_empty());
            entrants.push(planned);
            continue;
        }
        // A merged cell names a team in its first row alone.
        let team = match team_above.filter(|_| row.team.is_empty()) {
            Some(team) => team,
            None => *teams.entry((division, fold(&planned.details.name))).or_insert(entrants.len()),
        };
        match entrants.get_mut(team) {
            Some(team) => team.roster.extend(planned.roster),
            None => entrants.push(planned),
        }
        team_above = Some(team);
    }
    entrants
}

/// "3", "#3", "3.0" or "3rd". `None` if it is neither a whole number nor blank.
fn read_seed(cell: &str) -> Option<Option<u32>> {
    if cell.is_empty() {
        return Some(None);
    }
    let cell: String = cell.nfkc().collect();
    let bare = ["st", "nd", "rd", "th", ",0", ",00"].iter().find_map(|end| cell.strip_suffix(end));
    let number: f64 = bare.unwrap_or(&cell).trim_start_matches(['#', '\'', ' ']).parse().ok()?;
    (number.fract() == 0.0).then_some(Some(number as u32))
}
