//! Lists of people, from the shapes in which they arrive. Pure.

mod pasted;

pub use pasted::{PastedRow, read_pasted};
