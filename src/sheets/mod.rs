//! Lists of people, from the shapes in which they arrive, and tables for a spreadsheet. Pure.

mod cells;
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
mod separator;
mod sheet;
mod skipping;
mod table;
mod tables;
mod unheaded;
mod xls;
mod xlsx;

pub use cells::strip_list_mark;
pub use dates::{DateOrder, Dated, read_date};
pub use divisions::DivisionNames;
pub use headings::Column;
pub use layout::{Doubt, Layout};
pub use list::{List, ListChoices, Skipped};
pub use listed::{Listed, Private};
pub use pasted::{ends_in_delegations, lists_teams, read_pasted};
pub use phrases::heads_officials;
pub use separator::Separator;
pub use sheet::{BadFile, MAX_COLUMNS, MAX_FILE, MAX_ROWS, MAX_UNZIPPED, Row, Sheet};
use sheet::{LONGEST_COPY, clip};
pub use skipping::{Purpose, Skip};
pub use table::{Cell, Table, write_csv, write_xlsx};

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
