//! An event's accent colour as a style sheet, adjusted until text in it can be read.

use super::prelude::*;
use super::visit::file;
use crate::web::pictures;

type Colour = [f64; 3];

pub const USUAL_ACCENT: [u8; 3] = [0xA8, 0x21, 0x4F];
const WHITE: Colour = [255.0; 3];
const BLACK: Colour = [0.0; 3];
/// The dark text of a picture, `pictures::canvas::INK`.
const INK: Colour = [42.0, 26.0, 16.0];
/// The surface of `tokens.css` that is hardest to read on, in the light scheme and in the dark.
const HARDEST: [Colour; 2] = [[240.0, 226.0, 211.0], [62.0, 47.0, 26.0]];
/// A little over the 4.5 that WCAG asks.
const CONTRAST: f64 = 4.8;

pub async fn logo(visit: Visit, id: EventId) -> Result<Rendered> {
    let (content_type, picture) = events::logo(&visit.app, visit.reader(), id).await?;
    Ok(file(id, content_type, picture))
}

pub async fn sheet(visit: Visit, id: EventId) -> Result<Rendered> {
    let event = events::event_alone(&visit.app, visit.reader(), id).await?;
    let chosen = event.branding.accent.ok_or(Error::NotFound)?.map(f64::from);
    let scheme = |away: Colour, hardest: Colour, on: Colour, tint: f64| {
        let soft = mix(chosen, on, tint);
        let [accent, soft, on] = [readable(chosen, away, [hardest, soft]), soft, on].map(css);
        format!(":root {{ --accent: {accent}; --accent-soft: {soft}; --on-accent: {on}; }}")
    };
    let sheet = format!(
        ":root {{ --band: {}; }}\n@media screen {{ {} }}\n@media screen and (prefers-color-scheme: dark) {{ {} }}\n",
        css(chosen),
        scheme(BLACK, HARDEST[0], WHITE, 0.9),
        scheme(WHITE, HARDEST[1], [20.0, 14.0, 9.0], 0.85)
    );
    Ok(file(id, "text/css; charset=utf-8", sheet))
}

/// For text on paper, and for white text on it.
pub fn on_paper(chosen: [u8; 3]) -> [u8; 3] {
    readable(chosen.map(f64::from), BLACK, [HARDEST[0], WHITE]).map(|part| part as u8)
}

/// Whether dark text can be read on it. Darkened for white text, a yellow would turn olive.
pub fn is_light(chosen: [u8; 3]) -> bool {
    contrast(chosen.map(f64::from), INK) >= CONTRAST
}

/// The colour nearest to `chosen`, on the way to `away`, that can be read on both of `under`.
fn readable(chosen: Colour, away: Colour, under: [Colour; 2]) -> Colour {
    let mut steps = (0..=50).map(|step| mix(chosen, away, f64::from(step) / 50.0));
    steps
        .find(|&accent| under.iter().all(|&under| contrast(accent, under) >= CONTRAST))
        .unwrap_or(away)
}

fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * share).round())
}

fn contrast(one: Colour, other: Colour) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let linear = |part: f64| {
            if part <= 10.0 {
                part / 255.0 / 12.92
            } else {
                ((part / 255.0 + 0.055) / 1.055).powf(2.4)
            }
        };
        let [red, green, blue] = colour.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

fn css(colour: Colour) -> String {
    pictures::colour(colour.map(|part| part as u8))
}
