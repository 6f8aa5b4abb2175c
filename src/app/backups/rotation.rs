//! A folder of backups: their names, putting one there whole, and which of them stay.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, Utc};
use tempfile::NamedTempFile;

/// No colons, which Windows and USB sticks refuse.
const STAMP: &str = "%Y-%m-%d-%H%M%SZ";
/// So many of the latest stay, and the last of so many hours and days that have one.
const KEPT: [(&str, usize); 3] = [(STAMP, 12), ("%F %H", 24), ("%F", 30)];
const AUTOMATIC: &str = "backup";

pub fn name(kind: Option<&str>, time: DateTime<Utc>) -> String {
    format!("{}-{}.db", kind.unwrap_or(AUTOMATIC), time.format(STAMP))
}

/// The automatic ones, newest first. No other file in the folder is ever touched.
pub fn list(folder: &Path) -> Vec<(DateTime<Utc>, PathBuf)> {
    let pattern = format!("{AUTOMATIC}-{STAMP}.db");
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let time = NaiveDateTime::parse_from_str(file.file_name().to_str()?, &pattern).ok()?;
        Some((time.and_utc(), file.path()))
    });
    let mut files: Vec<_> = files.collect();
    files.sort_by(|one, other| other.cmp(one));
    files
}

/// `newest` always stays, even if the clock has been set back.
pub fn prune(folder: &Path, newest: &Path, all_others: bool) -> io::Result<()> {
    let mut periods = KEPT.map(|_| HashSet::new());
    for (time, path) in list(folder) {
        let kept = KEPT.iter().zip(&mut periods).map(|(&(period, most), seen)| {
            seen.len() < most && seen.insert(time.format(period).to_string())
        });
        if (kept.filter(|&is_kept| is_kept).count() == 0 || all_others) && path != newest {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// A file beside `target` that is deleted unless it is [`finish`]ed. Only its owner can read it.
pub fn begin(target: &Path) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // The library's error would name the temporary file, which the user has never heard of.
    tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempfile_in(folder)
        .map_err(|cause| cause.kind().into())
}

const UNFINISHED: &str = "sungkahan-unfinished-";

/// Clears away what a crash in mid-copy left.
pub fn sweep(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(UNFINISHED) {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// After this the file is whole under its name, even if the power fails.
pub fn finish(file: NamedTempFile, target: &Path) -> io::Result<()> {
    file.as_file().sync_all()?;
    file.persist(target)?;
    // Not every system lets a folder be opened.
    if let Some(Ok(folder)) = target.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

pub fn copy(from: &Path, target: &Path) -> io::Result<()> {
    let mut file = begin(target)?;
    io::copy(&mut File::open(from)?, &mut file)?;
    finish(file, target)
}
