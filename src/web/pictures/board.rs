//! A board, with its two players and their counts.

use super::canvas::{Align, Area, Canvas, INK, QUIET, Style};
use super::fonts::Face;

pub struct Board {
    /// SVG, with no typed text in it.
    pub drawing: String,
    /// The part of the drawing to show: its top and its height. It is 1000 wide.
    pub extent: (f32, f32),
    /// South, then North.
    pub players: Option<[Player; 2]>,
}

pub struct Player {
    pub name: String,
    pub detail: String,
    pub score: String,
    pub has_won: bool,
}

impl Board {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let Some(players) = &self.players else {
            return self.draw_board(canvas, area.inset(0.0, 6.0));
        };
        let (strip, height) = (area.height / 6.5, self.extent.1);
        // A deep board would be small between its players, so they go beside it.
        let spare = area.width - 1000.0 * area.height / height;
        let strips = if spare > 300.0 {
            let mut side = area.take_right(spare.min(420.0)).inset(0.0, 30.0);
            side.take_left(28.0);
            [side.take_bottom(2.0 * strip), side.take_top(2.0 * strip)]
        } else {
            area = area.at_most_high(height * area.width / 1000.0 + 2.0 * strip + 40.0);
            let margin = (area.width - 820.0).max(0.0) / 2.0;
            [area.take_bottom(strip), area.take_top(strip)].map(|strip| strip.inset(margin, 0.0))
        };
        self.draw_board(canvas, area.inset(0.0, 6.0));
        let size = strip * 0.52;
        for (player, mut strip) in players.iter().zip(strips) {
            let colour = if player.has_won { canvas.accent } else { INK };
            let style = Style(Face::Display, size * 1.55, colour);
            canvas.text(&player.score, strip.take_right(size * 3.0), Align::Right, style);
            let texts = [
                (player.name.as_str(), Style(Face::Display, size, colour)),
                (&player.detail, Style(Face::Plain, size * 0.55, QUIET)),
            ];
            canvas.texts(&texts, strip, Align::Left);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Area) {
        let ((top, height), (x, y)) = (self.extent, area.middle());
        let scale = (area.width / 1000.0).min(area.height / height);
        let (left, top) = (x - 500.0 * scale, y - (top + height / 2.0) * scale);
        canvas.markup(format_args!(
            r#"<g transform="translate({left} {top}) scale({scale})">{}</g>"#,
            self.drawing
        ));
    }
}
