//! All Rust tests, in one binary so that the crate is linked once.

mod backups;
mod commands;
mod desktop;
mod engine;
#[cfg(target_os = "linux")]
mod hardship;
mod imports;
mod locales;
mod logging;
mod people;
mod project;
mod recovery;
mod released;
mod simulator;
mod site;
mod support;
mod tournament;
