//! All Rust tests, in one binary so that the crate is linked once.

mod commands;
mod engine;
mod project;
mod site;
mod support;
mod tournament;
