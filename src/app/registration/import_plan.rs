//! What importing a list would do, entrant by entrant. Nothing here writes.

use std::collections::HashMap;

use crate::app::EntrantInput;
use crate::app::prelude::*;
use crate::app::registration::admission::{AdmissionList, Known, RowId};
use crate::app::registration::import_outcome::{Planned, RowOutcome};
use crate::app::registration::import_reading::{ImportChoices, Reading};
use crate::app::registration::import_rows::gather;
use crate::app::registration::import_target::Target;
use crate::people::{Identification, Refusal, Request, Way};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub entrants: Vec<Planned>,
}

/// One division, as a list's rows are checked against it in turn.
struct Checker<'a> {
    view: &'a DivisionView,
    list: AdmissionList<'a>,
    choices: &'a ImportChoices,
    /// The entrants whom earlier rows turned out to be, each with that row's number.
    claimed: HashMap<Known, usize>,
}

impl Plan {
    pub(in crate::app) fn of(reading: &Reading, choices: &ImportChoices, target: &Target) -> Plan {
        let mut entrants = gather(reading, choices, target);
        for view in &target.event.divisions {
            let is_own = |planned: &&mut Planned| {
                planned.division == view.id && matches!(planned.outcome, RowOutcome::Unchecked)
            };
            let mut own = entrants.iter_mut().filter(is_own).peekable();
            if own.peek().is_none() {
                continue;
            }
            let mut list =
                AdmissionList::new(view, &target.private_list, target.spellings.clone(), &[]);
            list.add_waiting(&target.sign_ups);
            let mut checker = Checker { view, list, choices, claimed: HashMap::new() };
            for planned in own {
                planned.outcome = match planned.entrant_input.checked(target.today) {
                    Ok(entrant_input) => checker.check(planned.row(), &entrant_input),
                    Err(error) => RowOutcome::Problem(error.message()),
                };
            }
        }
        Plan { entrants }
    }

    pub fn admitted(&self) -> impl Iterator<Item = &Planned> {
        self.entrants.iter().filter(|planned| planned.admitted().is_some())
    }

    pub fn already(&self) -> usize {
        self.entrants.iter().filter(|one| matches!(one.outcome, RowOutcome::Already)).count()
    }

    pub fn problems(&self) -> impl Iterator<Item = &Planned> {
        self.entrants.iter().filter(|planned| planned.problem().is_some())
    }

    pub(super) fn first_problem(&self) -> Option<(&Planned, Message)> {
        self.entrants.iter().find_map(|planned| Some((planned, planned.problem()?)))
    }

    pub(in crate::app) fn require_no_problem(&self, reading: &Reading) -> Result<()> {
        let Some((planned, reason)) = self.first_problem() else {
            return Ok(());
        };
        let first =
            t("import-row").nest("place", reading.place(planned.row())).nest("reason", reason);
        let message = t("import-more").nest("first", first).count(self.problems().count());
        Err(if let RowOutcome::TooLate(_) = planned.outcome {
            Error::Conflict(message)
        } else {
            Error::invalid("file", message)
        })
    }
}

impl Checker<'_> {
    fn check(&mut self, row: RowId, entrant_input: &EntrantInput) -> RowOutcome {
        let admissions = &self.list.admissions;
        let answer = self.choices.identified.get(&row).copied();
        // When a list is imported again, each row of one name matches the next entrant of that name.
        let unclaimed =
            |known: &Known| matches!(known, Known::Entrant(_)) && !self.claimed.contains_key(known);
        let is_any = self.view.entrants.iter().next().is_some();
        if let Some(known) =
            is_any.then(|| admissions.namesakes(entrant_input).find(unclaimed)).flatten()
        {
            self.claimed.insert(known, row.1);
            return RowOutcome::Already;
        }
        let has_exception =
            self.choices.exception.as_deref().is_some_and(|reason| !input::tidy(reason).is_empty());
        let request = Request { way: self.choices.way, identification: answer, has_exception };
        match admissions.check(entrant_input, request) {
            Err(Refusal::Registered(_)) if answer == Some(Identification::Same) => {
                RowOutcome::Already
            }
            // A program cannot be asked about two spellings of one name.
            Err(Refusal::Registered(_))
                if request.way == Way::Api && !admissions.has_label(entrant_input) =>
            {
                RowOutcome::Already
            }
            Err(Refusal::Registered(Known::Row((_, first)))) => RowOutcome::Repeated(first),
            Err(Refusal::Registered(known)) => self
                .claimed
                .get(&known)
                .map_or(RowOutcome::Already, |&first| RowOutcome::Repeated(first)),
            Err(refusal @ Refusal::Perhaps(_)) => {
                RowOutcome::Perhaps(self.list.explain(&refusal, entrant_input))
            }
            _ if !entrant_input.roster.is_empty() && !self.view.facts.settings.has_teams() => {
                RowOutcome::Problem(t("import-members").with("division", &self.view.name))
            }
            _ if self.view.is_drawn() => {
                RowOutcome::TooLate(t("import-drawn").with("division", &self.view.name))
            }
            Err(rule) if rule.allows_exception() => {
                RowOutcome::AgainstRule(self.list.explain(&rule, entrant_input))
            }
            Err(refusal) => RowOutcome::Problem(self.list.explain(&refusal, entrant_input)),
            Ok(admitted) => {
                self.list.admissions.admit(Known::Row(row), &admitted);
                RowOutcome::New(Box::new(admitted))
            }
        }
    }
}
