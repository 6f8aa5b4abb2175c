//! Where backups go, and how the last one went.

use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use crate::text::Message;

pub(in crate::app) struct BackupState {
    pub database: PathBuf,
    /// One backup is made at a time.
    pub turn: tokio::sync::Mutex<()>,
    /// Why the last one failed, in either folder.
    pub failure: Mutex<Option<Message>>,
}

impl BackupState {
    pub fn beside(database: &Path) -> BackupState {
        BackupState {
            database: database.to_owned(),
            turn: Default::default(),
            failure: Mutex::default(),
        }
    }

    /// Beside the database, or within a second folder.
    pub fn folder(&self, within: Option<&str>) -> PathBuf {
        let name = format!("{}-backups", self.database.file_stem().unwrap_or_default().display());
        match within {
            Some(second) => Path::new(second).join(name),
            None => self.database.with_file_name(name),
        }
    }
}
