//! The embedded fonts, and fitting text into a box with them.

use std::sync::{Arc, LazyLock};

use resvg::usvg::FontdbResolver;
use resvg::usvg::fontdb::{Database, Source};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

static FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/sans.ttf"),
    include_bytes!("../../../assets/fonts/sans-bold.ttf"),
    include_bytes!("../../../assets/fonts/serif-bold.ttf"),
];
/// In ems.
pub const LINE_HEIGHT: f32 = 1.18;
/// In ems, for a letter that another font will draw. It errs on the wide side.
const UNKNOWN_WIDTH: f32 = 1.1;
/// Text shrinks to this share of its size before any word is broken.
const LEAST_UNBROKEN: f32 = 0.4;

#[derive(Clone, Copy)]
pub enum Face {
    Plain,
    Bold,
    Display,
}

impl Face {
    pub fn attributes(self) -> &'static str {
        match self {
            Face::Plain => r#"font-family="Sungkahan Sans""#,
            Face::Bold => r#"font-family="Sungkahan Sans" font-weight="700""#,
            Face::Display => r#"font-family="Sungkahan Serif" font-weight="700""#,
        }
    }

    /// Each letter's width in ems, if this font has it.
    fn widths(self, text: &str) -> Vec<Option<f32>> {
        let font = FontRef::new(FILES[self as usize]).expect("an embedded font");
        let glyphs = font.charmap();
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let width = |letter: char| Some(metrics.advance_width(glyphs.map(letter)?)? / 1000.0);
        text.chars().map(width).collect()
    }

    pub fn has_all(self, text: &str) -> bool {
        self.widths(text).iter().all(Option::is_some)
    }

    pub fn ems(self, text: &str) -> f32 {
        self.widths(text).into_iter().map(|width| width.unwrap_or(UNKNOWN_WIDTH)).sum()
    }

    /// The largest size up to `usual` at which all of the text fits, and its lines. Nothing is ever cut off.
    pub fn fit(self, text: &str, usual: f32, (width, height): (f32, f32)) -> (f32, Vec<String>) {
        let widths = self.widths(text).into_iter().map(|width| width.unwrap_or(UNKNOWN_WIDTH));
        let letters: Vec<_> = text.chars().zip(widths).collect();
        let mut size = usual;
        loop {
            let (lines, breaks_a_word) = wrap(&letters, width / size);
            let is_low_enough = lines.len() as f32 * size * LINE_HEIGHT <= height;
            if is_low_enough && (!breaks_a_word || size < usual * LEAST_UNBROKEN) || size < 1.0 {
                return (size, lines);
            }
            size *= 0.96;
        }
    }
}

/// Lines of at most so many ems, and whether any ends inside a word.
fn wrap(mut letters: &[(char, f32)], most: f32) -> (Vec<String>, bool) {
    let (mut lines, mut breaks_a_word) = (Vec::new(), false);
    while !letters.is_empty() {
        let mut width = 0.0;
        let overflow = letters.iter().position(|&(letter, own)| {
            width += own;
            width > most && letter != ' '
        });
        let length = overflow.map_or(letters.len(), |overflow| {
            let gap =
                letters[..overflow].iter().rposition(|(letter, _)| [' ', '-'].contains(letter));
            breaks_a_word |= gap.is_none();
            gap.map_or(overflow.max(1), |gap| gap + 1)
        });
        let line: String = letters[..length].iter().map(|&(letter, _)| letter).collect();
        lines.push(line.trim().to_owned());
        letters = &letters[length..];
    }
    (lines, breaks_a_word)
}

/// The machine's own fonts take a while to list, so they are left alone until a picture needs one.
pub fn resolver(needs_others: bool) -> &'static FontdbResolver {
    fn embedded() -> Database {
        let mut fonts = Database::new();
        for file in FILES {
            fonts.load_font_source(Source::Binary(Arc::new(file)));
        }
        fonts
    }
    static EMBEDDED: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(embedded));
    static ALL: LazyLock<FontdbResolver> = LazyLock::new(|| {
        FontdbResolver::new(|| {
            let mut fonts = embedded();
            fonts.load_system_fonts();
            fonts
        })
    });
    if needs_others { &ALL } else { &EMBEDDED }
}
