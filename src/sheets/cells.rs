//! What a cell looks like, wherever it stands.

/// Without the "1." or the bullet before it.
pub fn strip_list_mark(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let stripped = if after_digits.len() < name.len() {
        after_digits.strip_prefix(".)").or_else(|| after_digits.strip_prefix(['.', ')']))
    } else {
        name.strip_prefix(['-', '*', '•', '–'])
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    stripped.map_or(name, str::trim_start)
}

/// Such as a row's or a pupil's.
pub(super) fn is_number(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u64>().is_ok()
}
