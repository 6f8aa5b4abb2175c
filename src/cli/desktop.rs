//! What a start by double click adds: opening the browser, and finding a copy that is running already.

use std::fs;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

fn link_file(database: &Path) -> PathBuf {
    database.with_added_extension("link")
}

/// Leaves the server's first page beside its database, for a second start to open, until the result is dropped.
/// Only its owner can read it, since it may be the set-up link.
pub fn leave_link(database: &Path, link: &str) -> Option<tempfile::TempPath> {
    let mut file = tempfile::NamedTempFile::new_in(database.parent()?).ok()?;
    file.write_all(link.as_bytes()).ok()?;
    file.persist(link_file(database)).ok()?;
    tempfile::TempPath::try_from_path(link_file(database)).ok()
}

pub fn running_link(database: &Path) -> Option<String> {
    fs::read_to_string(link_file(database)).ok().filter(|link| link.starts_with("http://"))
}

pub fn open_browser(link: &str) {
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if cfg!(windows)
        || std::io::stdout().is_terminal() && (has_display || cfg!(target_os = "macos"))
    {
        // The link is printed too.
        let _ = open::that_detached(link);
    }
}
