//! Whole databases: telling what a file is, copying one out, and copying one in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};

use super::{Connection, Error, MIGRATIONS, Result, Store, trouble};

const APPLICATION_ID: i64 = 0x536E_676B;
const STEPS_BETWEEN_LOOKS: i32 = 1_000;
const FLUSH_BYTES: u64 = 512 * 1024;
const LONGEST_PAUSE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// There is no file, or nothing in it.
    Empty,
    Current,
    /// It needs migrating.
    Older,
    Newer,
    Foreign,
    Damaged,
}

/// What a file is, found without changing it. `thoroughly` reads every page of it too.
pub async fn kind(path: &Path, thoroughly: bool) -> Result<Kind> {
    kind_and(path, thoroughly, async |kind| kind).await
}

/// Runs `then` with the file still open if it has a log, so that a crash's long log is read through only once.
pub async fn kind_and<T>(
    path: &Path,
    thoroughly: bool,
    then: impl AsyncFnOnce(Kind) -> T,
) -> Result<T> {
    if !path.exists() {
        return Ok(then(Kind::Empty).await);
    }
    // Closing a connection that may write would fold in the log that a crash left, and hold up the start.
    let has_log = !thoroughly && keeps_a_log(path) && with_suffix(path, "-wal").exists();
    let mut db = SqliteConnectOptions::new().filename(path).read_only(has_log).connect().await?;
    let length = path.metadata()?.len();
    let kind = match examine(&mut db, length, thoroughly).await {
        Err(error) if trouble(&error).is_none() => {
            let is_sqlite = error
                .as_database_error()
                .and_then(|cause| cause.code())
                .is_none_or(|code| code != "26");
            Ok(if is_sqlite { Kind::Damaged } else { Kind::Foreign })
        }
        found => found,
    };
    match kind {
        Ok(kind) if has_log => {
            let done = then(kind).await;
            db.close().await.map(|()| done)
        }
        kind => {
            db.close().await?;
            Ok(then(kind?).await)
        }
    }
}

/// Moves the write-ahead log into the database, so that the one file is whole. Opening and closing it does that.
pub async fn fold_log_in(path: &Path) -> Result<()> {
    let mut db = SqliteConnectOptions::new().filename(path).connect().await?;
    sqlx::query("PRAGMA application_id").execute(&mut db).await?;
    db.close().await
}

/// Where SQLite keeps one of a database's other files, such as "-wal".
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether this is a working database, whose latest writes may be in a file beside it. A backup is not.
pub fn keeps_a_log(path: &Path) -> bool {
    let mut header = [0; 19];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(b"SQLite")
        && header[18] == 2
}

async fn examine(db: &mut Connection, length: u64, thoroughly: bool) -> Result<Kind> {
    let id: i64 = sqlx::query_scalar("PRAGMA application_id").fetch_one(&mut *db).await?;
    if id != APPLICATION_ID {
        let tables = "SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations'";
        let tables: i64 = sqlx::query_scalar(tables).fetch_one(db).await?;
        return Ok(if tables == 0 { Kind::Empty } else { Kind::Foreign });
    }
    let applied: Vec<Vec<u8>> =
        sqlx::query_scalar("SELECT checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(&mut *db)
            .await?;
    if applied.len() > MIGRATIONS.iter().len()
        || MIGRATIONS.iter().zip(&applied).any(|(known, sum)| *known.checksum != **sum)
    {
        return Ok(Kind::Newer);
    }
    if thoroughly {
        let verdict: String =
            sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *db).await?;
        // SQLite fills a last page that is cut short with zeros, and may find nothing amiss.
        let page: u32 = sqlx::query_scalar("PRAGMA page_size").fetch_one(&mut *db).await?;
        if verdict != "ok"
            || !length.is_multiple_of(page.into())
            || sqlx::query("PRAGMA foreign_key_check").fetch_optional(db).await?.is_some()
        {
            return Ok(Kind::Damaged);
        }
    }
    Ok(if applied.len() < MIGRATIONS.iter().len() { Kind::Older } else { Kind::Current })
}

impl Store {
    /// Writes one snapshot to a file that is empty, while writes go on. It flushes as it goes, since a result's
    /// commit would otherwise wait for the disk to take the whole copy.
    pub async fn copy_to(&self, file: &Path) -> Result<()> {
        let mut db = self.readers.connect_options().connect().await?;
        let copy = File::options().write(true).open(file)?;
        let mut flushed = 0;
        db.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, move || {
            let written = copy.metadata().map_or(0, |copy| copy.len());
            if written >= flushed + FLUSH_BYTES {
                let started = Instant::now();
                // A failure shows in the last flush.
                let _ = copy.sync_data();
                // So the disk is free half of the time.
                std::thread::sleep(started.elapsed().min(LONGEST_PAUSE));
                flushed = written;
            }
            true
        });
        let copied =
            sqlx::query("VACUUM INTO ?").bind(file.to_string_lossy()).execute(&mut db).await;
        copied.and(db.close().await)
    }

    /// Takes in all of a database of the same version in one transaction, unless this one has an
    /// event. Returns whether it did.
    pub async fn fill_from(&self, file: &Path) -> Result<bool> {
        // Held throughout, so that no event can be made meanwhile.
        let mut db = self.writer.acquire().await?;
        if sqlx::query("SELECT 1 FROM events").fetch_optional(&mut *db).await?.is_some() {
            return Ok(false);
        }
        let own = self.writer.connect_options().get_filename().to_owned();
        let file = file.to_owned();
        let copy = move || {
            let _held = db;
            let from = rusqlite::Connection::open(file)?;
            let mut to = rusqlite::Connection::open(own)?;
            Backup::new(&from, &mut to)?.step(-1)
        };
        match tokio::task::spawn_blocking(copy).await.map_err(io::Error::other)? {
            Ok(StepResult::Done) => Ok(true),
            Ok(_) => Err(Error::PoolTimedOut),
            Err(cause) => Err(io::Error::other(cause).into()),
        }
    }
}

/// The second folder for backups, and its mark.
pub async fn second_folder(db: &mut Connection) -> Result<(Option<String>, Option<String>)> {
    let row =
        sqlx::query!("SELECT second_folder, second_mark FROM installation").fetch_one(db).await?;
    Ok((row.second_folder, row.second_mark))
}

pub async fn set_second_folder(
    db: &mut Connection,
    folder: Option<&str>,
    mark: &str,
) -> Result<()> {
    execute!(db, "UPDATE installation SET second_folder = ?, second_mark = ?", folder, mark).await
}

/// A number that changes whenever another connection commits.
pub struct Watcher(Connection);

impl Watcher {
    pub async fn new(path: &Path) -> Result<Watcher> {
        Ok(Watcher(SqliteConnectOptions::new().filename(path).read_only(true).connect().await?))
    }

    pub async fn version(&mut self) -> Result<i64> {
        sqlx::query_scalar("PRAGMA data_version").fetch_one(&mut self.0).await
    }

    pub async fn close(self) -> Result<()> {
        self.0.close().await
    }
}

/// Whether the stored keys and public names follow this version's rules.
pub async fn names_are_current(db: &mut Connection) -> Result<bool> {
    sqlx::query_scalar!(r#"SELECT names_are_current AS "current: bool" FROM installation"#)
        .fetch_one(db)
        .await
}

pub async fn mark_names_current(db: &mut Connection) -> Result<()> {
    execute!(db, "UPDATE installation SET names_are_current = 1").await
}
