//! Three steps, with the medallists above them.

use super::canvas::{Align, Area, Canvas, INK, METALS, QUIET, Style};
use super::fonts::Face;

pub struct Placed {
    /// From 1 to 3.
    pub place: usize,
    pub name: String,
    /// Their delegation, or a team's members.
    pub detail: String,
}

pub fn draw(all: &[Placed], canvas: &mut Canvas, area: Area) {
    let unit = area.height / 400.0;
    let scale = unit.min(1.15);
    let taken: Vec<_> =
        [2, 1, 3].into_iter().filter(|&place| all.iter().any(|one| one.place == place)).collect();
    let area = area.inset(area.width * (3 - taken.len()) as f32 / 8.0, 0.0);
    for (at, &place) in taken.iter().enumerate() {
        let (mut column, metal) = (area.column(at, taken.len()).inset(5.0, 0.0), METALS[place - 1]);
        let step = column.take_bottom(unit * [190.0, 140.0, 100.0][place - 1]);
        canvas.rect(step, 14.0, "#6e3a19", "none");
        canvas.rect(Area { height: 16.0, ..step }, 8.0, metal, "none");
        let face = Area { y: step.y + 16.0, height: step.height - 16.0, ..step };
        let disc = face.at_most_high(scale * if place == 1 { 104.0 } else { 64.0 });
        let (x, y) = face.middle();
        canvas.disc(disc, metal, &place.to_string());
        for side in [-1.0, 1.0] {
            canvas.shell((x + side * (disc.height / 2.0 + 40.0), y), 1.7, 90.0 + side * 115.0);
        }

        let own: Vec<_> = all.iter().filter(|one| one.place == place).collect();
        let (size, colour) = if place == 1 { (50.0, canvas.accent) } else { (38.0, INK) };
        column.take_bottom(8.0);
        let height_of = |one: &&Placed| {
            let lines = |text: &str, face: Face, size: f32| {
                (face.ems(text) * size * 1.1 / column.width).ceil().min(2.0) * size * 1.25
            };
            lines(&one.name, Face::Display, size * scale)
                + lines(&one.detail, Face::Plain, 24.0 * scale)
                + 14.0
        };
        let each = own.iter().map(height_of).fold(0.0, f32::max);
        let for_cup = if place == 1 { 56.0 } else { 0.0 };
        let names = column.take_bottom((each * own.len() as f32).min(column.height - for_cup));
        if place == 1 {
            cup(canvas, column.take_bottom(column.height.min(200.0)).inset(0.0, 4.0));
        }
        let rows: Vec<_> =
            (0..own.len()).map(|at| names.row(at, own.len()).inset(8.0, 2.0)).collect();
        // Those who share a step are written alike, in the size that the longest name allows.
        let for_detail = if own.iter().all(|one| one.detail.is_empty()) { 0.0 } else { 24.0 };
        let room = (rows[0].width, rows[0].height * size / (size + for_detail));
        let fitting = own.iter().map(|one| Face::Display.fit(&one.name, size * scale, room).0);
        let size = if own.len() > 1 { fitting.fold(f32::MAX, f32::min) } else { size * scale };
        for (one, row) in own.iter().zip(rows) {
            let texts = [
                (one.name.as_str(), Style(Face::Display, size, colour)),
                (&one.detail, Style(Face::Plain, (24.0 * scale).min(size * 0.63), QUIET)),
            ];
            canvas.texts(&texts, row, Align::Centre);
        }
    }
}

fn cup(canvas: &mut Canvas, area: Area) {
    let (x, scale, gold) = (area.middle().0, area.height / 100.0, METALS[0]);
    canvas.markup(format_args!(
        r##"<g transform="translate({x} {}) scale({scale})" stroke-linejoin="round"><path d="M-30 14h-15q-2 30 26 36M30 14h15q2 30-26 36" fill="none" stroke="#c8952b" stroke-width="6"/><path d="M-32 4h64q2 50-26 60v12q0 8 14 10h-40q14-2 14-10v-12q-28-10-26-60z" fill="{gold}" stroke="#c8952b" stroke-width="2"/><rect x="-26" y="86" width="52" height="12" rx="3" fill="#6e3a19"/></g>"##,
        area.y
    ));
    canvas.shell((x, area.y + 30.0 * scale), 1.4 * scale, -90.0);
}
