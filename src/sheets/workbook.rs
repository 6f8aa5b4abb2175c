//! XLSX.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{BadFile, MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED, Row, Sheet};

/// The visible sheets. Cells are streamed, since one in a far corner would make a grid huge.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadFile> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
    let mut tabs = book.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible);
    // Many cells can share one stored text, and many tabs one stored sheet.
    let (mut text_left, mut cells_left, mut rows_left) =
        (MAX_UNZIPPED, MAX_UNZIPPED / "<c/>".len(), MAX_ROWS + 1);
    let mut sheets = Vec::new();
    for tab in tabs {
        let mut cells = book.worksheet_cells_reader(&tab.name).map_err(|_| BadFile::Foreign)?;
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        while let Some(cell) = cells.next_cell().map_err(|_| BadFile::Foreign)? {
            cells_left = cells_left.checked_sub(1).ok_or(BadFile::TooLargeUnzipped)?;
            let text = shown(cell.get_value());
            text_left = text_left.checked_sub(text.len()).ok_or(BadFile::TooLargeUnzipped)?;
            if text.trim().is_empty() {
                continue;
            }
            let (row, column) = cell.get_position();
            let column = column as usize;
            if column >= MAX_COLUMNS {
                return Err(BadFile::TooManyColumns);
            }
            put(rows.entry(row as usize + 1).or_default(), column, text.trim());
            if rows.len() > rows_left {
                return Err(BadFile::TooManyRows);
            }
        }
        rows_left -= rows.len();
        drop(cells);
        // A school that is merged down over its pupils belongs to each of them.
        for merged in book.merge_cells_by_sheet_name(&tab.name).map_err(|_| BadFile::Foreign)? {
            let [top, bottom, column] =
                [merged.start.0, merged.end.0, merged.start.1].map(|at| at as usize);
            let text = rows
                .get(&(top + 1))
                .and_then(|row| row.get(column))
                .filter(|text| !text.is_empty());
            let Some(text) = text.filter(|_| top < bottom).cloned() else { continue };
            for (_, row) in rows.range_mut(top + 2..=bottom + 1) {
                text_left = text_left.checked_sub(text.len()).ok_or(BadFile::TooLargeUnzipped)?;
                put(row, column, &text);
            }
        }
        let rows = rows.into_iter().map(|(number, cells)| Row { number, cells, written: 0 });
        sheets.push(Sheet { name: tab.name, separator: None, rows: rows.collect() });
    }
    Ok(sheets)
}

fn put(row: &mut Vec<String>, column: usize, text: &str) {
    row.resize(row.len().max(column + 1), String::new());
    row[column] = text.to_owned();
}

/// Unzips it all to nowhere, because the sizes that an archive declares can be false.
fn check_size(bytes: &[u8]) -> Result<(), BadFile> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
    let mut left = MAX_UNZIPPED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| BadFile::Foreign)?;
        if part.size() > left {
            return Err(BadFile::TooLargeUnzipped);
        }
        let size =
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|_| BadFile::Foreign)?;
        left = left.checked_sub(size).ok_or(BadFile::TooLargeUnzipped)?;
    }
    Ok(())
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(_) => String::new(),
        other => Data::from(other.clone()).to_string(),
    }
}
