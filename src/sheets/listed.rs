//! What one row says, once its table's layout is known.

use super::cells::strip_list_mark;
use super::phrases::is_placeholder;
use super::{Column, Layout, Row, dates, headings, sections};
use crate::people::words::has;
use crate::people::{Gender, NameParts, PrivateText, is_suffix};

/// Nothing in it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub row: usize,
    pub name: String,
    pub parts: Option<NameParts>,
    pub delegation: String,
    pub team: String,
    pub members: Vec<(String, Private)>,
    pub private: Private,
    pub seed: String,
    /// From the column of divisions.
    pub division: String,
    /// From the rows above, such as "Grade 5 BOYS".
    pub section: String,
    /// It has cells past the last heading, as when a name holds the separator.
    pub overflows: bool,
    /// It may be no entrant at all.
    pub is_doubtful: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Private {
    pub born_on: String,
    pub gender: Option<Gender>,
    pub texts: Vec<(PrivateText, String)>,
}

impl Listed {
    pub(super) fn read(row: &Row, layout: &Layout) -> Listed {
        let all = |wanted: Column| {
            let cells = layout.columns.iter().zip(&row.cells);
            let own =
                cells.filter(move |(column, cell)| **column == wanted && !is_blank(wanted, cell));
            own.map(|(_, cell)| cell.as_str())
        };
        let first = |wanted| all(wanted).next().unwrap_or_default();
        let parts =
            [Column::Name, Column::FirstName, Column::MiddleName, Column::Surname, Column::Suffix];
        let is_apart =
            layout.find(Column::Name).is_none() && layout.find(Column::Surname).is_some();
        let (given, surname) = (first(Column::FirstName), first(Column::Surname));
        let (members, mut private) = people(row, layout);
        let text = |&which| Some((which, all(Column::Text(which)).next()?.to_owned()));
        private.texts = PrivateText::ALL.iter().filter_map(text).collect();
        if private.born_on.is_empty() {
            let [day, month, year] =
                [Column::BirthDay, Column::BirthMonth, Column::BirthYear].map(first);
            private.born_on = dates::joined(day, month, year);
        }
        let divisions = layout.find_all(Column::Division).map(|at| division(row, layout, at));
        // A whole name may have strayed into one of the two columns.
        let name_parts = match (given.is_empty(), surname.is_empty()) {
            _ if !is_apart => None,
            (false, true) => None,
            (true, false) if surname.contains(',') => None,
            (true, false) if surname.contains(' ') => Some(NameParts::InDoubt),
            _ => Some(NameParts::Known { given: given.to_owned(), surname: surname.to_owned() }),
        };
        Listed {
            row: row.number,
            name: parts.into_iter().flat_map(all).collect::<Vec<_>>().join(" "),
            parts: name_parts,
            delegation: first(Column::Delegation).to_owned(),
            team: first(Column::Team).to_owned(),
            members,
            private,
            seed: first(Column::Seed).to_owned(),
            division: divisions.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", "),
            ..Listed::default()
        }
    }

    /// Its own, and its members'.
    pub fn birth_dates(&self) -> impl Iterator<Item = &str> {
        let all = self.members.iter().map(|(_, own)| own).chain([&self.private]);
        all.map(|own| own.born_on.as_str()).filter(|cell| !cell.is_empty())
    }
}

/// The division that a cell names. A tick names the one in its heading.
pub(super) fn division(row: &Row, layout: &Layout, column: usize) -> String {
    let (cell, heading) = (row.cell(column), layout.headings.cell(column));
    if is_blank(Column::Division, cell) {
        String::new()
    } else if is_tick(cell) && !headings::is_heading(heading) {
        heading.to_owned()
    } else {
        sections::graded(heading, cell)
    }
}

pub(super) fn is_tick(cell: &str) -> bool {
    has("x / ✓ ✔ √ yes oo", cell)
}

/// The members that a row names, each with the details that follow their column; and the row's own.
fn people(row: &Row, layout: &Layout) -> (Vec<(String, Private)>, Private) {
    let is_one_list = layout.find_all(Column::Members).count() == 1;
    let (mut members, mut private) = (Vec::new(), Private::default());
    for (index, &column) in layout.columns.iter().enumerate() {
        let cell = Some(row.cell(index)).filter(|cell| !is_blank(column, cell)).unwrap_or_default();
        let owner =
            members.last_mut().filter(|_| !is_one_list).map_or(&mut private, |(_, own)| own);
        match column {
            // Three columns under one heading.
            Column::BirthDate if !owner.born_on.is_empty() && !cell.is_empty() => {
                owner.born_on.extend(["/", cell])
            }
            Column::BirthDate => owner.born_on += cell,
            Column::Gender => owner.gender = Gender::read(cell),
            Column::Members => {
                let names = if is_one_list { split_members(cell) } else { vec![cell.to_owned()] };
                members.extend(names.into_iter().map(|name| (name, Private::default())));
            }
            _ => {}
        }
    }
    members.retain(|(name, _)| !name.trim().is_empty() && !is_placeholder(name));
    (members, private)
}

/// A whole name is kept as it stands. So is a delegation's "N/A", or it would be filled from the row above.
fn is_blank(column: Column, cell: &str) -> bool {
    let is_nothing = ["-", "–", "—", "n/a", "#n/a", "none", "wala"]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank));
    cell.is_empty()
        || column == Column::BirthDate && is_placeholder(cell)
        || is_nothing && !matches!(column, Column::Name | Column::Delegation)
}

/// "Ana Uy, Ben Go, Jr. and Cita Li". With lines or semicolons between them, a comma is part of a name.
fn split_members(cell: &str) -> Vec<String> {
    if cell.contains(['\n', ';']) {
        let names = cell.split(['\n', ';']);
        return names.map(|name| strip_list_mark(name.trim()).to_owned()).collect();
    }
    let mut names = Vec::<String>::new();
    let parts = cell.split(',').flat_map(|part| part.split(" and "));
    for part in parts.flat_map(|part| part.split(" & ")) {
        match names.last_mut().filter(|_| is_suffix(part)) {
            Some(name) => *name += &format!(",{part}"),
            None => names.push(part.to_owned()),
        }
    }
    names
}
