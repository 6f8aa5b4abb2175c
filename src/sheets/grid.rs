//! Gathering a workbook's cells into sheets, within the limits on a file.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, SheetType, SheetVisible};
use zip::ZipArchive;

use super::{BadFile, MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED, Row, Sheet};

pub type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// One sheet at a time. The limits are the workbook's, since many cells can share one stored text,
/// and many tabs one stored sheet.
pub struct Grid {
    rows: BTreeMap<usize, Vec<String>>,
    text_left: usize,
    cells_left: usize,
    rows_left: usize,
}

impl Default for Grid {
    fn default() -> Grid {
        Grid {
            rows: BTreeMap::new(),
            text_left: MAX_UNZIPPED,
            cells_left: MAX_UNZIPPED / "<c/>".len(),
            rows_left: MAX_ROWS + 1,
        }
    }
}

impl Grid {
    /// Rows and columns count from 0.
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), BadFile> {
        self.cells_left = self.cells_left.checked_sub(1).ok_or(BadFile::TooLargeUnzipped)?;
        self.text_left = self.text_left.checked_sub(text.len()).ok_or(BadFile::TooLargeUnzipped)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(BadFile::TooManyColumns);
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.trim().to_owned();
        if self.rows.len() > self.rows_left { Err(BadFile::TooManyRows) } else { Ok(()) }
    }

    /// A school that is merged down over its pupils belongs to each of them.
    pub fn merge(&mut self, merged: Dimensions) -> Result<(), BadFile> {
        let [top, bottom, column] =
            [merged.start.0, merged.end.0, merged.start.1].map(|at| at as usize);
        let text =
            self.rows.get(&top).and_then(|row| row.get(column)).filter(|text| !text.is_empty());
        let Some(text) = text.filter(|_| top < bottom).cloned() else { return Ok(()) };
        let below: Vec<_> = self.rows.range(top + 1..=bottom).map(|(&row, _)| row).collect();
        below.into_iter().try_for_each(|row| self.put(row, column, &text))
    }

    /// Ends a sheet, and begins the next.
    pub fn sheet(&mut self, name: String, counts_from_1904: bool) -> Sheet {
        self.rows_left -= self.rows.len();
        let rows = std::mem::take(&mut self.rows).into_iter();
        let rows = rows.map(|(row, cells)| Row { number: row + 1, cells, written: 0 });
        Sheet { name, separator: None, rows: rows.collect(), counts_from_1904 }
    }
}

/// Unzips it all to nowhere first, because the sizes that an archive declares can be false.
pub fn unzip(bytes: &[u8]) -> Result<Zip<'_>, BadFile> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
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
    Ok(archive)
}

pub fn visible_names(tabs: &[calamine::Sheet]) -> Vec<String> {
    let sheets = tabs.iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    let shown = sheets.filter(|tab| tab.visible == SheetVisible::Visible);
    shown.map(|tab| tab.name.clone()).collect()
}

pub fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
