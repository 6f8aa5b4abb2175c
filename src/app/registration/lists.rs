//! Registering a pasted list of names, with no preview where none is needed.

use serde::Deserialize;

use crate::app::prelude::*;
use crate::app::registration::entrant_input::require_undrawn;
use crate::app::registration::import::{ImportPreview, register_planned};
use crate::app::registration::import_outcome::{Planned, RowOutcome};
use crate::app::registration::import_plan::Plan;
use crate::app::registration::import_reading::{ImportChoices, Reading};
use crate::app::registration::import_target::Target;
use crate::people::Way;
use crate::sheets::{Column, Doubt};
use crate::tournament::Settings;

#[derive(Clone, Copy, Debug, Default)]
pub struct PastedList<'a> {
    pub text: &'a str,
    /// Whether the last comma of a line, or of a team's name, starts its delegation.
    pub comma_separates: bool,
    /// The answers to a [`Doubt`], where there is no preview to settle it in.
    pub starts_with_headings: Option<bool>,
    pub two_columns: Option<TwoColumns>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TwoColumns {
    SurnameFirst,
    GivenFirst,
    NameAndDelegation,
}

/// Registers all of a list or none of it. It is `None` if the organiser should see its preview
/// first: something in it has to be asked, it would fill another division, or it may make teams of children.
pub async fn register_list(
    actor: &Actor,
    id: DivisionId,
    list: PastedList<'_>,
) -> Result<Option<ImportPreview>> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let (reading, target) = read_list(&mut change, id, list).await?;
    require_undrawn(&view)?;
    let plan = Plan::of(&reading, &list.choices(Way::Desk), &target);
    let needs_a_look = plan.entrants.iter().any(|planned| {
        planned.division != id
            || may_name_a_child(&view.facts.settings, planned)
            || matches!(
                planned.outcome,
                RowOutcome::Doubtful | RowOutcome::Perhaps(_) | RowOutcome::AgainstRule(_)
            )
    });
    if reading.question.is_some() || needs_a_look {
        return Ok(None);
    }
    register_pasted(&mut change, &plan, &target).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(Some(ImportPreview { event: target.event, reading, plan }))
}

/// A team's name is public in full, and one with no members may be a child's, pasted into the wrong division.
pub fn may_name_a_child(settings: &Settings, planned: &Planned) -> bool {
    settings.youth
        && settings.has_teams()
        && planned.admitted().is_some_and(|one| one.entrant_input.roster.is_empty())
}

pub async fn read_list(
    change: &mut Change,
    id: DivisionId,
    list: PastedList<'_>,
) -> Result<(Reading, Target)> {
    let target = Target::read(&mut change.db, &change.actor, id, change.actor.app.today()).await?;
    let read = |choices: &ImportChoices| {
        Reading::of(list.text.as_bytes(), choices, &target)
            .map_err(|error| error.in_field("file", "names"))
    };
    let empty = || Error::invalid("names", t("list-empty"));
    if list.text.trim().is_empty() {
        return Err(empty());
    }
    let mut choices = list.choices(Way::Desk);
    let mut reading = read(&choices)?;
    if let (Some(Doubt::UnknownHeadings { row }), Some(are)) =
        (reading.sheets[0].list.doubt(), list.starts_with_headings)
    {
        choices.every_list.heading = Some(if are { row } else { 0 });
        choices.every_list.accepts_guess = true;
        reading = read(&choices)?;
    }
    if let (Some(Doubt::SplitName), Some(answer)) =
        (reading.sheets[0].list.doubt(), list.two_columns)
    {
        let columns = answer.applied(reading.sheets[0].list.layouts[0].0.columns.clone());
        choices.every_list.columns.insert(0, columns);
        reading = read(&choices)?;
    }
    if reading.sheets[0].list.rows.is_empty() { Err(empty()) } else { Ok((reading, target)) }
}

pub async fn register_pasted(change: &mut Change, plan: &Plan, target: &Target) -> Result<()> {
    if let Some((planned, reason)) = plan.first_problem() {
        let reason = match planned.outcome {
            RowOutcome::Repeated(first) => t("list-twin")
                .with("name", planned.entrant_input.details.label())
                .with("first", first),
            // A pasted list has no field for an exception.
            RowOutcome::AgainstRule(ref rule) => rule.clone(),
            RowOutcome::Unchecked
            | RowOutcome::New(_)
            | RowOutcome::Already
            | RowOutcome::LeftOut
            | RowOutcome::Problem(_)
            | RowOutcome::Doubtful
            | RowOutcome::Perhaps(_)
            | RowOutcome::TooLate(_) => reason,
        };
        return Err(planned.refusal(reason));
    }
    register_planned(change, plan, target, None).await
}

impl PastedList<'_> {
    pub(in crate::app) fn choices(&self, way: Way) -> ImportChoices {
        ImportChoices { way, pasted: Some(self.comma_separates), ..ImportChoices::default() }
    }
}

impl TwoColumns {
    /// To the column that was taken for the names, and the next.
    fn applied(self, mut columns: Vec<Column>) -> Vec<Column> {
        let pair = match self {
            TwoColumns::SurnameFirst => [Column::Surname, Column::FirstName],
            TwoColumns::GivenFirst => [Column::FirstName, Column::Surname],
            TwoColumns::NameAndDelegation => [Column::Name, Column::Delegation],
        };
        let from_names = columns.iter_mut().skip_while(|column| **column != Column::Name);
        from_names.zip(pair).for_each(|(column, chosen)| *column = chosen);
        columns
    }
}
