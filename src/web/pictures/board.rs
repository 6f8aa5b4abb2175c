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
    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let ((top, height), accent) = (self.extent, canvas.accent.clone());
        let strip = if self.players.is_some() { area.height / 6.5 } else { 0.0 };
        let scale = (area.width / 1000.0).min((area.height - 2.0 * strip - 12.0) / height);
        let mut area = area.at_most_high(height * scale + 2.0 * strip + 40.0);
        let (x, y) = area.middle();
        let (left, top) = (x - 500.0 * scale, y - (top + height / 2.0) * scale);
        canvas.markup(format_args!(
            r#"<g transform="translate({left} {top}) scale({scale})">{}</g>"#,
            self.drawing
        ));
        let strips = [area.take_bottom(strip), area.take_top(strip)];
        for (player, strip) in self.players.iter().flatten().zip(strips) {
            let (mut strip, size) =
                (strip.inset((strip.width - 820.0).max(0.0) / 2.0, 0.0), strip.height * 0.52);
            let colour = if player.has_won { accent.as_str() } else { INK };
            canvas.text(
                &player.score,
                strip.take_right(size * 3.0),
                Align::Right,
                Style(Face::Display, size * 1.55, colour),
            );
            let texts = [
                (player.name.as_str(), Style(Face::Display, size, colour)),
                (&player.detail, Style(Face::Plain, size * 0.55, QUIET)),
            ];
            canvas.texts(&texts, strip, Align::Left);
        }
    }
}
