//! Finding, opening and locking the database.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Result, Stop};
use crate::app::App;

const IF_DAMAGED: &str =
    "If it is damaged, `sungkahan restore FILE` brings back one from the backups folder beside it.";

#[derive(clap::Args)]
pub struct Database {
    /// The database file [default: sungkahan.db in your data folder]
    #[arg(long, env = "SUNGKAHAN_DB", value_name = "PATH")]
    db: Option<PathBuf>,
}

impl Database {
    /// The file's full path. Its folder is made if need be.
    pub fn path(&self) -> Result<PathBuf> {
        let usual =
            || Some(ProjectDirs::from("", "", "Sungkahan")?.data_local_dir().join("sungkahan.db"));
        let path = self.db.clone().or_else(usual);
        let path =
            path.ok_or(Stop("This account has no data folder. Name a file with --db.".into()))?;
        let made = std::path::absolute(&path).and_then(|path| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(path)
        });
        made.map_err(|cause| {
            Stop::because(format!("Cannot make the folder for {}", path.display()), cause)
        })
    }

    /// A mistyped path must not make an empty database, and pass it off as the real one.
    pub async fn open_existing(&self) -> Result<App> {
        let path = self.path()?;
        if !path.is_file() {
            let path = path.display();
            return Err(Stop(format!("There is no database at {path}. Name it with --db.")));
        }
        self.open().await
    }

    pub async fn open(&self) -> Result<App> {
        let path = self.path()?;
        let opened = App::open(&path).await.map_err(Stop::from);
        opened.map_err(|Stop(cause)| {
            let what = format!("Cannot open {} as a Sungkahan database", path.display());
            Stop::because(what, format!("{cause}\n{IF_DAMAGED}"))
        })
    }
}

/// Held while a server runs, since a second one would serve stale pages from its own cache.
pub fn lock(database: &Path) -> Result<File> {
    let mut path =
        fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(".lock");
    let cannot = |cause| Stop::because(format!("Cannot lock {}", database.display()), cause);
    let file = File::create(path).map_err(cannot)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(cause)) => Err(cannot(cause)),
        Err(TryLockError::WouldBlock) => Err(Stop(format!(
            "Sungkahan is already running on {}. Use that one, stop it, or name another file with --db.",
            database.display()
        ))),
    }
}
