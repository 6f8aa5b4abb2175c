//! The coordinator's pages: seasons, the files that they receive, their rankings and their qualifiers.

pub mod events;
pub mod people;
pub mod qualifiers;
pub mod settings;
