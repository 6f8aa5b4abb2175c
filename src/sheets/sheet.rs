//! A sheet and its rows, the limits on them, and why a file cannot be read.

use super::separator::Separator;

pub const MAX_FILE: usize = 10 << 20;

pub const MAX_UNZIPPED: usize = 100 << 20;

pub const MAX_ROWS: usize = 20_000;

pub const MAX_COLUMNS: usize = 200;

/// Text is cut to these, which are still too long to be registered: any cell, and one that is
/// copied to the rows below it.
const LONGEST_CELL: usize = 10_000;

pub(super) const LONGEST_COPY: usize = 250;

/// The rows that hold anything, of a text file or of one sheet of a workbook.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    /// A workbook has none.
    pub separator: Option<Separator>,
    pub rows: Vec<Row>,
    /// Whether its workbook counts days from 1904, as those from older Macs do.
    pub counts_from_1904: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// From 1, as a spreadsheet numbers it.
    pub number: usize,
    /// Trimmed, and without empty ones at the end.
    pub cells: Vec<String>,
    /// How many cells a text file wrote, empty ones included.
    pub written: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    Empty,
    /// Some other kind of file, or a workbook that is locked or damaged.
    Foreign,
    OpenQuote {
        row: usize,
    },
    TooLargeUnzipped,
    TooManyRows,
    TooManyColumns,
}

impl Sheet {
    pub(super) fn clip_cells(&mut self) {
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            clip(cell, LONGEST_CELL);
        }
    }
}

pub(super) fn clip(text: &mut String, characters: usize) {
    if let Some((end, _)) = text.char_indices().nth(characters) {
        text.truncate(end);
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}
