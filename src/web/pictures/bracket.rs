//! A knockout's rounds: from left to right or, with many matches, from both sides to the middle.

use super::canvas::{Align, Area, Canvas, EDGE, INK, LINE, QUIET, SURFACE, Style};
use super::fonts::Face;

pub struct Bracket {
    /// None is empty, and none has more matches than the one before.
    pub rounds: Vec<Round>,
    /// It goes under the final.
    pub for_third: Option<Round>,
}

pub struct Round {
    pub name: String,
    pub matches: Vec<[Seat; 2]>,
}

pub struct Seat {
    /// Or what stands in an open place.
    pub name: String,
    pub detail: String,
    pub score: String,
    pub is_open: bool,
    pub has_won: bool,
}

/// Between two rounds, for the lines that join them.
const GAP: f32 = 11.0;

impl Bracket {
    /// In its first round. More would be too small to read on a phone.
    pub const MOST_MATCHES: usize = 16;

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (area, tallest) = (area.inset(-GAP - 14.0, 0.0), self.rounds[0].matches.len());
        let is_two_sided = tallest as f32 * 80.0 > area.height;
        let outer =
            self.rounds.iter().take_while(|round| !is_two_sided || round.matches.len() > 1).count();
        let (outer, middle) = self.rounds.split_at(outer);
        let sides = if is_two_sided { 2 } else { 1 };
        let columns = outer.len() * sides + usize::from(!middle.is_empty());
        let area = area.inset((area.width - columns as f32 * 440.0).max(0.0) / 2.0, 0.0);
        let height =
            ((area.height - 30.0) / tallest.div_ceil(sides) as f32 - 6.0).min(area.height / 4.0);
        let last = if middle.is_empty() { columns - 1 } else { outer.len() };
        let mut last = area.column(last, columns).inset(GAP, 0.0);
        last.take_top(30.0);
        let centre = last.at_most_high(height);

        for side in 0..sides {
            let towards = if side == 0 { 1.0 } else { -1.0 };
            let mut before = Vec::new();
            for (at, round) in outer.iter().enumerate() {
                let from_left = if side == 0 { at } else { columns - 1 - at };
                let mut column = area.column(from_left, columns).inset(GAP, 0.0);
                heading(canvas, column.take_top(30.0), &round.name);
                let per_side = round.matches.len().div_ceil(sides);
                let own = round.matches.chunks(per_side).nth(side).unwrap_or_default();
                let cards: Vec<_> = (0..own.len())
                    .map(|row| column.row(row, own.len()).at_most_high(height))
                    .collect();
                join(canvas, &before, &cards, towards);
                own.iter().zip(&cards).for_each(|(seats, &area)| card(canvas, area, seats));
                before = cards;
            }
            if !middle.is_empty() {
                join(canvas, &before, &[centre], towards);
            }
        }
        let placed = middle.iter().enumerate().chain(self.for_third.iter().map(|round| (2, round)));
        for (at, round) in placed {
            // A second goes above the first, and a third below.
            let area = Area { y: centre.y + [0.0, -1.0, 1.0][at % 3] * (height + 36.0), ..centre };
            heading(canvas, Area { y: area.y - 30.0, height: 30.0, ..area }, &round.name);
            card(canvas, area, &round.matches[0]);
        }
    }
}

fn heading(canvas: &mut Canvas, area: Area, name: &str) {
    canvas.text(name, area.inset(0.0, 3.0), Align::Centre, Style(Face::Bold, 19.0, canvas.accent));
}

/// `towards` is 1 for rounds that run to the right, and -1 for the left.
fn join(canvas: &mut Canvas, from: &[Area], to: &[Area], towards: f32) {
    for (at, area) in from.iter().enumerate() {
        let Some(next) = to.get(at * to.len() / from.len()) else { return };
        let (x, y) = area.middle();
        let start = x + towards * area.width / 2.0;
        let step = towards * GAP;
        canvas.line(format_args!("M{start} {y}h{step}V{}h{step}", next.middle().1), EDGE, 2.0);
    }
}

fn card(canvas: &mut Canvas, area: Area, seats: &[Seat; 2]) {
    canvas.rect(area, 7.0, SURFACE, EDGE);
    let divider = format!("M{} {}h{}", area.x + 1.0, area.middle().1, area.width - 2.0);
    canvas.line(divider, LINE, 1.5);
    for (at, seat) in seats.iter().enumerate() {
        let mut row = area.row(at, 2).inset(6.0, 0.5);
        // Where there is little room, the name has it all.
        let is_roomy = row.height >= 36.0 && row.width >= 180.0;
        let size = (row.height * if is_roomy { 0.48 } else { 0.72 }).min(28.0).min(row.width / 7.5);
        let (face, colour) = match seat {
            Seat { has_won: true, .. } => (Face::Bold, canvas.accent),
            Seat { is_open: true, .. } => (Face::Plain, QUIET),
            Seat { .. } => (Face::Plain, INK),
        };
        if !seat.score.is_empty() {
            let score = row.take_right((face.ems(&seat.score) * size + 1.0).min(row.width * 0.4));
            canvas.text(&seat.score, score, Align::Right, Style(face, size, colour));
            row.take_right(4.0);
        }
        let name = Style(face, if seat.is_open { size * 0.8 } else { size }, colour);
        let detail = if is_roomy { seat.detail.as_str() } else { "" };
        let texts = [(seat.name.as_str(), name), (detail, Style(Face::Plain, size * 0.66, QUIET))];
        canvas.texts(&texts, row, Align::Left);
    }
}
