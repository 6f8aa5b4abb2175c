//! A QR code as an SVG path.

use std::fmt::Write;

use qrcode::{Color, QrCode};

/// The blank border that a camera needs, in modules.
const QUIET: usize = 4;

pub struct Qr {
    pub size: usize,
    pub path: String,
}

impl Qr {
    /// `None` if the text is too long for one.
    pub fn new(text: &str) -> Option<Qr> {
        let code = QrCode::new(text).ok()?;
        let width = code.width();
        let mut path = String::new();
        let modules = code.into_colors().into_iter().enumerate();
        for (at, _) in modules.filter(|(_, colour)| *colour == Color::Dark) {
            let _ = write!(path, "M{} {}h1v1h-1z", at % width + QUIET, at / width + QUIET);
        }
        Some(Qr { size: width + 2 * QUIET, path })
    }
}
