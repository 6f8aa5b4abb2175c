//! A table, written for a spreadsheet so that its text stays text.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::delimited::guarded;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub name: String,
    pub headings: Vec<String>,
    /// A row may be shorter than the headings.
    pub rows: Vec<Vec<Cell>>,
}

impl Cell {
    pub fn text(text: Option<impl ToString>) -> Cell {
        text.map_or(Cell::Empty, |text| Cell::Text(text.to_string()))
    }

    pub fn number(number: Option<impl Into<f64>>) -> Cell {
        number.map_or(Cell::Empty, |number| Cell::Number(number.into()))
    }
}

/// With a byte-order mark, without which Excel misreads accents.
pub fn write_csv(table: &Table) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    writer.write_record(&table.headings)?;
    for row in &table.rows {
        writer.write_record((0..table.headings.len()).map(|column| match row.get(column) {
            Some(Cell::Text(text)) => guarded(text),
            Some(Cell::Number(number)) => number.to_string(),
            Some(Cell::Empty) | None => String::new(),
        }))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A sheet for each table.
pub fn write_xlsx(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    // Formatted as text, a cell does not turn into a formula even when it is edited.
    let (bold, as_text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    for table in tables {
        let sheet = book.add_worksheet().set_name(&table.name)?.set_freeze_panes(1, 0)?;
        sheet.write_row_with_format(0, 0, &table.headings, &bold)?;
        for (row, cells) in (1..).zip(&table.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => {
                        sheet.write_string_with_format(row, column, text, &as_text)?
                    }
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                    Cell::Empty => continue,
                };
            }
        }
        sheet.autofit();
    }
    book.save_to_buffer()
}
