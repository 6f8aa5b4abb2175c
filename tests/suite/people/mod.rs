//! The pure rules about people, and the reading of lists.

mod lists;
mod names;
mod sameness;
