//! The workbooks of LibreOffice.
//!
//! calamine reads them too, but it tells nothing of merged cells, and a cell that is marked as
//! repeated can make it take gigabytes.

use std::collections::HashSet;
use std::io::BufReader;

use calamine::Dimensions;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::grid::{Grid, Zip};
use super::{BadFile, Sheet};

pub const CONTENT: &str = "content.xml";

#[derive(Default)]
struct Book {
    grid: Grid,
    sheets: Vec<Sheet>,
    /// The style that is being defined, and those that hide a sheet.
    style: String,
    hiding: HashSet<String>,
    /// `None` in a hidden sheet.
    name: Option<String>,
    merged: Vec<Dimensions>,
    row: u32,
    rows: u32,
    column: u32,
    columns: u32,
    /// The cell's number or date, which its text only shows.
    value: Option<String>,
    text: String,
    is_in_text: bool,
    is_in_comment: bool,
}

pub fn read(archive: &mut Zip) -> Result<Vec<Sheet>, BadFile> {
    let content = archive.by_name(CONTENT).map_err(|_| BadFile::Foreign)?;
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut book, mut buffer, mut is_workbook) = (Book::default(), Vec::new(), false);
    loop {
        match reader.read_event_into(&mut buffer).map_err(|_| BadFile::Foreign)? {
            Event::Start(tag) => {
                is_workbook |= tag.name().0 == "office:spreadsheet";
                book.open(&tag);
            }
            Event::End(tag) => book.close(tag.name().0)?,
            Event::Text(text) if book.is_in_text => book.text += &text,
            Event::GeneralRef(name) if book.is_in_text => {
                book.text += &unescape(&format!("&{};", &*name)).map_err(|_| BadFile::Foreign)?;
            }
            Event::Eof if is_workbook => return Ok(book.sheets),
            Event::Eof => return Err(BadFile::Foreign),
            _ => {}
        }
        buffer.clear();
    }
}

impl Book {
    fn open(&mut self, tag: &BytesStart) {
        let get = |name: &str| {
            let attribute = tag.try_get_attribute(name).ok()??;
            Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
        };
        let count = |name: &str| get(name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match tag.name().0 {
            "style:style" => self.style = get("style:name").unwrap_or_default(),
            "style:table-properties"
                if get("table:display").is_some_and(|shown| shown == "false") =>
            {
                self.hiding.insert(self.style.clone());
            }
            "table:table" => {
                let is_hidden =
                    get("table:style-name").is_some_and(|style| self.hiding.contains(&style));
                (self.name, self.row) = (get("table:name").filter(|_| !is_hidden), 0);
            }
            "table:table-row" => {
                (self.rows, self.column) = (count("table:number-rows-repeated"), 0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let date = get("office:date-value").map(|date| date.chars().take(10).collect());
                self.value = date.or_else(|| get("office:value"));
                self.columns = count("table:number-columns-repeated");
                self.text.clear();
                let below = count("table:number-rows-spanned").saturating_sub(1);
                let start = (self.row, self.column);
                let end = (self.row.saturating_add(below), self.column);
                self.merged.extend((below > 0).then_some(Dimensions { start, end }));
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" => self.is_in_text = !self.is_in_comment,
            "text:s" | "text:tab" if self.is_in_text => self.text.push(' '),
            "text:line-break" if self.is_in_text => self.text.push('\n'),
            _ => {}
        }
    }

    fn close(&mut self, tag: &str) -> Result<(), BadFile> {
        match tag {
            "office:annotation" => self.is_in_comment = false,
            "text:p" if self.is_in_text => {
                self.is_in_text = false;
                self.text.push('\n');
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let text = self.value.as_ref().unwrap_or(&self.text);
                let (rows, columns) = (self.rows as usize, self.columns as usize);
                let copies =
                    if self.name.is_none() || text.trim().is_empty() { 0 } else { rows * columns };
                for copy in 0..copies {
                    let row = self.row as usize + copy / columns;
                    let column = self.column as usize + copy % columns;
                    self.grid.put(row, column, text)?;
                }
                self.column = self.column.saturating_add(self.columns);
            }
            "table:table-row" => self.row = self.row.saturating_add(self.rows),
            "table:table" => {
                self.merged.drain(..).try_for_each(|merged| self.grid.merge(merged))?;
                self.sheets.extend(self.name.take().map(|name| self.grid.sheet(name, false)));
            }
            _ => {}
        }
        Ok(())
    }
}
