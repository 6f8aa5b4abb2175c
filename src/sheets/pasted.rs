//! A list pasted from a message, a document or a spreadsheet.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastedRow<'a> {
    pub line: usize,
    pub name: &'a str,
    pub delegation: &'a str,
}

const HEADINGS: [&str; 7] =
    ["name", "names", "full name", "player", "players", "entrant", "pangalan"];

/// One entrant a line, less list numbers, bullets and a heading.
///
/// A tab always starts the delegation. A comma does so only on request, because
/// "Dela Cruz, Juan" is how class lists write a name.
pub fn read_pasted(text: &str, comma_separates: bool) -> Vec<PastedRow<'_>> {
    let rows = (1..).zip(text.lines()).filter_map(|(line, text)| {
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || ".) ".contains(c));
        let mut cells = text.split('\t').map(str::trim);
        let first = cells.clone().position(|cell| !is_number(cell) && !is_number_heading(cell));
        let name = strip_list_mark(cells.nth(first.unwrap_or(0))?);
        let (name, delegation) = match (cells.next(), name.rsplit_once(',')) {
            (Some(delegation), _) => (name, delegation),
            (None, Some((name, delegation))) if comma_separates => (name.trim(), delegation.trim()),
            (None, _) => (name, ""),
        };
        (!name.is_empty()).then_some(PastedRow { line, name, delegation })
    });
    let mut rows = rows.peekable();
    rows.next_if(|row| HEADINGS.contains(&row.name.trim_end_matches(':').to_lowercase().as_str()));
    let numbered = (1..).zip(rows).map(|(number, row)| {
        // A bare number is a list mark only if it is this row's own.
        let name = row.name.strip_prefix(&format!("{number} ")).map_or(row.name, str::trim_start);
        PastedRow { name, ..row }
    });
    numbered.collect()
}

fn is_number_heading(cell: &str) -> bool {
    matches!(cell.to_lowercase().as_str(), "#" | "no" | "no.")
}

pub(super) fn strip_list_mark(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let stripped = if after_digits.len() < name.len() {
        after_digits.strip_prefix(['.', ')'])
    } else {
        name.strip_prefix(['-', '*', '•', '–'])
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    stripped.map_or(name, str::trim_start)
}
