//! One sheet as a list of people: its tables, their rows, and what was skipped.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{is_number, strip_list_mark};
use super::divisions::keep_true_divisions;
use super::fill_down::fill_delegations;
use super::sections::{Context, Section};
use super::skipping::{Kind, Purpose, classify};
use super::tables::{Table, are_the_same, tables};
use super::{
    Column, DateOrder, Doubt, LONGEST_COPY, Layout, Listed, Row, Sheet, Skip, clip, dates,
    headings, sections,
};
use crate::people::category::Category;
use crate::people::{NameOrder, parts_in_list};

/// A sheet of more forms that all differ than this is no list.
const MOST_LAYOUTS: usize = 20;

/// What the organiser has said about a sheet. The rest is guessed.
#[derive(Clone, Debug, Default)]
pub struct ListChoices {
    /// The number of the first row of headings, or 0 for none.
    pub heading: Option<usize>,
    /// Whether the column that seems to hold the names does, though its heading is not known.
    pub accepts_guess: bool,
    /// By the index of the layout.
    pub columns: BTreeMap<usize, Vec<Column>>,
    /// The rows that are entrants, whatever they look like.
    pub kept: BTreeSet<usize>,
    /// Whether an empty cell among the delegations means the one above.
    pub fills_down: Option<bool>,
    pub name_order: Option<NameOrder>,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    /// One for each different row of headings, with its first entrants' rows.
    pub layouts: Vec<(Layout, Vec<Row>)>,
    pub rows: Vec<Listed>,
    pub skipped: Vec<Skipped>,
    /// The order that its birth dates show.
    pub dates: Option<DateOrder>,
    /// Whether the spreadsheet seems to have exchanged the days and months of some.
    pub has_swapped_dates: bool,
    /// `None` if no cell among the delegations is empty below a full one.
    pub fills_down: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub row: usize,
    pub text: String,
    pub why: Skip,
    /// Whether it has anything in the column of names, and so could be registered all the same.
    pub has_name: bool,
}

impl List {
    pub fn read(sheet: &Sheet, purpose: &Purpose, choices: &ListChoices) -> List {
        let (titles, tables, doubt) = tables(&sheet.rows, choices.heading);
        let (mut list, mut context) = (List::default(), Context::default());
        if let Some(school @ Section::School(_)) = sections::alone(&sheet.name, |_| false, false) {
            context.enter(school);
        }
        for row in titles {
            let mut found = sections::labelled(row);
            if found.is_empty()
                && let [only] = row.filled().collect::<Vec<_>>()[..]
            {
                let is_division = |text: &str| purpose.divisions.exactly(text).is_some();
                found.extend(sections::alone(only, is_division, false));
            }
            list.skip(row, if found.is_empty() { Skip::Title } else { Skip::Section }, false);
            found.into_iter().for_each(|section| context.enter(section));
        }
        for (number, table) in tables.iter().enumerate() {
            let at = list.layout_of(table, doubt.filter(|_| number == 0), purpose, choices);
            if number > 0 {
                table.above.iter().for_each(|row| list.skip(row, Skip::Headings, false));
            }
            list.read_table(table.body, at, &mut context, purpose, choices);
        }
        list.settle_dates(sheet, purpose.this_year);
        list.fill_genders(&sheet.name);
        list
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.layouts.iter().find_map(|(layout, _)| layout.doubt)
    }

    pub fn has_names(&self) -> bool {
        self.layouts.iter().any(|(layout, _)| layout.has_names())
    }

    /// Whether it has headings that name a column of names.
    pub fn is_headed(&self) -> bool {
        let mut layouts = self.layouts.iter();
        layouts.any(|(layout, _)| layout.has_names() && !layout.headings.cells.is_empty())
    }

    fn layout_of(
        &mut self,
        table: &Table,
        doubt: Option<Doubt>,
        purpose: &Purpose,
        choices: &ListChoices,
    ) -> usize {
        let is_same = |(known, _): &(Layout, _)| are_the_same(&known.headings, &table.headings);
        if let Some(at) = self.layouts.iter().position(is_same) {
            return at;
        }
        if self.layouts.len() == MOST_LAYOUTS {
            self.layouts[0].0.doubt = Some(Doubt::SeveralNames);
            return 0;
        }
        let mut layout = match doubt.is_some() || table.headings.cells.is_empty() {
            true => Layout::by_content(table.headings.clone(), table.body, purpose.of_teams),
            false => Layout::under(table.headings.clone(), table.body, purpose.of_teams),
        };
        let is_open = |doubt: &Doubt| {
            !choices.accepts_guess || !matches!(doubt, Doubt::UnknownHeadings { .. })
        };
        layout.doubt = doubt.filter(is_open).or(layout.doubt.filter(is_open));
        match choices.columns.get(&self.layouts.len()) {
            Some(chosen) => {
                for (at, column) in layout.columns.iter_mut().enumerate() {
                    *column = chosen.get(at).copied().unwrap_or(Column::Unused);
                }
                layout.doubt = None;
            }
            None => keep_true_divisions(&mut layout, table.body, &purpose.divisions),
        }
        self.layouts.push((layout, Vec::new()));
        self.layouts.len() - 1
    }

    fn read_table(
        &mut self,
        body: &[Row],
        at: usize,
        context: &mut Context,
        purpose: &Purpose,
        choices: &ListChoices,
    ) {
        let layout = self.layouts[at].0.clone();
        let (start, mut schools) = (self.rows.len(), Vec::new());
        let mut number = 0;
        for (row, kind) in body.iter().zip(classify(body, &layout, purpose)) {
            let mut said = Listed::read(row, &layout);
            for text in [&mut said.delegation, &mut said.team, &mut said.division] {
                clip(text, LONGEST_COPY);
            }
            let has_name = !said.name.is_empty();
            match kind {
                _ if choices.kept.contains(&row.number) => {}
                Kind::Entrant => {}
                Kind::Doubtful => said.is_doubtful = true,
                Kind::Sections(found) => {
                    self.skip(row, Skip::Section, has_name);
                    found.into_iter().for_each(|section| context.enter(section));
                    number = 0;
                    continue;
                }
                Kind::End => {
                    self.skip(row, Skip::Signature, has_name);
                    *context = Context::default();
                    continue;
                }
                Kind::Skipped(why) => {
                    self.skip(row, why, has_name);
                    // A coach's row may be the only one that names the team.
                    if why != Skip::Official || said.team.is_empty() || !purpose.of_teams {
                        continue;
                    }
                    (said.name, said.private) = Default::default();
                }
            }
            number += 1;
            let has_number = is_number(row.cell(0)) && layout.columns[0] == Column::Unused;
            if !has_number && !layout.is_exported() {
                let marked = said.name.strip_prefix(&format!("{number} "));
                let marked = marked.filter(|_| layout.columns.len() == 1);
                said.name = marked.unwrap_or_else(|| strip_list_mark(&said.name)).to_owned();
                said.team = strip_list_mark(&said.team).to_owned();
            }
            let width = layout.headings.written;
            said.overflows = width > 0 && row.cells.len() > width;
            said.section = context.category();
            if said.team.is_empty() && purpose.of_teams {
                said.team = context.team.clone();
            }
            let sample = &mut self.layouts[at].1;
            sample.extend((sample.len() < 20).then(|| row.clone()));
            schools.push(context.school.clone());
            self.rows.push(said);
        }
        let rows = &mut self.rows[start..];
        self.fills_down =
            fill_delegations(rows, schools, &layout, choices.fills_down).or(self.fills_down);
        if purpose.of_teams && lists_people_alone(&layout) {
            for row in rows.iter_mut().filter(|row| row.team.is_empty()) {
                row.team = row.delegation.clone();
            }
        }
        let stated =
            layout.find(Column::Name).and_then(|at| headings::name_order(layout.headings.cell(at)));
        let names: Vec<_> = rows.iter().map(|row| row.name.as_str()).collect();
        let parts = parts_in_list(&names, choices.name_order.or(stated));
        for (row, parts) in rows.iter_mut().zip(parts) {
            row.parts = row.parts.take().or(parts);
        }
    }

    fn skip(&mut self, row: &Row, why: Skip, has_name: bool) {
        let text = row.filled().collect::<Vec<_>>().join(" ");
        self.skipped.push(Skipped { row: row.number, text, why, has_name });
    }

    /// From "GIRLS" above a row, or as the name of its sheet.
    fn fill_genders(&mut self, sheet: &str) {
        let of_sheet = Category::new(sheet).gender();
        for rows in self.rows.chunk_by_mut(|one, next| one.section == next.section) {
            let gender = Category::new(&rows[0].section).gender().or(of_sheet);
            for row in rows {
                row.private.gender = row.private.gender.or(gender);
                row.members.iter_mut().for_each(|(_, own)| own.gender = own.gender.or(gender));
            }
        }
    }

    fn settle_dates(&mut self, sheet: &Sheet, this_year: i32) {
        if sheet.counts_from_1904 {
            self.rewrite_dates(dates::from_1904);
        }
        let cells: Vec<_> = self.rows.iter().flat_map(Listed::birth_dates).collect();
        if cells.is_empty() {
            return;
        }
        let typed = dates::typed_against_the_spreadsheet(&cells, this_year)
            .filter(|_| sheet.separator.is_none());
        if let Some(order) = typed {
            self.has_swapped_dates = true;
            return self.rewrite_dates(|cell| dates::as_typed(cell, order));
        }
        let layouts = self.layouts.iter().map(|(layout, _)| layout);
        let headings = layouts
            .filter_map(|layout| Some(layout.headings.cell(layout.find(Column::BirthDate)?)));
        self.dates = dates::date_order(&cells, &headings.collect::<Vec<_>>(), sheet, this_year);
    }

    fn rewrite_dates(&mut self, rewritten: impl Fn(&str) -> Option<String>) {
        for row in &mut self.rows {
            for own in row.members.iter_mut().map(|(_, own)| own).chain([&mut row.private]) {
                if let Some(date) = rewritten(&own.born_on) {
                    own.born_on = date;
                }
            }
        }
    }
}

/// Whether each row is plainly one person, and nothing names a team.
fn lists_people_alone(layout: &Layout) -> bool {
    let has = |column| layout.find(column).is_some();
    let is_of_pupils = layout.find(Column::Name).is_some_and(|at| {
        headings::says(layout.headings.cell(at), "learner learners pupil pupils student students")
    });
    !has(Column::Team)
        && !has(Column::Members)
        && (is_of_pupils
            || [Column::Surname, Column::BirthDate, Column::BirthYear].into_iter().any(has))
}
