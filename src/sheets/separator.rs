//! What parts the cells of a line of text.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    /// Each line is one cell.
    None,
    Comma,
    Bar,
    Semicolon,
    Tab,
}

impl Separator {
    pub(super) fn byte(self) -> u8 {
        match self {
            // Text has no NUL.
            Separator::None => 0,
            Separator::Comma => b',',
            Separator::Bar => b'|',
            Separator::Semicolon => b';',
            Separator::Tab => b'\t',
        }
    }
}
