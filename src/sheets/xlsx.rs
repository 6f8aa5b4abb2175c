//! XLSX.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::grid::{Grid, shown, visible_names};
use super::{BadFile, Sheet};

/// The visible sheets. Cells are streamed, since one in a far corner would make a grid huge.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadFile> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| BadFile::Foreign)?;
    let (mut grid, mut sheets) = (Grid::default(), Vec::new());
    for name in visible_names(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(|_| BadFile::Foreign)?;
        while let Some(cell) = cells.next_cell().map_err(|_| BadFile::Foreign)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &shown(&cell.get_value().clone().into()))?;
        }
        drop(cells);
        for merged in book.merge_cells_by_sheet_name(&name).map_err(|_| BadFile::Foreign)? {
            grid.merge(merged)?;
        }
        sheets.push(grid.sheet(name, book.has_1904_epoch()));
    }
    Ok(sheets)
}
