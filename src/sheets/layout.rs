//! Working out which column holds what.

use std::collections::HashSet;

use super::headings::{self, Column};
use super::{Row, Sheet, read_date};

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
    /// "Santos" and then "Maria", with no heading over that, may be one name.
    SplitName,
    /// Two columns hold different names, as when lists stand side by side.
    SeveralNames,
}

impl Layout {
    pub fn guess(sheet: &Sheet, of_teams: bool) -> Layout {
        // "Name" can span "Surname" and "First name" in the row below.
        let is_lower_half = |row: &Row| {
            row.filled().all(headings::is_heading)
                && row.filled().any(|cell| headings::meaning(cell) == Some(Column::Surname))
        };
        let heading = headings::find(&sheet.rows).map(|found| {
            found.row + usize::from(sheet.rows.get(found.row + 1).is_some_and(is_lower_half))
        });
        Layout::under(sheet, heading, of_teams)
    }

    /// The best guess, given which row holds the headings.
    pub fn under(sheet: &Sheet, heading: Option<usize>, of_teams: bool) -> Layout {
        let mut layout =
            Layout { heading, columns: vec![Column::Unused; sheet.width()], doubt: None };
        match (heading, layout.headings(sheet)) {
            (Some(index), Some(row)) => {
                layout.read_headings(&row, &sheet.rows[index + 1..], of_teams)
            }
            _ => layout.read_content(&sheet.rows, of_teams),
        }
        layout
    }

    /// The row of headings, with its blanks filled from an upper row of them.
    pub fn headings(&self, sheet: &Sheet) -> Option<Row> {
        let mut row = sheet.rows.get(self.heading?)?.clone();
        let above = sheet.rows[..self.heading?].last();
        if let Some(above) = above
            .filter(|above| above.filled().filter(|cell| headings::is_heading(cell)).count() > 1)
        {
            let either = |index| {
                [row.cell(index), above.cell(index)].into_iter().find(|cell| !cell.is_empty())
            };
            let cells = (0..row.cells.len().max(above.cells.len()))
                .map(|index| either(index).unwrap_or_default().to_owned());
            row = Row {
                cells: cells.collect(),
                written: row.written.max(above.written),
                number: row.number,
            };
        }
        Some(row)
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|&column| column.is_part_of_name() || column == Column::Team)
    }

    pub fn find(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().position(|&column| column == wanted)
    }

    fn read_headings(&mut self, row: &Row, body: &[Row], of_teams: bool) {
        // An online form's bare "Name" is whoever sent it, and "Name on the certificate" is not plain.
        let rank = |&(index, cell): &(usize, &String)| {
            let is_empty = filled(body, index).next().is_none();
            (
                is_empty,
                !headings::is_heading(cell),
                !headings::says(cell, "delegation player participant full"),
            )
        };
        let mut order: Vec<_> = row.cells.iter().enumerate().collect();
        order.sort_by_cached_key(rank);
        let is_numbered = row.filled().any(headings::is_numbered_player);
        for (index, cell) in order {
            let is_plain = |words| {
                headings::says(cell, words)
                    && !headings::says(cell, "contact age email phone birth birthday gender sex")
            };
            let column = match headings::meaning(cell) {
                Some(Column::Members) if is_numbered && !headings::is_numbered_player(cell) => {
                    Column::Unused
                }
                _ if of_teams && headings::is_numbered_player(cell) => Column::Members,
                _ if of_teams
                    && is_numbered
                    && is_plain("captain alternate reserve substitute") =>
                {
                    Column::Members
                }
                Some(Column::Name) if of_teams && is_numbered && headings::says(cell, "player") => {
                    Column::Unused
                }
                Some(Column::Name) if of_teams && headings::says(cell, "players") => {
                    Column::Members
                }
                // Most lists go without, and one that is added would make a second entrant of someone.
                Some(Column::MiddleName) | None => Column::Unused,
                Some(column) => column,
            };
            let repeats = matches!(column, Column::Members | Column::Division)
                || of_teams && is_numbered && matches!(column, Column::BirthDate | Column::Gender);
            match self.find(column).filter(|_| !repeats) {
                None => self.columns[index] = column,
                Some(first)
                    if column.is_part_of_name()
                        && headings::are_alike(row.cell(first), cell)
                        && body
                            .iter()
                            .any(|row| !["", row.cell(first)].contains(&row.cell(index))) =>
                {
                    self.doubt = Some(Doubt::SeveralNames);
                }
                Some(_) => {}
            }
        }
        if let Some(name) = self.find(Column::Name)
            && row.cell(name + 1).is_empty()
            && mostly(body, name, is_bare)
            && mostly(body, name + 1, is_wordy)
        {
            self.doubt = Some(Doubt::SplitName);
        }
        // Teams that go by their school.
        if let Some(school) =
            self.find(Column::Delegation).filter(|_| of_teams && !self.has_names())
        {
            self.columns[school] = Column::Team;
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
        let wordy: Vec<_> =
            (0..self.columns.len()).filter(|&index| mostly(rows, index, is_wordy)).collect();
        let Some((&name, others)) = wordy.split_first() else { return };
        self.columns[name] = Column::Name;
        if of_teams && others.len() > 1 {
            others.iter().for_each(|&index| self.columns[index] = Column::Members);
        } else if let Some(&next) = others.first() {
            self.columns[next] = Column::Delegation;
            let repeats =
                filled(rows, next).collect::<HashSet<_>>().len() < filled(rows, next).count();

            self.doubt =
                (mostly(rows, name, is_bare) && !repeats && !of_teams).then_some(Doubt::SplitName);
        }
        // A timestamp is a date too, but it has a time of day.
        let is_date =
            |cell: &str| cell.len() > 5 && !cell.contains(':') && read_date(cell, 2000).is_some();
        let is_gender = |cell: &str| is_sex(cell) || ["M", "F"].contains(&cell);
        for (column, test) in
            [(Column::BirthDate, is_date as fn(&str) -> bool), (Column::Gender, is_gender)]
        {
            if let Some(index) =
                (name + 1..self.columns.len()).find(|&index| !of_teams && mostly(rows, index, test))
            {
                self.columns[index] = column;
            }
        }
        // Ages and row numbers are numbers too, but ages have no 1 and row numbers come first.
        let are_seeds = |&index: &usize| {
            let seeds: Option<HashSet<u32>> =
                filled(rows, index).map(|cell| cell.parse().ok()).collect();
            seeds.is_some_and(|seeds| {
                seeds.contains(&1) && seeds.len() == filled(rows, index).count()
            })
        };
        if let Some(seed) = (name + 1..self.columns.len()).find(are_seeds) {
            self.columns[seed] = Column::Seed;
        }
    }
}

fn filled(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

pub(super) fn mostly(rows: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    filled(rows, column).filter(|cell| test(cell)).count() * 2 > filled(rows, column).count()
}

/// Whether it could be a surname alone.
fn is_bare(cell: &str) -> bool {
    let particles = ["de", "del", "dela", "delos", "la", "los", "san", "santa", "sta.", "sto."];
    let words = cell.split_whitespace();
    words.skip_while(|word| particles.contains(&word.to_lowercase().as_str())).count() <= 1
}

/// Not a number, a date, an e-mail address or a sex.
fn is_wordy(cell: &str) -> bool {
    let count = |test: fn(&char) -> bool| cell.chars().filter(test).count();
    count(|c| c.is_alphabetic()) > count(char::is_ascii_digit).max(1)
        && !cell.contains('@')
        && !is_sex(cell)
        && read_date(cell, 2000).is_none()
}

pub(super) fn is_sex(cell: &str) -> bool {
    ["male", "female", "boys", "girls", "lalaki", "babae"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}
