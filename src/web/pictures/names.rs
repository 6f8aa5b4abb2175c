//! How a path names a picture.

use serde::{Deserialize, Serialize};

/// Of a division or an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PictureKind {
    Podium,
    Bracket,
    Standings,
    Tally,
    /// A name and a board, for when there is no result to show.
    Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    #[serde(rename = "wide.png")]
    Wide,
    #[serde(rename = "square.png")]
    Square,
}

impl Shape {
    pub const BOTH: [Shape; 2] = [Shape::Wide, Shape::Square];

    pub(super) fn size(self) -> (u32, u32) {
        match self {
            Shape::Wide => (1200, 630),
            Shape::Square => (1080, 1080),
        }
    }
}
