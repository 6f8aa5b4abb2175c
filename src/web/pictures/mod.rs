//! Results as PNG pictures, to post and for link previews. Each is drawn as SVG, from words that are already chosen.

mod board;
mod bracket;
mod canvas;
mod fonts;
mod frame;
mod logo;
mod names;
mod podium;
mod table;

pub use board::{Board, Player};
pub use bracket::{Bracket, Round, Seat};
pub use canvas::colour;
pub use frame::{Body, Picture};
pub use names::{PictureKind, Shape};
pub use podium::Placed;
pub use table::{Column, Group, Row, Table};
