//! Working out which column holds what, from its heading and its cells.

use super::cells::is_number;
use super::headings::Column;
use super::{Row, headings, read_date, sections};
use crate::people::could_be_surname;
use crate::people::delegation::is_place;
use crate::people::words::has;

#[derive(Clone, Debug)]
pub struct Layout {
    /// Two rows of them are joined. It is empty if there are none.
    pub headings: Row,
    /// One for each column of the table.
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
    /// The row seems to be headings, but none is known to stand over the names.
    UnknownHeadings { row: usize },
}

impl Layout {
    pub(super) fn blank(headings: Row, body: &[Row]) -> Layout {
        let width = body.iter().chain([&headings]).map(|row| row.cells.len()).max().unwrap_or(0);
        Layout { headings, columns: vec![Column::Unused; width], doubt: None }
    }

    pub(super) fn under(headings: Row, body: &[Row], of_teams: bool) -> Layout {
        let mut layout = Layout::blank(headings, body);
        layout.find_date_parts(body);
        layout.read_headings(body, of_teams);
        layout.settle_parts_of_name(body);
        layout.find_delegations(body, of_teams);
        layout.find_names(body, of_teams);
        layout
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|&column| column.is_part_of_name() || column == Column::Team)
    }

    pub fn find(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().position(|&column| column == wanted)
    }

    pub(super) fn find_all(&self, wanted: Column) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at] == wanted)
    }

    /// Whether it has an export's headings. That must come back unchanged, whatever its entrants are called.
    pub(super) fn is_exported(&self) -> bool {
        self.headings.cells.windows(4).any(|cells| cells == ["No.", "Name", "Delegation", "Seed"])
    }

    pub fn has_dates(&self) -> bool {
        self.find(Column::BirthDate).is_some()
    }

    /// A month, a day and a year side by side, each with its heading or all under one.
    fn find_date_parts(&mut self, body: &[Row]) {
        for start in 0..self.columns.len().saturating_sub(2) {
            let cells = [0, 1, 2].map(|at| self.headings.cell(start + at));
            let parts = cells.map(headings::date_part);
            let is_short =
                |at| mostly(body, at, |cell| cell.len() <= 9 && !cell.contains([' ', '/', '-']));
            let year = parts.iter().position(|&part| part == Some(Column::BirthYear));
            let is_school_year =
                year.is_some_and(|at| mostly(body, start + at, |cell| cell.len() == 1));
            match parts {
                [Some(one), Some(two), Some(three)]
                    if one != two && two != three && one != three && !is_school_year =>
                {
                    return self.columns[start..start + 3].copy_from_slice(&[one, two, three]);
                }
                _ if headings::meaning(cells[0]) == Some(Column::BirthDate)
                    && cells[1..].iter().all(|cell| cell.is_empty() || *cell == cells[0])
                    && (start..start + 3).all(is_short) =>
                {
                    return self.columns[start..start + 3].fill(Column::BirthDate);
                }
                _ => {}
            }
        }
    }

    fn read_headings(&mut self, body: &[Row], of_teams: bool) {
        let row = &self.headings;
        // An online form's bare "Name" is whoever sent it, and "Name on the certificate" is not plain.
        let rank = |&(index, cell): &(usize, &String)| {
            (
                !mostly(body, index, is_wordy),
                filled(body, index).next().is_none(),
                !headings::is_heading(cell),
                !headings::says(cell, "delegation player participant child learner pupil student"),
                !headings::says(cell, "full"),
            )
        };
        let mut order: Vec<_> = row.cells.iter().enumerate().collect();
        order.retain(|&(index, _)| self.columns[index] == Column::Unused);
        order.sort_by_cached_key(rank);
        let is_numbered = row.filled().any(headings::is_numbered_player);
        let has_teams = row.filled().any(|cell| headings::meaning(cell) == Some(Column::Team));
        for (index, cell) in order {
            let column = match meaning_among_teams(cell, of_teams, is_numbered) {
                // "Players", over how many there are.
                Column::Name | Column::Members if has_teams && mostly(body, index, is_number) => {
                    continue;
                }
                Column::Delegation if mostly(body, index, |cell| cell.contains('@')) => continue,
                Column::Unused => continue,
                column => column,
            };
            let repeats = matches!(column, Column::Members | Column::Division)
                || of_teams && is_numbered && matches!(column, Column::BirthDate | Column::Gender);
            let Some(first) = self.find(column).filter(|_| !repeats) else {
                self.columns[index] = column;
                continue;
            };
            if column.is_part_of_name()
                && headings::are_alike(row.cell(first), cell)
                && body.iter().any(|row| !["", row.cell(first)].contains(&row.cell(index)))
            {
                self.doubt = Some(Doubt::SeveralNames);
            }
        }
    }

    fn settle_parts_of_name(&mut self, body: &[Row]) {
        let says = |at, words| headings::says(self.headings.cell(at), words);
        match [Column::Name, Column::FirstName, Column::Surname].map(|column| self.find(column)) {
            // "Apelyido" and "Pangalan", or "Nom" and "Prénom".
            [Some(name), None, Some(_)] if !says(name, "full buong complete") => {
                self.columns[name] = Column::FirstName;
            }
            [Some(name), Some(_), None]
                if says(name, "nom") || mostly(body, name, could_be_surname) =>
            {
                self.columns[name] = Column::Surname
            }
            [Some(name), ..] => {
                let parts = self.columns.iter_mut().filter(|column| column.is_part_of_name());
                parts.for_each(|column| *column = Column::Unused);
                self.columns[name] = Column::Name;
                if self.headings.cell(name + 1).is_empty()
                    && mostly(body, name, could_be_surname)
                    && mostly(body, name + 1, |cell| is_wordy(cell) && !is_place(cell))
                {
                    self.doubt = Some(Doubt::SplitName);
                }
            }
            _ => {}
        }
    }

    /// With no heading that says so: a column that is full of schools, or else one of towns.
    fn find_delegations(&mut self, body: &[Row], of_teams: bool) {
        let free = || self.find_all(Column::Unused);
        let holds_schools = |&at: &usize| {
            let heading = self.headings.cell(at);
            (headings::meaning(heading).is_none()
                || headings::says(heading, "remarks remark notes"))
                && filled(body, at).filter(|cell| is_place(cell)).count() * 2 > body.len()
        };
        let holds_towns = |&at: &usize| {
            headings::is_place(self.headings.cell(at))
                && (of_teams || self.find(Column::Team).is_none())
        };
        let found = free().find(holds_schools).or_else(|| free().find(holds_towns));
        if let Some(at) = found.filter(|_| self.find(Column::Delegation).is_none()) {
            self.columns[at] = Column::Delegation;
        }
    }

    /// With no heading that says so.
    fn find_names(&mut self, body: &[Row], of_teams: bool) {
        let is_of_people = |&column: &Column| column.is_part_of_name() || column == Column::Members;
        let has_people = self.columns.iter().any(is_of_people);
        let is_unknown = |&at: &usize| {
            headings::meaning(self.headings.cell(at)).is_none() && mostly(body, at, is_full_name)
        };
        let unknown = self.find_all(Column::Unused).find(is_unknown).filter(|_| !has_people);
        match (self.find(Column::Team), self.find(Column::Delegation), unknown) {
            (Some(_), ..) if of_teams || has_people => {}
            (_, _, Some(at)) => {
                self.columns[at] = Column::Name;
                self.doubt = Some(match sections::heads_several_lists(&self.headings) {
                    true => Doubt::SeveralNames,
                    false => Doubt::UnknownHeadings { row: self.headings.number },
                });
            }
            (Some(team), ..) => self.columns[team] = Column::Name,
            // Teams that go by their school.
            (None, Some(school), _) if of_teams && !self.has_names() => {
                self.columns[school] = Column::Team
            }
            _ => {}
        }
    }
}

/// `is_numbered` is whether the row has such headings as "Player 1".
fn meaning_among_teams(heading: &str, of_teams: bool, is_numbered: bool) -> Column {
    let is_plain = |words| {
        headings::says(heading, words)
            && !headings::says(heading, "contact age email phone birth birthday gender sex")
    };
    match headings::meaning(heading) {
        Some(Column::Members) if is_numbered && !headings::is_numbered_player(heading) => {
            Column::Unused
        }
        _ if of_teams && headings::is_numbered_player(heading) => Column::Members,
        _ if of_teams && is_numbered && is_plain("captain alternate reserve substitute") => {
            Column::Members
        }
        Some(Column::Name) if of_teams && is_numbered && headings::says(heading, "player") => {
            Column::Unused
        }
        Some(Column::Name) if of_teams && headings::says(heading, "players") => Column::Members,
        // Most lists go without, and one that is added would make a second entrant of someone.
        Some(Column::MiddleName) | None => Column::Unused,
        Some(column) => column,
    }
}

pub(super) fn filled(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// Of its first cells, which tell as much as ten thousand.
pub(super) fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let sample = || filled(rows, column).take(200);
    sample().filter(|cell| test(cell)).count() * 2 > sample().count()
}

/// Not a number, a date, an e-mail address or a sex.
pub(super) fn is_wordy(cell: &str) -> bool {
    let count = |test: fn(&char) -> bool| cell.chars().filter(test).count();
    count(|c| c.is_alphabetic()) > count(char::is_ascii_digit).max(1)
        && !cell.contains('@')
        && !is_sex(cell)
        && read_date(cell, 2000).is_none()
}

/// Two words or more, that are not a school's.
pub(super) fn is_full_name(cell: &str) -> bool {
    is_wordy(cell) && !could_be_surname(&cell.replace(',', " ")) && !is_place(cell)
}

pub(super) fn is_sex(cell: &str) -> bool {
    has("m f male female boys girls lalaki babae", cell)
}

/// A timestamp is a date too, but it has a time of day.
pub(super) fn is_date(cell: &str) -> bool {
    cell.len() > 5 && !cell.contains(':') && read_date(cell, 2000).is_some()
}
