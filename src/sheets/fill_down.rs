//! A school that is written once for several pupils.

use std::collections::HashSet;

use super::{Column, Layout, Listed, headings};
use crate::people::delegation;
use crate::people::words::{has, words};

/// Gives each row the school of the row above or of its section, where it has none of its own.
/// Returns whether empty cells were filled from above, if any could be.
pub fn fill_delegations(
    rows: &mut [Listed],
    sections: Vec<String>,
    layout: &Layout,
    chosen: Option<bool>,
) -> Option<bool> {
    let is_ditto = |cell: &str| {
        ["\"", "''", "〃", "”"].contains(&cell)
            || cell.len() < 16
                && has("do ditto same sameasabove saa idem pareho", &words(cell).concat())
    };
    let full: Vec<_> = (0..rows.len()).filter(|&at| !rows[at].delegation.is_empty()).collect();
    let could = full.first().is_some_and(|&first| full.len() < rows.len() - first);
    let fills = could.then(|| chosen.unwrap_or_else(|| is_written_once(rows, &full, layout)));
    // A title's school may only be the host, so it does not fill the gaps of a column.
    let title = sections
        .first()
        .filter(|first| !full.is_empty() && sections.iter().all(|one| one == *first))
        .cloned();
    let mut above = String::new();
    for (row, section) in rows.iter_mut().zip(sections) {
        let is_empty = row.delegation.is_empty();
        if is_ditto(&row.delegation) || is_empty && fills == Some(true) {
            row.delegation = above.clone();
        } else if is_empty && title.as_ref() != Some(&section) {
            row.delegation = section;
        }
        above.clone_from(&row.delegation);
    }
    fills
}

/// Whether each school stands only beside the first of its pupils. `full` are the rows that have one.
fn is_written_once(rows: &[Listed], full: &[usize], layout: &Layout) -> bool {
    let Some(column) = layout.find(Column::Delegation) else { return false };
    let schools: Option<HashSet<_>> =
        full.iter().map(|&at| delegation::key(&rows[at].delegation)).collect();
    let is_grouped = full[0] == 0 && schools.is_some_and(|schools| schools.len() == full.len());
    let comes_first = layout.columns[..column].iter().all(|column| !column.names_someone());
    let has_pupils = |&at: &usize| rows.get(at + 1).is_some_and(|next| next.delegation.is_empty());
    let are_schools = full.len() > 1 || delegation::is_place(&rows[0].delegation) && rows.len() > 2;
    // An exported list has this heading, and its blanks mean none.
    let is_ours = layout.headings.cell(column).eq_ignore_ascii_case("delegation");
    // Each row of an online form is its own sender's.
    let is_form = layout.headings.filled().any(|cell| headings::says(cell, "timestamp"));
    is_grouped
        && !is_form
        && (comes_first || !is_ours && are_schools && full.iter().all(has_pupils))
}
