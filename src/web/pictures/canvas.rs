//! Shapes and text, gathered as SVG and rendered.

use std::fmt::{Display, Write};

use quick_xml::escape::escape;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::fonts::{self, Face, LINE_HEIGHT};

// As in `static/tokens.css`.
pub const PAPER: &str = "#faf4e8";
pub const SURFACE: &str = "#fffdf8";
pub const INK: &str = "#2a1a10";
pub const QUIET: &str = "#68523f";
pub const LINE: &str = "#e0d0b5";
pub const EDGE: &str = "#937b61";
pub const METALS: [&str; 3] = ["#f0be4b", "#d5d3cf", "#dfa677"];

pub fn colour(parts: [u8; 3]) -> String {
    format!("#{}", hex::encode(parts))
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn inset(self, across: f32, down: f32) -> Area {
        Area {
            x: self.x + across,
            y: self.y + down,
            width: self.width - 2.0 * across,
            height: self.height - 2.0 * down,
        }
    }

    // Each of these takes a strip off the area, and returns the strip.

    pub fn take_top(&mut self, height: f32) -> Area {
        (self.y, self.height) = (self.y + height, self.height - height);
        Area { y: self.y - height, height, ..*self }
    }

    pub fn take_bottom(&mut self, height: f32) -> Area {
        self.height -= height;
        Area { y: self.y + self.height, height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Area {
        (self.x, self.width) = (self.x + width, self.width - width);
        Area { x: self.x - width, width, ..*self }
    }

    pub fn take_right(&mut self, width: f32) -> Area {
        self.width -= width;
        Area { x: self.x + self.width, width, ..*self }
    }

    /// One of so many equal rows.
    pub fn row(self, at: usize, of: usize) -> Area {
        let height = self.height / of as f32;
        Area { y: self.y + at as f32 * height, height, ..self }
    }

    pub fn column(self, at: usize, of: usize) -> Area {
        let width = self.width / of as f32;
        Area { x: self.x + at as f32 * width, width, ..self }
    }

    /// A band across its middle, no higher than this.
    pub fn at_most_high(self, height: f32) -> Area {
        self.inset(0.0, (self.height - height).max(0.0) / 2.0)
    }

    pub fn middle(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A face, a size and a colour. Text is set smaller if it would not fit.
#[derive(Clone, Copy)]
pub struct Style<'a>(pub Face, pub f32, pub &'a str);

pub struct Canvas<'a> {
    pub accent: &'a str,
    svg: String,
    needs_other_fonts: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(accent: &'a str) -> Canvas<'a> {
        Canvas { accent, svg: String::new(), needs_other_fonts: false }
    }

    /// Never with anything that a user typed.
    pub fn markup(&mut self, markup: impl Display) {
        let _ = write!(self.svg, "{markup}");
    }

    pub fn rect(&mut self, area: Area, radius: f32, fill: &str, edge: &str) {
        let Area { x, y, width, height } = area;
        self.markup(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{edge}" stroke-width="1.5"/>"#));
    }

    pub fn line(&mut self, path: impl Display, colour: &str, width: f32) {
        self.markup(format_args!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#));
    }

    /// A disc that fills the area, with a figure on it.
    pub fn disc(&mut self, area: Area, fill: &str, figure: &str) {
        let (radius, (x, y)) = (area.width.min(area.height) / 2.0, area.middle());
        self.markup(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#));
        let inner =
            Area { x: x - radius, y: y - radius, width: 2.0 * radius, height: 2.0 * radius };
        let style = Style(Face::Bold, radius * 1.15, INK);
        self.text(figure, inner.inset(radius / 8.0, radius / 5.0), Align::Centre, style);
    }

    /// A cowrie shell about 24 units long, before it is scaled.
    pub fn shell(&mut self, (x, y): (f32, f32), scale: f32, degrees: f32) {
        self.markup(format_args!(
            r##"<g transform="translate({x} {y}) rotate({degrees}) scale({scale})"><path d="M12 0C12 5 4 8-2 8-8 8-12 5-12 0S-8-8-2-8C4-8 12-5 12 0z" fill="#fff4d9" stroke="#8a6a3c"/><path d="M-9 0q4-2 9 0t9 0" fill="none" stroke="#8a5a2b" stroke-width="2" stroke-linecap="round"/></g>"##
        ));
    }

    pub fn text(&mut self, text: &str, area: Area, align: Align, style: Style) {
        self.texts(&[(text, style)], area, align);
    }

    /// One under another, about the middle of the area. Each has a share of its height that goes by its size.
    pub fn texts(&mut self, texts: &[(&str, Style)], area: Area, align: Align) {
        let texts = texts.iter().filter(|(text, _)| !text.is_empty());
        let sizes: f32 = texts.clone().map(|(_, style)| style.1).sum();
        let mut fitted = Vec::new();
        for &(text, Style(face, usual, colour)) in texts {
            // XML has no way to write these.
            let is_unwritable = |c: char| c.is_control() || ['\u{FFFE}', '\u{FFFF}'].contains(&c);
            let text = text.replace(is_unwritable, " ");
            self.needs_other_fonts |= !face.has_all(&text);
            let (size, lines) = face.fit(&text, usual, (area.width, area.height * usual / sizes));
            fitted.push((face, size, colour, lines));
        }
        let height: f32 =
            fitted.iter().map(|(_, size, _, lines)| size * LINE_HEIGHT * lines.len() as f32).sum();
        let (x, anchor) = match align {
            Align::Left => (area.x, "start"),
            Align::Centre => (area.middle().0, "middle"),
            Align::Right => (area.x + area.width, "end"),
        };
        let mut top = area.middle().1 - height / 2.0;
        for (face, size, colour, lines) in fitted {
            for line in lines {
                let (font, baseline) = (face.attributes(), top + 0.95 * size);
                self.markup(format_args!(r#"<text x="{x}" y="{baseline}" {font} font-size="{size}" fill="{colour}" text-anchor="{anchor}">{}</text>"#, escape(line)));
                top += size * LINE_HEIGHT;
            }
        }
    }

    pub fn render(&self, (width, height): (u32, u32)) -> Option<Pixmap> {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{}</svg>"#,
            self.svg
        );
        let resolvers =
            Resolvers { font: fonts::resolver(self.needs_other_fonts), ..Resolvers::default() };
        rasterise(&svg, &resolvers, (width, height))
    }
}

pub fn rasterise(svg: &str, resolvers: &Resolvers, (width, height): (u32, u32)) -> Option<Pixmap> {
    let tree = Tree::from_str(svg, &Options::default(), resolvers).ok()?;
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Some(pixmap)
}
