//! A sheet's rows as people, once its layout is known.

use super::layout::is_sex;
use super::pasted::strip_list_mark;
use super::{Column, Layout, Row, Sheet, headings};

/// What a row says, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub row: usize,
    pub name: String,
    pub delegation: String,
    pub team: String,
    pub members: Vec<String>,
    pub seed: String,
    pub division: String,
    /// It has cells past the last heading, as when a name holds the separator.
    pub overflows: bool,
}

/// A title, a total, a signature or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub row: usize,
    pub text: String,
}

const SIGN_OFFS: [&str; 7] = [
    "prepared by",
    "submitted by",
    "noted by",
    "approved by",
    "certified",
    "inihanda ni",
    "nothing follows",
];
const TOTALS: [&str; 5] = ["total", "grand total", "subtotal", "kabuuan", "count"];

pub fn list(sheet: &Sheet, layout: &Layout) -> (Vec<Listed>, Vec<Aside>) {
    let heading = layout.heading.and_then(|row| sheet.rows.get(row));
    let (mut listed, mut asides, mut has_ended) = (Vec::new(), Vec::new(), false);
    for (index, row) in
        sheet.rows.iter().enumerate().filter(|(index, _)| Some(*index) != layout.heading)
    {
        has_ended |= !listed.is_empty() && opens_with(row, &SIGN_OFFS);
        let mut said = read(row, layout);
        said.overflows = sheet.separator.is_some()
            && heading.is_some_and(|heading| row.cells.len() > heading.written);
        if layout.columns.len() == 1 {
            said.name = strip_list_mark(&said.name).to_owned();
        }
        let lone = row.filled().next().filter(|_| row.filled().count() == 1);
        let is_aside = has_ended
            || layout.heading.is_some_and(|heading| index < heading)
            || heading.is_some_and(|heading| row.cells == heading.cells)
            || is_total(row)
            || lone.is_some_and(|cell| {
                is_sex(cell)
                    || headings::meaning(cell) == Some(Column::Name) && headings::is_heading(cell)
                    || cell.starts_with("# ")
                    || said == Listed { row: row.number, ..Listed::default() }
            });
        if !is_aside {
            listed.push(said);
        } else if row.filled().any(|cell| cell.contains(char::is_alphabetic)) {
            asides
                .push(Aside { row: row.number, text: row.filled().collect::<Vec<_>>().join(" ") });
        }
    }
    (listed, asides)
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
    let members = all(Column::Members).flat_map(|cell| {
        // With a line or a semicolon between them, a comma is part of "Cruz, Ana".
        let commas = is_one_list && !cell.contains(['\n', ';']);
        cell.split(move |c| is_one_list && (c == '\n' || c == ';') || commas && c == ',')
    });
    Listed {
        row: row.number,
        name: parts.into_iter().flat_map(all).collect::<Vec<_>>().join(" "),
        delegation: first(Column::Delegation),
        team: first(Column::Team),
        members: members.map(String::from).collect(),
        seed: first(Column::Seed),
        division: first(Column::Division),
        overflows: false,
    }
}

/// A whole name and a delegation are kept as they stand, so that an exported list comes back the same.
fn is_blank(column: Column, cell: &str) -> bool {
    let is_dash =
        ["-", "–", "—", "n/a", "#n/a"].iter().any(|blank| cell.eq_ignore_ascii_case(blank));
    cell.is_empty() || is_dash && !matches!(column, Column::Name | Column::Delegation)
}

fn is_total(row: &Row) -> bool {
    opens_with(row, &TOTALS) && row.filled().skip(1).all(|cell| !cell.contains(char::is_alphabetic))
}

/// Whether its first cell is one of these phrases, alone or as the label of something.
fn opens_with(row: &Row, phrases: &[&str]) -> bool {
    let first = row.filled().next().unwrap_or_default().to_lowercase();
    let label =
        first.split(':').next().unwrap_or_default().trim_matches(|c: char| !c.is_alphabetic());
    phrases.iter().any(|phrase| {
        label
            .strip_prefix(phrase)
            .is_some_and(|rest| rest.is_empty() || headings::is_heading(rest) || rest == " correct")
    })
}
