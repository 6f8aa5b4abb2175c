//! CSV and its kin.

use super::cells::strip_list_mark;
use super::layout::mostly;
use super::separator::Separator;
use super::{BadFile, MAX_COLUMNS, MAX_ROWS, Row, Sheet, headings};
use crate::people::delegation::is_place;
use crate::people::{could_be_surname, is_initial};

/// Those that are rarer inside a name come later, and win a tie.
const SEPARATORS: [Separator; 5] =
    [Separator::None, Separator::Comma, Separator::Bar, Separator::Semicolon, Separator::Tab];
const SAMPLE: usize = 64 * 1024;

pub fn read(text: &str, chosen: Option<Separator>) -> Result<Sheet, BadFile> {
    // 0x1A ends a file from DOS.
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
    let declared = SEPARATORS.into_iter().find_map(|separator| {
        let rest = text.strip_prefix("sep=")?.strip_prefix(char::from(separator.byte()))?;
        Some((separator, rest))
    });
    let text = declared.map_or(text.as_str(), |(_, rest)| rest);
    let separator =
        chosen.or(declared.map(|(separator, _)| separator)).unwrap_or_else(|| sniff(text));
    let rows: Vec<_> = rows(text, separator).take(MAX_ROWS + 2).collect::<Result<_, _>>()?;
    if rows.len() > MAX_ROWS + 1 {
        return Err(BadFile::TooManyRows);
    }
    // An unclosed quote swallows the lines after it.
    let has_swallowed = |row: &&Row| row.cells.last().is_some_and(|cell| cell.contains('\n'));
    match rows.last().filter(has_swallowed) {
        Some(row) if text.matches('"').count() % 2 == 1 => {
            Err(BadFile::OpenQuote { row: row.number })
        }
        _ => Ok(Sheet { separator: Some(separator), rows, ..Sheet::default() }),
    }
}

/// The separator that finds the most headings, and then the most rows that it divides.
fn sniff(text: &str) -> Separator {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let fit = |&separator: &Separator| {
        // Or a file that is too wide would be read as one long name to a line.
        let is_too_wide =
            matches!(rows(sample, separator).next(), Some(Err(BadFile::TooManyColumns)));
        let rows: Vec<_> = rows(sample, separator).map_while(Result::ok).collect();
        let heading = headings::find(&rows);
        let body = &rows[heading.map_or(0, |found| found.row)..];
        let divided = body.iter().filter(|row| row.written > 1).count();
        let divides = match heading {
            Some(found) => rows[found.row].written > 1,
            None => {
                divided * 2 > body.len() && !(separator == Separator::Comma && is_class_list(body))
            }
        };
        let worth = if divides { divided + 1 } else { usize::from(separator == Separator::None) };
        (is_too_wide, heading.map(|found| found.strength), worth)
    };
    SEPARATORS.into_iter().max_by_key(fit).unwrap_or(Separator::Comma)
}

/// "Halimbawa, Amihan G." on each line, where the comma is part of the name.
fn is_class_list(rows: &[Row]) -> bool {
    let is_given = |cell: &str| {
        let last = cell.rsplit_once(' ').map(|(_, last)| last);
        !is_place(cell) && last.is_some_and(|last| last.ends_with('.') && is_initial(last))
    };
    mostly(rows, 0, |cell| could_be_surname(strip_list_mark(cell)))
        && rows.iter().all(|row| row.written <= 2)
        && rows.iter().filter(|row| is_given(row.cell(1))).count() * 4 > rows.len()
}

fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Result<Row, BadFile>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator.byte());
    builder.from_reader(text.as_bytes()).into_records().filter_map(move |record| {
        let Ok(record) = record else { return Some(Err(BadFile::Foreign)) };
        let used =
            record.len() - record.iter().rev().take_while(|cell| cell.trim().is_empty()).count();
        if used > MAX_COLUMNS {
            return Some(Err(BadFile::TooManyColumns));
        }
        // The reader gives the place where it began to look, before any empty lines.
        let start = record.position()?;
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n');
        let number = start.line() as usize + skipped.count();
        let cells = record.iter().take(used).map(|cell| unguarded(cell.trim()).to_owned());
        (used > 0).then(|| Ok(Row { number, cells: cells.collect(), written: record.len() }))
    })
}

/// Whether a spreadsheet would read this as a formula, if any leading apostrophes were gone.
fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// An apostrophe keeps a spreadsheet from running the cell, and reading takes it off again.
pub fn guarded(cell: &str) -> String {
    if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}
