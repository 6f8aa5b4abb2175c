//! Ranked rows: standings, a tally or a season's ranking.

use super::canvas::{Align, Area, Canvas, INK, LINE, METALS, QUIET, SURFACE, Style};
use super::fonts::Face;

pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Column {
    pub heading: String,
    /// Gold is 0.
    pub metal: Option<usize>,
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
    /// More would be too small to read on a phone.
    pub const MOST_ROWS: usize = 12;

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        // A wide picture has room for six under one another.
        let sides = if area.width > 2.0 * area.height && self.rows.len() > 6 { 2 } else { 1 };
        let length = self.rows.len().div_ceil(sides).max(1);
        let area = area
            .inset(-10.0, 0.0)
            .at_most_high(34.0 + length as f32 * (area.height / 4.6).min(124.0));
        for (side, rows) in self.rows.chunks(length).enumerate() {
            let mut area = area.column(side, sides).inset(10.0, 0.0);
            let figure_width =
                (area.width / 8.0).max(if self.columns.len() > 2 { 0.0 } else { 92.0 });
            let cell = |mut row: Area, at: usize| {
                row.take_right(figure_width * self.columns.len() as f32 + 8.0)
                    .inset(4.0, 0.0)
                    .column(at, self.columns.len())
            };
            let headings = area.take_top(34.0);
            for (at, column) in self.columns.iter().enumerate() {
                let area = cell(headings, at).inset(3.0, 2.0);
                if let Some(metal) = column.metal {
                    canvas.rect(area, 15.0, METALS[metal], "none");
                }
                canvas.text(
                    &column.heading,
                    area.inset(5.0, 2.0),
                    Align::Centre,
                    Style(Face::Bold, 19.0, INK),
                );
            }
            for (at, row) in rows.iter().enumerate() {
                let whole = area.row(at, length).inset(0.0, 3.0);
                canvas.rect(whole, 12.0, SURFACE, LINE);
                let (size, mut rest) = ((whole.height * 0.46).min(40.0), whole.inset(8.0, 1.0));
                let disc = rest.take_left(size * 1.7).at_most_high(size * 1.6);
                canvas.disc(disc, row.metal.map_or("none", |metal| METALS[metal]), &row.place);
                rest.take_right(figure_width * self.columns.len() as f32);
                let texts = [
                    (row.name.as_str(), Style(Face::Bold, size, INK)),
                    (&row.detail, Style(Face::Plain, size * 0.66, QUIET)),
                ];
                canvas.texts(&texts, rest.inset(8.0, 0.0), Align::Left);
                for (at, figure) in row.figures.iter().enumerate() {
                    let face = if at + 1 == row.figures.len() || self.columns[at].metal.is_some() {
                        Face::Bold
                    } else {
                        Face::Plain
                    };
                    canvas.text(
                        figure,
                        cell(whole, at).inset(3.0, 0.0).at_most_high(size * 1.2),
                        Align::Centre,
                        Style(face, size, INK),
                    );
                }
            }
        }
    }
}
