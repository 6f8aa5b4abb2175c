//! What importing a file would do, row by row. Nothing here writes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::roll::Roll;
use super::views::{DivisionView, Dossier};
use super::{EntrantDetails, Error, Newcomer, Particulars, Person, Result, input, secrets};
use crate::sheets::{DateOrder, Listed, Private};
use crate::store::fold;
use crate::text::{Message, t};
use crate::tournament::{DivisionId, EntrantId, MAX_ENTRANTS};

/// An entrant as the file gives them.
#[derive(Clone, Debug)]
pub struct Planned {
    /// A team with a row for each member has that of the first.
    pub row: usize,
    pub division: DivisionId,
    pub newcomer: Newcomer,
    pub prospect: Prospect,
}

#[derive(Clone, Debug)]
pub enum Prospect {
    New,
    /// Registered already, and left as they are.
    Already,
    LeftOut,
    Problem(Message),
    /// The row is sound, but its division is drawn.
    TooLate(Message),
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub entrants: Vec<Planned>,
}

/// Where the rows go, and how they are read.
pub(super) struct Routing<'a> {
    pub home: &'a DivisionView,
    pub divisions: &'a [DivisionView],
    /// For each text in the column of divisions.
    pub labels: &'a BTreeMap<String, Option<DivisionId>>,
    pub left_out: &'a BTreeSet<usize>,
    pub dates: Option<DateOrder>,
    pub today: NaiveDate,
}

#[derive(Clone, Copy)]
enum Seen {
    Registered(EntrantId),
    InRow(usize),
}

impl Plan {
    pub(super) fn of(rows: &[Listed], routing: &Routing, dossier: &Dossier) -> Plan {
        let mut entrants = gather(rows, routing);
        for view in routing.divisions {
            let (mut roll, mut claimed) =
                (Roll::of(view, dossier, Seen::Registered), HashMap::new());
            let mut count = view.entrants().count();
            let mut decide = |planned: &mut Planned| {
                planned.newcomer = planned.newcomer.checked(routing.today)?;
                let (newcomer, row) = (&mut planned.newcomer, planned.row);
                let first = roll.find(newcomer).map(|seen| match *seen {
                    Seen::Registered(id) => *claimed.entry(id).or_insert(row),
                    Seen::InRow(first) => first,
                });
                let problem = if first == Some(row) {
                    return Ok(Prospect::Already);
                } else if let Some(first) = first {
                    t("import-twin").with("name", newcomer.details.label()).with("first", first)
                } else if !newcomer.roster.is_empty() && !view.facts.settings.has_teams() {
                    t("import-members").with("division", &view.name)
                } else if let Some(breach) = newcomer.breach(&view.facts.settings) {
                    t("import-outside").nest("breach", breach)
                } else if view.is_drawn() {
                    return Ok(Prospect::TooLate(t("import-drawn").with("division", &view.name)));
                } else if count == MAX_ENTRANTS {
                    t("entrants-limit").with("limit", MAX_ENTRANTS)
                } else {
                    count += 1;
                    roll.add(newcomer, Seen::InRow(row));
                    return Ok(Prospect::New);
                };
                Ok(Prospect::Problem(problem))
            };
            for planned in entrants
                .iter_mut()
                .filter(|planned| planned.division == view.id && planned.is_new())
            {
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

    pub fn problems(&self) -> impl Iterator<Item = &Planned> {
        self.entrants.iter().filter(|planned| planned.problem().is_some())
    }

    /// Changes with anything that would be stored, so that only what was previewed is imported.
    pub fn digest(&self) -> String {
        let kept =
            self.entrants.iter().filter(|planned| !matches!(planned.prospect, Prospect::LeftOut));
        let kept: Vec<_> = kept.map(|planned| (planned.division, &planned.newcomer)).collect();
        secrets::hash(&format!("{kept:?}"))
    }

    pub(super) fn require_no_problem(&self) -> Result<()> {
        let Some((planned, reason)) = self.problems().find_map(|one| Some((one, one.problem()?)))
        else {
            return Ok(());
        };
        let first = t("import-row").with("row", planned.row).nest("reason", reason.clone());
        let message = t("import-more").nest("first", first).count(self.problems().count());
        Err(match planned.prospect {
            Prospect::TooLate(_) => Error::Conflict(message),
            _ => Error::invalid("file", message),
        })
    }
}

impl Planned {
    pub fn problem(&self) -> Option<&Message> {
        match &self.prospect {
            Prospect::Problem(problem) | Prospect::TooLate(problem) => Some(problem),
            _ => None,
        }
    }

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
        let (newcomer, fault) = read(row, routing, of_teams, is_member);
        let problem = match () {
            () if row.overflows => Some(t("import-overflow")),
            () if view.is_none() => Some(t("import-division").with("name", &row.division)),
            () if newcomer.details.name.is_empty() && of_teams => Some(t("import-no-team")),
            () if newcomer.details.name.is_empty() => Some(t("import-no-name")),
            () => fault,
        };
        let is_left_out = routing.left_out.contains(&row.row);
        let prospect = if is_left_out {
            Prospect::LeftOut
        } else {
            problem.clone().map_or(Prospect::New, Prospect::Problem)
        };
        let division = view.unwrap_or(routing.home).id;
        let planned = Planned { row: row.row, division, newcomer, prospect };
        if !is_member || problem.is_some() {
            team_above = team_above.filter(|_| row.team.is_empty());
            entrants.push(planned);
            continue;
        }
        // A merged cell names a team in its first row alone.
        let team = match team_above.filter(|_| row.team.is_empty()) {
            Some(team) => team,
            None => *teams
                .entry((division, fold(&planned.newcomer.details.name)))
                .or_insert(entrants.len()),
        };
        match entrants.get_mut(team).filter(|_| !is_left_out) {
            Some(team) => team.newcomer.roster.extend(planned.newcomer.roster),
            None => entrants.push(planned),
        }
        team_above = Some(team);
    }
    entrants
}

/// What a row says, and the first of its cells that cannot be read.
fn read(
    row: &Listed,
    routing: &Routing,
    of_teams: bool,
    is_member: bool,
) -> (Newcomer, Option<Message>) {
    let seed = read_seed(&row.seed);
    let mut fault = seed.is_none().then(|| t("seed-range").with("limit", MAX_ENTRANTS));
    let mut particulars = |private: &Private| {
        // With no order known the reading asks for one, and until then any will do.
        let order = routing.dates.or(Some(DateOrder::MonthFirst));
        let born_on = input::birth_date("file", &private.born_on, order, routing.today)
            .unwrap_or_else(|error| {
                fault.get_or_insert(error.message());
                None
            });
        Particulars { born_on, gender: input::gender(&private.gender), contact: None }
    };
    let mut own = particulars(&row.private);
    let itself = (of_teams && (is_member || !row.team.is_empty()))
        .then(|| Person { name: row.name.clone(), particulars: std::mem::take(&mut own) });
    let members = row
        .members
        .iter()
        .map(|(name, private)| Person { name: name.clone(), particulars: particulars(private) });
    let name = if of_teams && !row.team.is_empty() { &row.team } else { &row.name };
    // Among single players, a team is whom they play for.
    let delegation =
        if of_teams || !row.delegation.is_empty() { &row.delegation } else { &row.team };
    let newcomer = Newcomer {
        details: EntrantDetails {
            name: input::tidy(name),
            delegation: Some(input::tidy(delegation)).filter(|delegation| !delegation.is_empty()),
            seed: seed.flatten(),
        },
        particulars: Particulars { contact: Some(row.private.contact.clone()), ..own },
        roster: itself.into_iter().chain(members).collect(),
    };
    (newcomer, fault)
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
