//! What the organiser says of a list, to and from the fields of its preview.
//!
//! A field's name ends in what it is about: `heading-SHEET`, `column-SHEET-LAYOUT-COLUMN`, `row-SHEET-ROW`.

use super::prelude::*;
use crate::app::{ImportChoices, ImportPreview, Planned, RowId, RowOutcome, secrets};
use crate::people::{Identification, NameOrder};
use crate::sheets::{Column, DateOrder, MAX_COLUMNS, Separator};
use crate::web::http::word::word;

/// How many of each kind a preview lists: rows with a problem, other rows, texts that name a division.
pub const LISTED: usize = 200;

pub fn row_field(kind: &str, (sheet, row): RowId) -> String {
    format!("{kind}-{sheet}-{row}")
}

/// The value that leaves an entrant out, with all the rows of a team.
pub fn leaving(planned: &Planned) -> String {
    planned
        .rows
        .iter()
        .skip(1)
        .fold("leave".to_owned(), |value, &row| format!("{value} {}", row_field("row", row)))
}

#[derive(Deserialize)]
struct WholeList {
    pasted: String,
    separator: Option<Separator>,
    dates: Option<DateOrder>,
    exception: Option<String>,
    name_order: Option<NameOrder>,
}

/// Choices of headings and columns are dropped when those that they were made under change.
pub fn choices(form: &Form) -> Result<ImportChoices> {
    let WholeList { pasted, separator, dates, exception, name_order } = form.read()?;
    let pasted = pasted.parse().ok();
    let mut choices =
        ImportChoices { pasted, separator, dates, exception, ..ImportChoices::default() };
    choices.every_list.name_order = name_order;
    for ([sheet], field) in numbered(form, "sheet") {
        choices.sheets.insert(sheet, form.number::<i64>(field)?.map(Into::into));
    }
    for ([index], field) in numbered(form, "division") {
        let label = form.get(&format!("label-{index}")).replace("\r\n", "\n");
        choices.divisions.extend(form.number::<i64>(field)?.map(|id| (label, id.into())));
    }
    for ([sheet], field) in numbered(form, "heading").filter(|_| form.holds("was_grid", grid(form)))
    {
        let list = choices.lists.entry(sheet).or_insert(choices.every_list.clone());
        list.heading = Some(form.number(field)?.unwrap_or(0));
        list.fills_down = form.get(&format!("fills_down-{sheet}")).parse().ok();
    }
    for ([sheet, layout, column], field) in
        numbered(form, "column").filter(|([_, _, column], _)| *column < MAX_COLUMNS)
    {
        let is_same =
            form.holds(&format!("was_heading-{sheet}"), form.get(&format!("heading-{sheet}")));
        if let Some(list) = choices.lists.get_mut(&sheet).filter(|_| is_same) {
            let columns = list.columns.entry(layout).or_insert(vec![Column::Unused; MAX_COLUMNS]);
            columns[column] = form.field::<Option<_>>(field)?.unwrap_or(Column::Unused);
        }
    }
    read_rows(form, &mut choices);
    Ok(choices)
}

fn read_rows(form: &Form, choices: &mut ImportChoices) {
    for ([sheet, row], field) in numbered(form, "row") {
        let mut words = form.get(field).split(' ');
        match words.next() {
            Some("leave") => {
                let others = words
                    .filter_map(|other| numbers(other, "row"))
                    .map(|[sheet, row]| (sheet, row));
                choices.left_out.extend(others.chain([(sheet, row)]));
            }
            Some("same") => choices.identified.extend([((sheet, row), Identification::Same)]),
            Some("another") => choices.identified.extend([((sheet, row), Identification::Another)]),
            Some("keep") => {
                choices.lists.entry(sheet).or_insert(choices.every_list.clone()).kept.extend([row])
            }
            _ => {}
        }
    }
    for ([sheet, row], field) in numbered(form, "public") {
        if form.has(field) && !form.holds(&row_field("proposed", (sheet, row)), form.get(field)) {
            choices.public_names.insert((sheet, row), form.get(field).to_owned());
        }
    }
}

/// Changes with any choice of how the list is read, and with none that is about single rows.
pub fn digest(choices: &ImportChoices) -> String {
    let lists = choices
        .lists
        .iter()
        .map(|(sheet, list)| (sheet, list.heading, &list.columns, list.fills_down));
    let ImportChoices { separator, sheets, divisions, dates, every_list, .. } = choices;
    secrets::hash(&format!(
        "{:?}",
        (separator, sheets, divisions, dates, every_list, lists.collect::<Vec<_>>())
    ))
}

/// The form with everything as it was understood.
pub fn filled(typed: Form, preview: &ImportPreview) -> Result<Form> {
    let ImportPreview { reading, plan, .. } = preview;
    let is_stale = |name: &str| {
        ["sheet-", "division-", "label-", "heading-", "column-"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let mut form = typed.without(is_stale);
    let id =
        |id: Option<crate::tournament::DivisionId>| id.map(|id| id.to_string()).unwrap_or_default();
    for (index, sheet) in reading.sheets.iter().enumerate().filter(|_| reading.sheets.len() > 1) {
        form = form.with(&format!("sheet-{index}"), id(sheet.division));
    }
    for (index, (label, division)) in reading.labels.iter().take(LISTED).enumerate() {
        form = form
            .with(&format!("label-{index}"), label)
            .with(&format!("division-{index}"), id(*division));
    }
    for (index, sheet) in reading.read_sheets() {
        let number = sheet
            .list
            .layouts
            .first()
            .map(|(layout, _)| layout.headings.number)
            .filter(|&number| number > 0);
        let heading = number.map(|number| number.to_string()).unwrap_or_default();
        form = form
            .with(&format!("heading-{index}"), &heading)
            .with(&format!("was_heading-{index}"), &heading);
        for (at, (layout, _)) in sheet.list.layouts.iter().enumerate() {
            for (column, meaning) in layout.columns.iter().enumerate() {
                form = form.with_choice(&format!("column-{index}-{at}-{column}"), meaning);
            }
        }
    }
    for planned in &plan.entrants {
        if matches!(planned.outcome, RowOutcome::LeftOut) {
            form = form.with(&row_field("row", planned.row()), "leave");
        }
    }
    let separator = reading.sheets[0].separator.filter(|_| !form.has("pasted"));
    form = form.with("separator", separator.map(word).unwrap_or_default());
    let grid = grid(&form);
    form = form.with("was_grid", grid);
    let shown = digest(&choices(&form)?);
    Ok(form.with("shown", shown))
}

/// The separator and the sheets. If they change, the choices of headings and columns no longer apply.
fn grid(form: &Form) -> String {
    let sheets: Vec<_> = numbered::<1>(form, "sheet").map(|(_, field)| form.get(field)).collect();
    format!("{}/{}", form.get("separator"), sheets.join("/"))
}

/// The fields of one kind, each with the numbers in its name.
fn numbered<'a, const N: usize>(
    form: &'a Form,
    kind: &'a str,
) -> impl Iterator<Item = ([usize; N], &'a str)> {
    form.fields().filter_map(move |(name, _)| Some((numbers(name, kind)?, name.as_str())))
}

fn numbers<const N: usize>(name: &str, kind: &str) -> Option<[usize; N]> {
    let numbers =
        name.strip_prefix(kind)?.strip_prefix('-')?.split('-').map(|number| number.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}
