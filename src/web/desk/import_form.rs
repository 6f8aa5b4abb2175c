//! What the organiser says of a list, to and from the fields of its preview.
//!
//! A field's name ends in what it is about: `heading-SHEET`, `column-SHEET-LAYOUT-COLUMN`, `row-SHEET-ROW`.

use std::collections::BTreeMap;

use super::prelude::*;
use crate::app::{ImportChoices, ImportPreview, Planned, RowId, RowOutcome, secrets};
use crate::people::{Identification, NameOrder};
use crate::sheets::{Column, DateOrder, MAX_COLUMNS, Separator};
use crate::text::word::word;
use crate::web::http::fields::read_text;

/// How many of each kind a preview lists: rows with a problem, other rows, texts that name a division.
pub const LISTED: usize = 200;

pub fn row_field(kind: &str, (sheet, row): RowId) -> String {
    format!("{kind}-{sheet}-{row}")
}

/// The value that leaves an entrant out, with all the rows of a team.
pub fn leaving(planned: &Planned) -> String {
    let others = planned.rows.iter().skip(1).map(|&row| row_field("row", row));
    others.fold("leave".to_owned(), |value, field| format!("{value} {field}"))
}

#[derive(Deserialize)]
struct Said {
    pasted: String,
    separator: Option<Separator>,
    dates: Option<DateOrder>,
    exception: Option<String>,
    name_order: Option<NameOrder>,
    sheet: BTreeMap<usize, Option<DivisionId>>,
    /// Each text that names a division, and the division that it means.
    label: BTreeMap<usize, String>,
    division: BTreeMap<usize, Option<DivisionId>>,
    was_grid: String,
    heading: BTreeMap<usize, Lazy<usize>>,
    was_heading: BTreeMap<usize, String>,
    fills_down: BTreeMap<usize, String>,
    column: BTreeMap<[usize; 3], Lazy<Column>>,
    row: BTreeMap<RowId, String>,
    public: BTreeMap<RowId, Option<String>>,
    proposed: BTreeMap<RowId, String>,
}

/// Choices of headings and columns are dropped when those that they were made under change.
pub fn choices(form: &Form) -> Result<ImportChoices> {
    let said: Said = form.read()?;
    let mut choices = ImportChoices {
        pasted: said.pasted.parse().ok(),
        separator: said.separator,
        dates: said.dates,
        exception: said.exception.clone(),
        sheets: said.sheet.clone(),
        ..ImportChoices::default()
    };
    choices.every_list.name_order = said.name_order;
    for (index, division) in &said.division {
        let label = text_at(&said.label, index).replace("\r\n", "\n");
        choices.divisions.extend(division.map(|id| (label, id)));
    }
    for (sheet, heading) in said.heading.iter().filter(|_| said.was_grid == grid(&said)) {
        let list = choices.lists.entry(*sheet).or_insert(choices.every_list.clone());
        list.heading = Some(heading.get()?);
        list.fills_down = text_at(&said.fills_down, sheet).parse().ok();
    }
    for (&[sheet, layout, column], meaning) in &said.column {
        let heading = said.heading.get(&sheet).map_or("", Lazy::text);
        let applies = column < MAX_COLUMNS && heading == text_at(&said.was_heading, &sheet);
        if let Some(list) = choices.lists.get_mut(&sheet).filter(|_| applies) {
            let columns = list.columns.entry(layout).or_insert(vec![Column::Unused; MAX_COLUMNS]);
            columns[column] = meaning.optional()?.unwrap_or(Column::Unused);
        }
    }
    read_rows(&said, &mut choices);
    Ok(choices)
}

fn read_rows(said: &Said, choices: &mut ImportChoices) {
    for (id @ &(sheet, row), answer) in &said.row {
        let mut words = answer.split(' ');
        match words.next() {
            Some("leave") => {
                let others =
                    words.filter_map(|other| read_text("", other.strip_prefix("row-")?).ok());
                choices.left_out.extend(others.chain([*id]));
            }
            Some("same") => choices.identified.extend([(*id, Identification::Same)]),
            Some("another") => choices.identified.extend([(*id, Identification::Another)]),
            Some("keep") => {
                choices.lists.entry(sheet).or_insert(choices.every_list.clone()).kept.extend([row])
            }
            _ => {}
        }
    }
    for (id, name) in &said.public {
        let changed = name.clone().filter(|name| name != text_at(&said.proposed, id));
        choices.public_names.extend(changed.map(|name| (*id, name)));
    }
}

/// Changes with any choice of how the list is read, and with none that is about single rows.
pub fn digest(choices: &ImportChoices) -> String {
    let ImportChoices { separator, sheets, divisions, dates, every_list, lists, .. } = choices;
    let lists: Vec<_> = lists
        .iter()
        .map(|(sheet, list)| (sheet, list.heading, &list.columns, list.fills_down))
        .collect();
    secrets::hash(&format!("{:?}", (separator, sheets, divisions, dates, every_list, lists)))
}

/// The form with everything as it was understood.
pub fn filled(typed: Form, preview: &ImportPreview) -> Result<Form> {
    let ImportPreview { reading, plan, .. } = preview;
    let stale = ["sheet-", "division-", "label-", "heading-", "column-"];
    let mut form = typed.without(|name| stale.iter().any(|kind| name.starts_with(kind)));
    let id = |id: Option<DivisionId>| id.map(|id| id.to_string()).unwrap_or_default();
    for (index, sheet) in reading.sheets.iter().enumerate().filter(|_| reading.sheets.len() > 1) {
        form = form.with(&format!("sheet-{index}"), id(sheet.division));
    }
    for (index, (label, division)) in reading.labels.iter().take(LISTED).enumerate() {
        form = form
            .with(&format!("label-{index}"), label)
            .with(&format!("division-{index}"), id(*division));
    }
    for (index, sheet) in reading.read_sheets() {
        let number = sheet.list.layouts.first().map(|(layout, _)| layout.headings.number);
        let number = number.filter(|&number| number > 0);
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
    let mut said: Said = form.read()?;
    said.separator = reading.sheets[0].separator.filter(|_| said.pasted.is_empty());
    form = form.with("separator", said.separator.map(word).unwrap_or_default());
    form = form.with("was_grid", grid(&said));
    let shown = digest(&choices(&form)?);
    Ok(form.with("shown", shown))
}

/// The separator and the sheets. If they change, the choices of headings and columns no longer apply.
fn grid(said: &Said) -> String {
    format!("{:?} {:?}", said.separator, said.sheet)
}

fn text_at<'a, K: Ord>(texts: &'a BTreeMap<K, String>, key: &K) -> &'a str {
    texts.get(key).map_or("", String::as_str)
}
