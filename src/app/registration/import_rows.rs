//! From a list's rows to entrants: one for each, except that a team's rows become one.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::app::prelude::*;
use crate::app::registration::import_outcome::{Planned, RowOutcome};
use crate::app::registration::import_reading::{ImportChoices, Reading, SheetReading};
use crate::app::registration::import_target::Target;
use crate::app::{EntrantDetails, EntrantInput, Person, PrivateDetails};
use crate::people::words::words;
use crate::people::{Name, Naming};
use crate::sheets::{DateOrder, Listed, Private};
use crate::tournament::MAX_ENTRANTS;

type TeamName = (DivisionId, Name);

/// A row's entrant, and whether the row is one member of it.
type Read = (Planned, bool);

pub(in crate::app) fn gather(
    reading: &Reading,
    choices: &ImportChoices,
    target: &Target,
) -> Vec<Planned> {
    let (mut spellings, mut shown) = (target.spellings.clone(), HashMap::new());
    let mut rows = Vec::<Read>::new();
    for (index, sheet) in reading.read_sheets() {
        let mut team_above = None::<(DivisionId, EntrantDetails)>;
        for (row, label) in sheet.list.rows.iter().zip(&sheet.labels) {
            let id = label.as_ref().map_or(sheet.division, |label| reading.labels[label]);
            let view = id.and_then(|id| target.event.division(id));
            let has_no_division = view.is_none();
            let view = view.unwrap_or(&target.event.divisions[target.home]);
            let of_teams = view.facts.settings.has_teams();
            // A merged cell names a team in its first row alone.
            let above = team_above.as_ref().filter(|(of, _)| *of == view.id && row.team.is_empty());
            let is_member =
                of_teams && row.members.is_empty() && (!row.team.is_empty() || above.is_some());
            let (mut entrant_input, fault) = read(row, sheet, target, of_teams, is_member);
            if let Some((_, team)) = above.filter(|_| is_member) {
                entrant_input.details.name = team.name.clone();
                entrant_input.details.delegation =
                    entrant_input.details.delegation.or(team.delegation.clone());
            }
            entrant_input.details.delegation = entrant_input.details.delegation.and_then(|typed| {
                shown.entry(typed).or_insert_with_key(|typed| spellings.add(typed)).clone()
            });
            entrant_input.naming.public_name = choices.public_names.get(&(index, row.row)).cloned();
            team_above = is_member.then(|| (view.id, entrant_input.details.clone()));
            let outcome = if choices.left_out.contains(&(index, row.row)) {
                RowOutcome::LeftOut
            } else if row.overflows {
                RowOutcome::Problem(t("import-overflow"))
            } else if has_no_division {
                let name = label.as_deref().unwrap_or_default();
                RowOutcome::Problem(t("import-division").with("name", name))
            } else if entrant_input.details.name.is_empty() {
                RowOutcome::Problem(if of_teams {
                    t("import-no-team")
                } else {
                    t("import-no-name")
                })
            } else if row.is_doubtful {
                RowOutcome::Doubtful
            } else {
                fault.map_or(RowOutcome::Unchecked, RowOutcome::Problem)
            };
            let planned =
                Planned { rows: vec![(index, row.row)], division: view.id, entrant_input, outcome };
            rows.push((planned, is_member));
        }
    }
    join_teams(rows)
}

/// A row that has a problem, or is left out, stands alone, and the rest of its team stays together.
fn join_teams(rows: Vec<Read>) -> Vec<Planned> {
    let shared = names_of_several_schools(&rows);
    let mut entrants = Vec::<Planned>::new();
    let mut teams = HashMap::new();
    let mut latest = HashMap::new();
    for (mut planned, is_member) in rows {
        if !is_member {
            entrants.push(planned);
            continue;
        }
        let (name, details) = (team_name(&planned), &mut planned.entrant_input.details);
        let school = latest.entry(name.clone()).or_insert(None);
        details.delegation = details.delegation.take().or(school.clone());
        school.clone_from(&details.delegation);
        let school = school.clone().filter(|_| shared.contains(&name));
        if !matches!(planned.outcome, RowOutcome::Unchecked) {
            entrants.push(planned);
            continue;
        }
        let at = *teams.entry((name, school)).or_insert(entrants.len());
        match entrants.get_mut(at) {
            Some(team) => {
                let (own, row) = (&mut team.entrant_input, planned.entrant_input);
                own.details.delegation = own.details.delegation.take().or(row.details.delegation);
                own.private_details = own.private_details.or(&row.private_details);
                own.roster.extend(row.roster);
                team.rows.extend(planned.rows);
            }
            None => entrants.push(planned),
        }
    }
    entrants
}

/// Team A of one school is not Team A of another. But "Stars" may well have one player from each.
fn names_of_several_schools(rows: &[Read]) -> HashSet<TeamName> {
    let mut schools = HashMap::<_, (bool, HashMap<_, usize>)>::new();
    for (planned, _) in rows.iter().filter(|(_, is_member)| *is_member) {
        let details = &planned.entrant_input.details;
        let is_lettered = words(&details.name).iter().all(|word| word.len() <= 2 || word == "team");
        if let Some(school) = &details.delegation {
            let (_, counts) =
                schools.entry(team_name(planned)).or_insert((is_lettered, HashMap::new()));
            *counts.entry(school).or_default() += 1;
        }
    }
    schools.retain(|_, (is_lettered, counts)| {
        counts.len() > 1 && (*is_lettered || counts.values().all(|&count| count > 1))
    });
    schools.into_keys().collect()
}

fn team_name(planned: &Planned) -> TeamName {
    (planned.division, Name::new(&planned.entrant_input.details.name))
}

/// What a row says, and the first of its cells that cannot be read.
fn read(
    row: &Listed,
    sheet: &SheetReading,
    target: &Target,
    of_teams: bool,
    is_member: bool,
) -> (EntrantInput, Option<Message>) {
    let seed = read_seed(&row.seed);
    let mut fault = seed.is_none().then(|| t("seed-range").with("limit", MAX_ENTRANTS));
    let mut private_details = |private: &Private| {
        // With no order known the reading asks for one, and until then any will do.
        let order = sheet.dates.or(Some(DateOrder::MonthFirst));
        let born_on = input::birth_date("file", &private.born_on, order, target.today)
            .unwrap_or_else(|error| {
                fault.get_or_insert(error.message());
                None
            });
        PrivateDetails::new(born_on, private.gender, |_| None)
    };
    let mut own = Person {
        name: input::tidy(&row.name),
        private_details: private_details(&row.private),
        naming: Naming { parts: row.parts.clone(), public_name: None },
    };
    let is_named_apart = of_teams && (is_member || !row.team.is_empty());
    let itself = is_named_apart.then(|| {
        std::mem::replace(&mut own, Person { name: input::tidy(&row.team), ..Person::default() })
    });
    let members = row.members.iter().map(|(name, private)| Person {
        name: name.clone(),
        private_details: private_details(private),
        naming: Naming::default(),
    });
    // Among single players, a team is whom they play for.
    let delegation =
        if of_teams || !row.delegation.is_empty() { &row.delegation } else { &row.team };
    let PrivateDetails { born_on, gender, .. } = own.private_details;
    // A row's texts are the entrant's, even where the row is a member's.
    let text = |which| Some(row.private.texts.iter().find(|text| text.0 == which)?.1.clone());
    let entrant_input = EntrantInput {
        roster: itself.into_iter().chain(members).collect(),
        details: EntrantDetails {
            name: own.name,
            delegation: Some(input::tidy(delegation)).filter(|delegation| !delegation.is_empty()),
            seed: seed.flatten(),
        },
        private_details: PrivateDetails::new(born_on, gender, text),
        naming: own.naming,
    };
    (entrant_input, fault)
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
