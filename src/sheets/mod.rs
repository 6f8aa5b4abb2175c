//! Lists of people, from the shapes in which they arrive, and tables for a spreadsheet. Pure.

mod dates;
mod delimited;
mod divisions;
mod encoding;
mod fill_down;
mod grid;
mod headings;
mod layout;
mod list;
mod listed;
mod ods;
mod pasted;
mod phrases;
mod sections;
mod skipping;
mod table;
mod tables;
mod unheaded;
mod xls;
mod xlsx;

pub use dates::{DateOrder, Dated, read_date};
pub use delimited::Separator;
pub use divisions::DivisionNames;
pub use headings::Column;
pub use layout::{Doubt, Layout};
pub use list::{List, ListChoices, Purpose, Skipped};
pub use listed::{Listed, Private};
pub use pasted::read_pasted;
pub use phrases::heads_officials;
pub use skipping::Skip;
pub use table::{Cell, Table, write_csv, write_xlsx};

pub const MAX_FILE: usize = 10 << 20;
pub const MAX_UNZIPPED: usize = 100 << 20;
pub const MAX_ROWS: usize = 20_000;
pub const MAX_COLUMNS: usize = 200;
/// Text is cut to these, which are still too long to be registered: any cell, and one that is
/// copied to the rows below it.
const LONGEST_CELL: usize = 10_000;
const LONGEST_COPY: usize = 250;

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

/// Reads a file by its content, whatever its name. It has at least one sheet, and none is empty.
pub fn read_file(bytes: &[u8], separator: Option<Separator>) -> Result<Vec<Sheet>, BadFile> {
    let mut sheets = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            let mut archive = grid::unzip(bytes)?;
            match archive.index_for_name(ods::CONTENT) {
                Some(_) => ods::read(&mut archive)?,
                None => xlsx::read(bytes)?,
            }
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => xls::read(bytes)?,
        _ => vec![delimited::read(&encoding::decode(bytes).ok_or(BadFile::Foreign)?, separator)?],
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    sheets.iter_mut().for_each(Sheet::clip_cells);
    if sheets.is_empty() { Err(BadFile::Empty) } else { Ok(sheets) }
}

impl Sheet {
    fn clip_cells(&mut self) {
        self.rows
            .iter_mut()
            .flat_map(|row| &mut row.cells)
            .for_each(|cell| clip(cell, LONGEST_CELL));
    }
}

fn clip(text: &mut String, characters: usize) {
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
