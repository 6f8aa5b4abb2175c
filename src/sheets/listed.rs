//! A sheet's rows as people, once its layout is known.

use super::pasted::strip_list_mark;
use super::{Column, Layout, Row, Sheet, asides};

/// What a row says, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub row: usize,
    pub name: String,
    pub delegation: String,
    pub team: String,
    pub members: Vec<(String, Private)>,
    pub private: Private,
    pub seed: String,
    pub division: String,
    /// It has cells past the last heading, as when a name holds the separator.
    pub overflows: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Private {
    pub born_on: String,
    pub gender: String,
    pub contact: String,
}

/// A title, a total, a signature or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub row: usize,
    pub text: String,
}

pub fn list(sheet: &Sheet, layout: &Layout) -> (Vec<Listed>, Vec<Aside>) {
    let width = layout.headings(sheet).filter(|_| sheet.separator.is_some()).map(|row| row.written);
    let (mut listed, mut set_aside) = (Vec::<Listed>::new(), Vec::new());
    for (index, (row, is_aside)) in sheet.rows.iter().zip(asides::find(sheet, layout)).enumerate() {
        let is_coach =
            row.cells.iter().zip(&layout.columns).any(|(cell, &column)| {
                column == Column::Unused && cell.eq_ignore_ascii_case("coach")
            });
        let has_words = row.filled().any(|cell| cell.contains(char::is_alphabetic));
        if (is_aside || is_coach) && has_words && Some(index) != layout.heading {
            set_aside
                .push(Aside { row: row.number, text: row.filled().collect::<Vec<_>>().join(" ") });
        }
        let mut said = read(row, layout);
        if is_aside || is_coach && said.team.is_empty() {
            continue;
        }
        said.overflows = width.is_some_and(|width| row.cells.len() > width);
        if is_coach {
            // The row may be the only one that names the team.
            said.name.clear();
        } else if layout.columns.len() == 1 {
            said.name = strip_list_mark(&said.name).to_owned();
        }
        let is_ditto = ["-do-", "ditto", "same", "\""]
            .iter()
            .any(|mark| said.delegation.eq_ignore_ascii_case(mark));
        if let Some(above) = listed.last().filter(|_| is_ditto) {
            said.delegation = above.delegation.clone();
        }
        listed.push(said);
    }
    (listed, set_aside)
}

fn read(row: &Row, layout: &Layout) -> Listed {
    let all = |wanted: Column| {
        let cells = layout.columns.iter().zip(&row.cells);
        cells
            .filter(move |(column, cell)| **column == wanted && !is_blank(wanted, cell))
            .map(|(_, cell)| cell.as_str())
    };
    let first = |wanted| all(wanted).next().unwrap_or_default().to_owned();
    let parts =
        [Column::Name, Column::FirstName, Column::MiddleName, Column::Surname, Column::Suffix];
    let is_one_list =
        layout.columns.iter().filter(|&&column| column == Column::Members).count() == 1;
    let (mut members, mut private) =
        (Vec::new(), Private { contact: first(Column::Contact), ..Private::default() });
    for (index, &column) in layout.columns.iter().enumerate() {
        let cell = Some(row.cell(index)).filter(|cell| !is_blank(column, cell)).unwrap_or_default();
        let owner =
            members.last_mut().filter(|_| !is_one_list).map_or(&mut private, |(_, own)| own);
        match column {
            Column::BirthDate => owner.born_on = cell.to_owned(),
            Column::Gender => owner.gender = cell.to_owned(),
            Column::Members => {
                let names = if is_one_list { split_members(cell) } else { vec![cell.to_owned()] };
                members.extend(names.into_iter().map(|name| (name, Private::default())));
            }
            _ => {}
        }
    }
    members.retain(|(name, _)| !name.is_empty());
    Listed {
        row: row.number,
        name: parts.into_iter().flat_map(all).collect::<Vec<_>>().join(" "),
        delegation: first(Column::Delegation),
        team: first(Column::Team),
        members,
        private,
        seed: first(Column::Seed),
        division: first(Column::Division),
        overflows: false,
    }
}

/// A whole name and a delegation are kept as they stand, so that an exported list comes back the same.
fn is_blank(column: Column, cell: &str) -> bool {
    let is_nothing = ["-", "–", "—", "n/a", "#n/a", "none", "wala"]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank));
    cell.is_empty() || is_nothing && !matches!(column, Column::Name | Column::Delegation)
}

/// "Ana Uy, Ben Go, Jr. and Cita Li". With lines or semicolons between them, a comma is part of a name.
fn split_members(cell: &str) -> Vec<String> {
    if cell.contains(['\n', ';']) {
        return cell
            .split(['\n', ';'])
            .map(|name| strip_list_mark(name.trim()).to_owned())
            .collect();
    }
    let mut names = Vec::<String>::new();
    for part in
        cell.split(',').flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" & "))
    {
        let is_suffix = ["jr", "sr", "ii", "iii", "iv"]
            .contains(&part.trim_matches([' ', '.']).to_lowercase().as_str());
        match names.last_mut().filter(|_| is_suffix) {
            Some(name) => *name += &format!(",{part}"),
            None => names.push(part.to_owned()),
        }
    }
    names
}
