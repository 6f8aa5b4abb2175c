//! Telling a form's titles, totals and signatures from its entrants.

use super::layout::{is_sex, mostly};
use super::{Column, Layout, Row, Sheet, headings};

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

const TITLES: &str = "list masterlist listahan entry entries form registration tournament sungka";
const SIGNATORIES: &str = "coach principal adviser teacher head coordinator";

/// For each row of the sheet, whether it is no entrant.
pub fn find(sheet: &Sheet, layout: &Layout) -> Vec<bool> {
    let start = layout.heading.map_or(0, |heading| heading + 1);
    let body = sheet.rows.get(start..).unwrap_or_default();
    let heading = layout.heading.and_then(|row| sheet.rows.get(row));
    let is_numbered = layout.columns.first() == Some(&Column::Unused) && mostly(body, 0, is_number);
    let is_unnumbered = |row: &Row| is_numbered && !is_number(row.cell(0));
    let (mut asides, mut has_begun, mut has_ended) = (vec![true; start], false, false);
    for (index, row) in body.iter().enumerate() {
        has_ended |= has_begun && opens_with(row, &SIGN_OFFS);
        let is_signed = is_unnumbered(row)
            && (is_signatories(row) || body.get(index + 1).is_some_and(is_signatories));
        let is_label = |cell: &str| {
            let is_used = row
                .cells
                .iter()
                .zip(&layout.columns)
                .any(|(cell, &column)| !cell.is_empty() && column != Column::Unused);
            !is_used
                || is_sex(cell)
                || cell.starts_with("# ")
                || headings::is_heading(cell) && headings::meaning(cell) == Some(Column::Name)
                || !has_begun && heading.is_none() && headings::says(cell, TITLES)
                || is_unnumbered(row)
                    && headings::says(cell, "boys girls male female total combined")
        };
        let is_aside = has_ended
            || is_signed
            || is_total(row)
            || heading.is_some_and(|heading| row.cells == heading.cells)
            || !row.filled().any(|cell| cell.contains(char::is_alphanumeric))
            || row.filled().count() == 1 && row.filled().all(is_label);
        has_begun |= !is_aside;
        asides.push(is_aside);
    }
    asides
}

fn is_number(cell: &str) -> bool {
    cell.trim_end_matches('.').parse::<u32>().is_ok()
}

/// The titles that stand under signatures.
fn is_signatories(row: &Row) -> bool {
    let is_title =
        |word: &str| headings::says(word, SIGNATORIES) || word.eq_ignore_ascii_case("school");
    row.filled().all(|cell| cell.split_whitespace().all(is_title))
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
