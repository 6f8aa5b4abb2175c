//! The page that shows how a list was understood.

use super::import_form::{LISTED, leaving, row_field};
use super::prelude::*;
use crate::app::{EntrantInput, ImportPreview, Planned, RowId, RowOutcome};
use crate::people::PublicName;
use crate::sheets::{Column, Layout, Row, Skipped};
use crate::text::word::word;
use crate::web::parts::entrant_input;

#[derive(Template)]
#[template(path = "desk/import_preview.html")]
pub struct PreviewPage<'a> {
    pub desk: &'a Desk,
    pub form: &'a Form,
    pub view: &'a DivisionView,
    pub preview: &'a ImportPreview,
}

/// What the organiser can say of a row.
enum Asked {
    WhetherToLeave,
    WhoTheyAre,
    WhetherAnEntrant,
}

impl PreviewPage<'_> {
    /// Those that need a decision, or have had one.
    fn marked(&self) -> Vec<(&Planned, Asked)> {
        let plan = &self.preview.plan;
        let answered =
            plan.entrants.iter().filter(|one| one.problem().is_none() && self.is_answered(one));
        let asked = |planned: &Planned| match (
            &planned.outcome,
            self.form.get(&row_field("row", planned.row())),
        ) {
            (RowOutcome::Perhaps(_) | RowOutcome::Repeated(_), _) | (_, "same" | "another") => {
                Asked::WhoTheyAre
            }
            (RowOutcome::Doubtful, _) | (_, "keep") => Asked::WhetherAnEntrant,
            _ => Asked::WhetherToLeave,
        };
        plan.problems().take(LISTED).chain(answered).map(|one| (one, asked(one))).collect()
    }

    fn is_answered(&self, planned: &Planned) -> bool {
        self.form.has(&row_field("row", planned.row()))
    }

    /// The rest. In a long list, those whose public name is in doubt come first.
    fn sound(&self) -> Vec<&Planned> {
        let mut all: Vec<_> =
            self.preview.plan.entrants.iter().filter(|one| one.problem().is_none()).collect();
        all.retain(|one| !matches!(one.outcome, RowOutcome::LeftOut));
        if all.len() > LISTED {
            all.sort_by_cached_key(|one| {
                !self.public_name(one).is_some_and(|name| name.is_in_doubt)
            });
        }
        all
    }

    fn skipped(&self) -> Vec<(RowId, &Skipped)> {
        let sheets = self.preview.reading.read_sheets();
        sheets
            .flat_map(|(index, sheet)| {
                sheet.list.skipped.iter().map(move |one| ((index, one.row), one))
            })
            .collect()
    }

    fn division(&self, planned: &Planned) -> &DivisionView {
        self.preview.event.division(planned.division).unwrap_or(self.view)
    }

    /// The one that is proposed for a new player of a youth division.
    fn public_name(&self, planned: &Planned) -> Option<PublicName> {
        let settings = &self.division(planned).facts.settings;
        let admitted = planned.admitted().filter(|_| settings.youth && !settings.has_teams())?;
        let EntrantInput { naming, details, .. } = &admitted.entrant_input;
        let is_typed =
            self.form.has(&row_field("public", planned.row())) && naming.public_name.is_some();
        Some(if is_typed { naming.proposed(&details.name) } else { naming.public(&details.name) })
    }

    /// What was typed over the proposal, or else the proposal.
    fn typed_public_name<'a>(&'a self, planned: &'a Planned, proposed: &'a PublicName) -> &'a str {
        planned.entrant_input.naming.public_name.as_deref().unwrap_or(&proposed.text)
    }

    fn doubts(&self) -> usize {
        let doubted = |one: &&Planned| {
            one.entrant_input.naming.public_name.is_none()
                && self.public_name(one).is_some_and(|name| name.is_in_doubt)
        };
        self.preview.plan.entrants.iter().filter(doubted).count()
    }

    fn has_youth(&self) -> bool {
        self.preview.plan.admitted().any(|one| self.division(one).facts.settings.youth)
    }

    /// A division that would name children in full, and how many.
    fn exposed(&self) -> Option<(&DivisionView, usize)> {
        let today = self.desk.actor.app.today();
        let ImportPreview { event, plan, .. } = self.preview;
        event.divisions.iter().filter(|view| !view.facts.settings.youth).find_map(|view| {
            let own = plan.admitted().filter(|one| one.division == view.id);
            let count: usize = own.map(|one| one.shown().children(today)).sum();
            (count > 0).then_some((view, count))
        })
    }

    /// How many would be teams of no members, in a division where that may publish a child's name.
    fn empty_young_teams(&self) -> usize {
        let ImportPreview { event, plan, .. } = self.preview;
        let empty = plan.admitted().filter(|one| one.shown().roster.is_empty());
        let divisions = empty.filter_map(|one| event.division(one.division));
        divisions
            .filter(|view| view.facts.settings.youth && view.facts.settings.has_teams())
            .count()
    }

    fn needs_exception(&self) -> bool {
        self.preview.plan.problems().any(|one| matches!(one.outcome, RowOutcome::AgainstRule(_)))
    }

    /// What else there is to say of an entrant than their name and delegation.
    fn facts(&self, planned: &Planned) -> String {
        let (entrant_input, division) = (planned.shown(), self.division(planned));
        let all = &self.preview.plan.entrants;
        let is_spread = all.iter().take(LISTED * 10).any(|one| one.division != self.view.id);
        let seed = entrant_input.details.seed;
        let admitted = planned.admitted();
        let facts = [
            (is_spread || division.id != self.view.id).then(|| division.name.clone()),
            seed.map(|seed| t("seed-number").with("number", seed).to_string()),
            Some(entrant_input::lines(entrant_input, division.facts.settings.youth).join(", "))
                .filter(|lines| !lines.is_empty()),
            admitted.and_then(|one| one.was_waiting).map(|_| t("import-was-waiting").to_string()),
            admitted.filter(|one| one.is_excepted).map(|_| t("exception").to_string()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// "Row 7: Ana Uy"
    fn called(&self, planned: &Planned) -> String {
        let entrant_input = &planned.entrant_input;
        let name = match &entrant_input.roster[..] {
            [member] if planned.rows.len() == 1 => {
                format!("{}, {}", member.name, entrant_input.details.name)
            }
            _ => entrant_input.details.name.clone(),
        };
        let place = self.preview.reading.place(planned.row());
        if name.is_empty() { place.to_string() } else { format!("{place}: {}", short(&name)) }
    }
}

/// Each column that is used or holds anything: its index, its label, and its first cells.
fn columns(layout: &Layout, sample: &[Row]) -> Vec<(usize, String, String)> {
    let column = |index: usize| {
        let cells = sample.iter().map(|row| row.cell(index));
        let first: Vec<_> = cells.filter(|cell| !cell.is_empty()).take(2).map(short).collect();
        let label = Some(short(layout.headings.cell(index))).filter(|label| !label.is_empty());
        let label = label
            .unwrap_or_else(|| t("import-column-number").with("number", index + 1).to_string());
        (!first.is_empty() || layout.columns[index] != Column::Unused)
            .then(|| (index, label, first.join(" · ")))
    };
    (0..layout.columns.len()).filter_map(column).collect()
}

fn short(cell: &str) -> String {
    let kept: String = cell.chars().take(60).collect();
    if kept.len() < cell.len() { kept + "…" } else { kept }
}

fn separators() -> [(&'static str, text::Message); 5] {
    [
        ("comma", t("import-comma")),
        ("semicolon", t("import-semicolon")),
        ("tab", t("import-tab")),
        ("bar", t("import-bar")),
        ("none", t("import-nothing")),
    ]
}
