//! The two sides' counts through a game, as lines.

use std::fmt::Write;

use crate::game::{Rules, Score, Side};
use crate::text::{Message, t};

const WIDTH: usize = 1000;
const HEIGHT: usize = 200;

pub struct Chart {
    /// Points for a line, South's first.
    pub lines: [String; 2],
    /// How far down the line for half of all the counters lies.
    pub half: usize,
    pub title: Message,
    pub note: Message,
}

impl Chart {
    /// `None` until there is a line to draw.
    pub fn new(rules: Rules, scores: &[Score]) -> Option<Chart> {
        let steps = scores.len().checked_sub(1).filter(|&steps| steps > 0)?;
        let half = rules.counters() / 2;
        let top = scores.iter().flatten().copied().fold(half + half / 5, u16::max);
        let down = |count: u16| HEIGHT - usize::from(count) * HEIGHT / usize::from(top);
        let line = |side: Side| {
            scores.iter().enumerate().fold(String::new(), |mut points, (at, score)| {
                let _ = write!(points, "{} {} ", at * WIDTH / steps, down(score[side]));
                points
            })
        };
        Some(Chart {
            lines: Side::BOTH.map(line),
            half: down(half),
            title: if rules.game.has_stores() { t("chart-stores") } else { t("chart-counters") },
            note: t("chart-half").with("half", half),
        })
    }
}
