//! Importing entrants from a file: all of its rows, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::import_plan::{Plan, Routing};
use super::views::{DivisionView, Dossier, EventView, Reader};
use super::{Actor, App, Deed, Error, Result, Subject};
use crate::archive::Role;
use crate::sheets::{
    self, Aside, BadFile, Column, DateOrder, Dated, Layout, Listed, Separator, Sheet,
};
use crate::store::{Connection, events};
use crate::text::{self, Message, t};
use crate::tournament::DivisionId;

/// What the organiser has said about a file. The rest is guessed.
#[derive(Clone, Debug, Default)]
pub struct ImportChoices {
    pub separator: Option<Separator>,
    pub sheet: Option<String>,
    /// The number of the row of headings, or 0 for none.
    pub heading: Option<usize>,
    pub columns: Option<Vec<Column>>,
    /// Where rows go whose column of divisions has this text.
    pub divisions: BTreeMap<String, DivisionId>,
    pub left_out: BTreeSet<usize>,
    pub dates: Option<DateOrder>,
}

/// How a file was understood.
#[derive(Clone, Debug)]
pub struct Reading {
    pub sheet_names: Vec<String>,
    pub sheet: Sheet,
    pub layout: Layout,
    /// Each text in the column of divisions, and the division that it means.
    pub labels: BTreeMap<String, Option<DivisionId>>,
    pub asides: Vec<Aside>,
    /// What could not be guessed safely.
    pub question: Option<Message>,
    /// As it was chosen, or as the file shows.
    pub dates: Option<DateOrder>,
    rows: Vec<Listed>,
}

#[derive(Clone, Debug)]
pub struct ImportPreview {
    pub event: EventView,
    pub reading: Reading,
    pub plan: Plan,
}

/// The division that a file is imported into, and the rest of its event.
struct Target {
    event: EventView,
    home: usize,
    dossier: Dossier,
    today: NaiveDate,
}

impl App {
    pub async fn preview_import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
    ) -> Result<ImportPreview> {
        let (reading, target) = self.read_import(actor, id, file, choices).await?;
        let choices = choices.clone();
        let planning = move || ImportPreview {
            plan: reading.plan(&choices, &target),
            event: target.event,
            reading,
        };
        tokio::task::spawn_blocking(planning).await.map_err(Error::internal)
    }

    /// `shown` is the digest of the plan that the organiser saw, if they saw one.
    pub async fn import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
        shown: Option<&str>,
    ) -> Result<ImportPreview> {
        // The file is read before the write begins, so that results can be entered meanwhile.
        let (reading, target) = self.read_import(actor, id, file, choices).await?;
        if let Some(question) = reading.question.clone() {
            return Err(Error::invalid("file", question));
        }
        let (mut change, _) =
            self.change_event(actor, Role::Organiser, target.event.event.id).await?;
        let target = Target::read(&mut change.db, actor, id, target.today).await?;
        let plan = reading.plan(choices, &target);
        if shown.is_some_and(|shown| shown != plan.digest()) {
            return Err(Error::Conflict(t("import-changed")));
        }
        plan.require_no_problem()?;
        let mut added = Vec::new();
        for view in &target.event.divisions {
            let own = plan.newcomers().filter(|planned| planned.division == view.id);
            let own: Vec<_> = own.map(|planned| &planned.newcomer).collect();
            added.push((view.id, change.add_entrants(view, &own).await?));
        }
        change.remember(Deed::Registered(added)).await?;
        change.commit().await?;
        Ok(ImportPreview { event: target.event, reading, plan })
    }

    async fn read_import(
        &self,
        actor: &Actor,
        id: DivisionId,
        file: Arc<[u8]>,
        choices: &ImportChoices,
    ) -> Result<(Reading, Target)> {
        let target = Target::read(&mut *self.store.read().await?, actor, id, self.today()).await?;
        let choices = choices.clone();
        let reading = tokio::task::spawn_blocking(move || {
            Ok((Reading::of(&file, &choices, &target)?, target))
        });
        // A damaged workbook can make its reader panic.
        reading.await.map_err(|_| refusal(BadFile::Foreign))?
    }
}

impl Target {
    async fn read(
        db: &mut Connection,
        actor: &Actor,
        id: DivisionId,
        today: NaiveDate,
    ) -> Result<Target> {
        let (event, _) = events::locate(db, Subject::Division(id)).await?.ok_or(Error::NotFound)?;
        let event = EventView::read(db, Reader::Official(actor, Role::Organiser), event).await?;
        let home = event.divisions.iter().position(|view| view.id == id).ok_or(Error::NotFound)?;
        Ok(Target { dossier: Dossier::of_event(db, event.event.id).await?, event, home, today })
    }
}

impl Reading {
    fn of(file: &[u8], choices: &ImportChoices, target: &Target) -> Result<Reading> {
        let (divisions, year) = (&target.event.divisions, target.today.year());
        let home = &divisions[target.home];
        let of_teams = home.facts.settings.has_teams();
        let mut sheets = sheets::read_file(file, choices.separator).map_err(refusal)?;
        let sheet_names = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        let (chosen, mut question) = choose_sheet(&sheets, choices.sheet.as_deref(), home)?;
        let sheet = sheets.swap_remove(chosen);
        let mut layout = match choices.heading {
            Some(number) => Layout::under(
                &sheet,
                sheet.rows.iter().position(|row| row.number == number),
                of_teams,
            ),
            None => Layout::guess(&sheet, of_teams),
        };
        if let Some(columns) = &choices.columns {
            layout.columns.fill(Column::Unused);
            layout.columns.iter_mut().zip(columns).for_each(|(column, chosen)| *column = *chosen);
            layout.doubt = None;
        } else {
            keep_true_divisions(&mut layout, &sheet, divisions);
        }
        let (mut rows, asides) = sheets::list(&sheet, &layout);
        let meaning = |label: &str| {
            let named = || divisions.iter().find(|view| letters(&view.name) == letters(label));
            choices.divisions.get(label).copied().or_else(|| named().map(|view| view.id))
        };
        let labels: BTreeSet<_> =
            rows.iter().map(|row| &row.division).filter(|label| !label.is_empty()).collect();
        let labels = labels.into_iter().map(|label| (label.clone(), meaning(label))).collect();
        let births: Vec<_> = (0..layout.columns.len())
            .filter(|&at| layout.columns[at] == Column::BirthDate)
            .collect();
        let dates = choices
            .dates
            .or_else(|| sheets::date_order(&sheet, &births, year).filter(|_| !births.is_empty()));
        question = question
            .or(layout.doubt.map(text::sheets::doubt))
            .or_else(|| ambiguous_date(&rows, year).filter(|_| dates.is_none()));
        if !layout.has_names() {
            question = Some(t("import-no-names"));
            rows.clear();
        } else if rows.is_empty() {
            question = Some(t("import-empty"));
        }
        Ok(Reading { sheet_names, sheet, layout, labels, asides, question, dates, rows })
    }

    fn plan(&self, choices: &ImportChoices, target: &Target) -> Plan {
        let divisions = &target.event.divisions;
        let routing = Routing {
            home: &divisions[target.home],
            divisions,
            labels: &self.labels,
            left_out: &choices.left_out,
            dates: self.dates,
            today: target.today,
        };
        Plan::of(&self.rows, &routing, &target.dossier)
    }
}

/// Asks about the first birth date that could be read two ways.
fn ambiguous_date(rows: &[Listed], year: i32) -> Option<Message> {
    let mut cells = rows.iter().flat_map(|row| {
        row.members
            .iter()
            .map(|(_, own)| own)
            .chain([&row.private])
            .map(|own| (row.row, &own.born_on))
    });
    cells.find_map(|(row, cell)| {
        let Dated::Either(one, other) = sheets::read_date(cell, year)? else { return None };
        let [one, other] = [one, other].map(text::time::date);
        Some(
            t("import-dates")
                .with("row", row)
                .with("found", cell)
                .nest("one", one)
                .nest("other", other),
        )
    })
}

/// Keeps the first column of divisions that speaks of the event's own. On a school's form,
/// "Division" is the schools division that it belongs to.
fn keep_true_divisions(layout: &mut Layout, sheet: &Sheet, divisions: &[DivisionView]) {
    let names: Vec<_> = divisions.iter().map(|view| letters(&view.name)).collect();
    // "Girls" where there is an "Elementary Girls" is worth asking about.
    let is_meant = |label: String| {
        !label.is_empty()
            && names.iter().any(|name| *name == label || names.len() > 1 && name.contains(&label))
    };
    let body = &sheet.rows[layout.heading.map_or(0, |heading| heading + 1)..];
    let mut is_found = false;
    for (index, column) in
        layout.columns.iter_mut().enumerate().filter(|(_, column)| **column == Column::Division)
    {
        if !is_found && body.iter().any(|row| is_meant(letters(row.cell(index)))) {
            is_found = true;
        } else {
            *column = Column::Unused;
        }
    }
}

/// The sheet that was asked for; else the one named after the division or as in an export, or the only list.
fn choose_sheet(
    sheets: &[Sheet],
    asked: Option<&str>,
    home: &DivisionView,
) -> Result<(usize, Option<Message>)> {
    if let Some(asked) = asked {
        let index = sheets.iter().position(|sheet| sheet.name == asked);
        return Ok((
            index.ok_or_else(|| {
                Error::invalid("sheet", t("import-no-sheet").with("sheet", asked))
            })?,
            None,
        ));
    }
    let is_list = |&index: &usize| {
        let layout = Layout::guess(&sheets[index], home.facts.settings.has_teams());
        layout.heading.is_some() && layout.has_names()
    };
    let called = |name: &str| sheets.iter().position(|sheet| letters(&sheet.name) == letters(name));
    let named = called(&home.name).or_else(|| called(&t("export-entrants").to_string()));
    let mut lists: Vec<_> = (0..sheets.len()).filter(is_list).collect();
    if let Some(named) = named {
        lists = vec![named];
    } else if lists.is_empty() {
        lists.extend(0..sheets.len());
    }
    let names: Vec<_> = lists.iter().map(|&index| sheets[index].name.as_str()).collect();
    Ok((lists[0], (lists.len() > 1).then(|| t("import-sheets").with("sheets", names.join(", ")))))
}

/// Makes "UNDER-12" the same as "Under 12".
fn letters(name: &str) -> String {
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn refusal(bad: BadFile) -> Error {
    Error::invalid("file", text::sheets::bad_file(bad))
}
