//! What every picture has: the event's band, a title, and a footer.

use super::board::Board;
use super::bracket::Bracket;
use super::canvas::{Align, Area, Canvas, INK, METALS, PAPER, QUIET, Style, colour};
use super::fonts::Face;
use super::logo;
use super::names::Shape;
use super::podium::{self, Placed};
use super::table::Table;

const MARGIN: f32 = 48.0;
const WEAVE: f32 = 18.0;

pub struct Picture {
    /// Dark enough for text on paper.
    pub accent: [u8; 3],
    /// The band's colour where it is so light that its text is dark. Otherwise it is the accent.
    pub light_band: Option<[u8; 3]>,
    pub logo: Option<Vec<u8>>,
    pub title: String,
    /// Above the title, and under it.
    pub lines: [String; 2],
    /// What kind of picture it is.
    pub label: String,
    /// Such as that an award is provisional.
    pub warning: Option<String>,
    pub note: String,
    pub body: Body,
}

pub enum Body {
    Podium(Vec<Placed>),
    Table(Table),
    Bracket(Bracket),
    Board(Board),
}

impl Picture {
    pub fn png(&self, shape: Shape) -> Option<Vec<u8>> {
        let (width, height) = shape.size();
        let accent = colour(self.accent);
        let mut canvas = Canvas::new(&accent);
        let mut page = Area { x: 0.0, y: 0.0, width: width as f32, height: height as f32 };
        let scale = if shape == Shape::Wide { 1.0 } else { 1.35 };
        let band = page.take_top(142.0 * scale);
        let (fill, ink) =
            self.light_band.map_or((accent.clone(), "#fff"), |light| (colour(light), INK));
        canvas.rect(band, 0.0, &fill, "none");
        canvas.rect(page, 0.0, PAPER, "none");
        weave(&mut canvas, page.take_top(WEAVE));

        let mut band = band.inset(MARGIN, 12.0 * scale);
        let logo = self.logo.as_deref().and_then(logo::read);
        let aspect = logo.as_ref().map_or(1.0, |logo| logo.width() as f32 / logo.height() as f32);
        let tile = Area { width: band.height * aspect.clamp(1.0, 2.2), ..band };
        if logo.is_some() {
            canvas.rect(tile, 14.0, "#fff", "none");
            band.take_left(tile.width + 24.0);
        }
        let [above, under] = &self.lines;
        let heading = [
            (above.as_str(), Style(Face::Bold, 24.0 * scale, ink)),
            (&self.title, Style(Face::Display, 52.0 * scale, ink)),
            (under, Style(Face::Plain, 19.0 * scale, ink)),
        ];
        if shape == Shape::Wide && !self.label.is_empty() {
            let label = band.take_right(250.0).inset(0.0, 16.0);
            band.take_right(20.0);
            canvas.text(&self.label, label, Align::Right, Style(Face::Display, 34.0, ink));
        } else if !self.label.is_empty() {
            let label = page.take_top(84.0).inset(MARGIN, 0.0).take_bottom(62.0);
            canvas.text(&self.label, label, Align::Centre, Style(Face::Display, 46.0, &accent));
        }
        canvas.texts(&heading, band, Align::Left);
        self.footer(&mut canvas, page.take_bottom(52.0 * scale).inset(MARGIN, 9.0 * scale), scale);

        let mut body = page.inset(MARGIN, 0.0);
        body.take_top(18.0);
        match &self.body {
            Body::Podium(placed) => podium::draw(placed, &mut canvas, body),
            Body::Table(table) => table.draw(&mut canvas, body),
            Body::Bracket(bracket) => bracket.draw(&mut canvas, body),
            Body::Board(board) => board.draw(&mut canvas, body),
        }
        let mut pixmap = canvas.render((width, height))?;
        if let Some(logo) = logo {
            logo::draw(logo, tile.inset(8.0, 8.0), &mut pixmap);
        }
        encode(pixmap.data(), (width, height)).ok()
    }

    fn footer(&self, canvas: &mut Canvas, mut area: Area, scale: f32) {
        let mut brand = area.take_right(136.0 * scale);
        canvas.shell(brand.take_left(32.0 * scale).middle(), scale, -60.0);
        canvas.text("Sungkahan", brand, Align::Right, Style(Face::Display, 18.0 * scale, QUIET));
        if let Some(warning) = &self.warning {
            let mark = area.take_left((Face::Bold.ems(warning) * 21.0 + 36.0) * scale);
            canvas.rect(mark, mark.height / 2.0, METALS[0], "none");
            canvas.text(warning, mark, Align::Centre, Style(Face::Bold, 21.0 * scale, INK));
            area.take_left(16.0);
        }
        area.take_right(16.0);
        canvas.text(&self.note, area, Align::Left, Style(Face::Plain, 18.0 * scale, QUIET));
    }
}

/// A strip of diamonds, as in Mindanao's woven cloth.
fn weave(canvas: &mut Canvas, strip: Area) {
    canvas.rect(strip, 0.0, "#38200f", "none");
    let diamonds = |first: usize| -> String {
        let lefts = (first..strip.width as usize + 1).step_by(40);
        lefts.map(|x| format!("M{x} {}l8-6 8 6-8 6z", strip.middle().1)).collect()
    };
    canvas.markup(format_args!(
        r#"<path d="{}" fill="{}"/><path d="{}" fill="{PAPER}"/>"#,
        diamonds(2),
        METALS[0],
        diamonds(22)
    ));
}

fn encode(rgba: &[u8], (width, height): (u32, u32)) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish().map(|()| file)
}
