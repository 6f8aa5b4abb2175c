//! Ranked rows: standings, a tally or a season's ranking.

use super::canvas::{Align, Area, Canvas, INK, LINE, METALS, QUIET, SURFACE, Style};
use super::fonts::Face;

const HEADINGS: f32 = 34.0;

pub struct Table {
    pub columns: Vec<Column>,
    pub groups: Vec<Group>,
}

pub struct Column {
    pub heading: String,
    /// Gold is 0.
    pub metal: Option<usize>,
}

pub struct Group {
    /// Empty if it is the only one.
    pub title: String,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub place: String,
    pub metal: Option<usize>,
    pub name: String,
    pub detail: String,
    /// One for each column.
    pub figures: Vec<String>,
}

impl Table {
    /// More rows or groups would be too small to read on a phone.
    pub const MOST_ROWS: usize = 12;
    pub const MOST_GROUPS: usize = 6;

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let is_wide = area.width > 2.0 * area.height;
        let parts: Vec<_> = match self.groups.as_slice() {
            // A wide picture has room for six under one another.
            [Group { rows, .. }] if is_wide && rows.len() > 6 => {
                rows.chunks(rows.len().div_ceil(2)).map(|rows| ("", rows)).collect()
            }
            groups => groups.iter().map(|group| (&*group.title, &*group.rows)).collect(),
        };
        let most_stacked = if is_wide { 1 } else { 2 };
        let across = if parts.len() > most_stacked { 2 } else { 1 };
        let down = parts.len().div_ceil(across);
        let length = parts.iter().map(|(_, rows)| rows.len()).fold(1, usize::max);
        let tallest = HEADINGS + 8.0 + length as f32 * (area.height / 4.6).min(124.0);
        let area = area.inset(-10.0, -4.0).at_most_high(down as f32 * tallest);
        for (at, (title, rows)) in parts.into_iter().enumerate() {
            let mut area = area.row(at / across, down).column(at % across, across).inset(10.0, 4.0);
            self.draw_headings(canvas, area.take_top(HEADINGS), title);
            for (at, row) in rows.iter().enumerate() {
                self.draw_row(canvas, area.row(at, length).inset(0.0, 3.0), row);
            }
        }
    }

    /// Takes each column's cell off a row.
    fn take_cells(&self, row: &mut Area) -> Vec<Area> {
        let count = self.columns.len();
        let width = (row.width / 8.0).max(if count > 2 { 0.0 } else { 104.0 });
        let cells = row.take_right(width * count as f32 + 8.0).inset(4.0, 0.0);
        (0..count).map(|at| cells.column(at, count).inset(3.0, 0.0)).collect()
    }

    fn draw_headings(&self, canvas: &mut Canvas, mut area: Area, title: &str) {
        for (column, cell) in self.columns.iter().zip(self.take_cells(&mut area)) {
            if let Some(metal) = column.metal {
                canvas.rect(cell.inset(0.0, 2.0), 15.0, METALS[metal], "none");
            }
            let style = Style(Face::Bold, 19.0, INK);
            canvas.text(&column.heading, cell.inset(5.0, 4.0), Align::Centre, style);
        }
        let style = Style(Face::Display, 26.0, canvas.accent);
        canvas.text(title, area.inset(8.0, 0.0), Align::Left, style);
    }

    fn draw_row(&self, canvas: &mut Canvas, mut area: Area, row: &Row) {
        canvas.rect(area, 12.0, SURFACE, LINE);
        let size = (area.height * 0.46).min(40.0).min(area.width / 17.0);
        for (at, (figure, cell)) in row.figures.iter().zip(self.take_cells(&mut area)).enumerate() {
            let is_bold = at + 1 == row.figures.len() || self.columns[at].metal.is_some();
            let style = Style(if is_bold { Face::Bold } else { Face::Plain }, size, INK);
            canvas.text(figure, cell.at_most_high(size * 1.2), Align::Centre, style);
        }
        area.take_left(8.0);
        let disc = area.take_left(size * 1.7).at_most_high(size * 1.6);
        canvas.disc(disc, row.metal.map_or("none", |metal| METALS[metal]), &row.place);
        let texts = [
            (row.name.as_str(), Style(Face::Bold, size, INK)),
            (&row.detail, Style(Face::Plain, size * 0.66, QUIET)),
        ];
        canvas.texts(&texts, area.inset(8.0, 1.0), Align::Left);
    }
}
