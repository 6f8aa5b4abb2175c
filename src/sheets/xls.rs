//! The workbooks of Excel 97 to 2003.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls};

use super::grid::{Grid, shown, visible_names};
use super::{BadFile, MAX_COLUMNS, MAX_ROWS, Sheet};

/// The kinds of record that start a sheet's entry in the index, and that end a part.
const SHEET: u16 = 0x85;
const END: u16 = 0x0A;
/// Those that hold a cell's value. Each starts with its row and its column.
const CELLS: [u16; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadFile> {
    check_size(bytes)?;
    let mut book = Xls::new(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
    let (mut grid, mut sheets) = (Grid::default(), Vec::new());
    for name in visible_names(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(|_| BadFile::Foreign)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row, left as usize + column, &shown(value))?;
        }
        for merged in book.merge_cells_by_sheet_name(&name).map_err(|_| BadFile::Foreign)? {
            grid.merge(merged)?;
        }
        sheets.push(grid.sheet(name, book.has_1904_epoch()));
    }
    Ok(sheets)
}

/// The reader makes a whole grid of every sheet, so one cell in a far corner could take gigabytes.
fn check_size(bytes: &[u8]) -> Result<(), BadFile> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    let part = file.open_stream(name).map_err(|_| BadFile::Foreign)?;
    part.take(bytes.len() as u64).read_to_end(&mut stream).map_err(|_| BadFile::Foreign)?;
    let mut cells_left = MAX_ROWS * MAX_COLUMNS;
    for (_, entry) in records(&stream).filter(|(kind, _)| *kind == SHEET) {
        let start = entry.first_chunk().map_or(0, |start| u32::from_le_bytes(*start) as usize);
        let (mut rows, mut columns, mut count) = (0, 0, 0);
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            count += 1;
            if CELLS.contains(&kind)
                && let Some((row, column)) = word(data, 0).zip(word(data, 2))
            {
                // One record can hold a run of numbers, six bytes to each.
                let run = if kind == 0xBD { data.len() / 6 } else { 1 };
                rows = rows.max(usize::from(row) + 1);
                columns = columns.max(usize::from(column) + run);
            }
        }
        let refusal =
            if columns > MAX_COLUMNS { BadFile::TooManyColumns } else { BadFile::TooManyRows };
        cells_left = cells_left.checked_sub((rows * columns).max(count)).ok_or(refusal)?;
    }
    Ok(())
}

/// Each record's kind and data, to the end of the part that the first begins. A chart within it is a part too.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    const BEGINNING: u16 = 0x809;
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (word(rest, 0)?, usize::from(word(rest, 2)?));
        let (data, after) = rest[4..].split_at_checked(length)?;
        depth += i32::from(kind == BEGINNING) - i32::from(kind == END);
        rest = if kind == END && depth <= 0 { &[] } else { after };
        Some((kind, data))
    })
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
