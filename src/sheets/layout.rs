//! Working out which column holds what.

use std::collections::HashSet;

use super::headings::{self, Column};
use super::{Row, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The row of headings, as an index into the sheet's rows.
    pub heading: Option<usize>,
    /// One for each column of the sheet.
    pub columns: Vec<Column>,
    pub doubt: Option<Doubt>,
}

/// Why a person should look before the guess is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// With no headings, "Santos, Maria" may be one name, and not a name and a delegation.
    SplitName,
}

impl Layout {
    pub fn guess(sheet: &Sheet, of_teams: bool) -> Layout {
        Layout::under(sheet, headings::find(&sheet.rows).map(|found| found.row), of_teams)
    }

    /// The best guess, given which row holds the headings.
    pub fn under(sheet: &Sheet, heading: Option<usize>, of_teams: bool) -> Layout {
        let mut layout =
            Layout { heading, columns: vec![Column::Unused; sheet.width()], doubt: None };
        match heading.and_then(|row| sheet.rows.get(row)) {
            Some(row) => layout.read_headings(row, of_teams),
            None => layout.read_content(&sheet.rows, of_teams),
        }
        layout
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|&column| column.is_part_of_name() || column == Column::Team)
    }

    pub fn find(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().position(|&column| column == wanted)
    }

    fn read_headings(&mut self, row: &Row, of_teams: bool) {
        // Plain headings go first, so that "Name" is preferred to "Name on the certificate".
        let mut order: Vec<_> = row.cells.iter().enumerate().collect();
        order.sort_by_key(|(_, cell)| {
            (!headings::says(cell, "delegation"), !headings::is_heading(cell))
        });
        for (index, cell) in order {
            let column = match headings::meaning(cell) {
                Some(Column::Name) if of_teams && headings::says(cell, "players") => {
                    Column::Members
                }
                Some(Column::Name) | None if of_teams && is_numbered_player(cell) => {
                    Column::Members
                }
                // Most lists go without, and one that is added would make a second entrant of someone.
                Some(Column::MiddleName) | None => Column::Unused,
                Some(column) => column,
            };
            if column == Column::Members || self.find(column).is_none() {
                self.columns[index] = column;
            }
        }
        match [Column::Name, Column::FirstName, Column::Surname].map(|column| self.find(column)) {
            // "Apelyido" and "Pangalan", or "Nom" and "Prénom".
            [Some(name), None, Some(_)]
                if !headings::says(row.cell(name), "full buong complete") =>
            {
                self.columns[name] = Column::FirstName;
            }
            [Some(name), Some(_), None] if headings::says(row.cell(name), "nom") => {
                self.columns[name] = Column::Surname;
            }
            [Some(name), ..] => {
                let parts = self.columns.iter_mut().filter(|column| column.is_part_of_name());
                parts.for_each(|column| *column = Column::Unused);
                self.columns[name] = Column::Name;
            }
            _ => {}
        }
        let is_free_place = |&index: &usize| {
            self.columns[index] == Column::Unused && headings::is_place(row.cell(index))
        };
        if let Some(place) = (0..row.cells.len()).find(is_free_place)
            && self.find(Column::Delegation).is_none()
            && (of_teams || self.find(Column::Team).is_none())
        {
            self.columns[place] = Column::Delegation;
        }
    }

    fn read_content(&mut self, rows: &[Row], of_teams: bool) {
        let filled =
            |index| rows.iter().map(move |row| row.cell(index)).filter(|cell| !cell.is_empty());
        let mostly = |index, test: fn(&str) -> bool| {
            filled(index).filter(|cell| test(cell)).count() * 2 > filled(index).count()
        };
        let wordy: Vec<_> =
            (0..self.columns.len()).filter(|&index| mostly(index, is_wordy)).collect();
        let Some((&name, others)) = wordy.split_first() else { return };
        self.columns[name] = Column::Name;
        if of_teams && others.len() > 1 {
            others.iter().for_each(|&index| self.columns[index] = Column::Members);
        } else if let Some(&next) = others.first() {
            self.columns[next] = Column::Delegation;
            let repeats = filled(next).collect::<HashSet<_>>().len() < filled(next).count();
            let is_bare = mostly(name, |cell| !cell.contains(char::is_whitespace));
            self.doubt = (is_bare && !repeats && !of_teams).then_some(Doubt::SplitName);
        }
        // Ages and row numbers are numbers too, but ages have no 1 and row numbers come first.
        let are_seeds = |&index: &usize| {
            let seeds: Option<HashSet<u32>> = filled(index).map(|cell| cell.parse().ok()).collect();
            seeds.is_some_and(|seeds| seeds.contains(&1) && seeds.len() == filled(index).count())
        };
        if let Some(seed) = (name + 1..self.columns.len()).find(are_seeds) {
            self.columns[seed] = Column::Seed;
        }
    }
}

fn is_numbered_player(heading: &str) -> bool {
    headings::says(heading, "player board manlalaro")
        && heading.contains(|c: char| c.is_ascii_digit())
}

/// Not a number, a date, an e-mail address or a sex.
fn is_wordy(cell: &str) -> bool {
    let count = |test: fn(&char) -> bool| cell.chars().filter(test).count();
    count(|c| c.is_alphabetic()) > count(char::is_ascii_digit).max(1)
        && !cell.contains('@')
        && !is_sex(cell)
}

pub(super) fn is_sex(cell: &str) -> bool {
    ["male", "female", "boys", "girls", "lalaki", "babae"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}
