//! The SQLite database: its connections, and all SQL, a file for each subject.
//!
//! Functions take a connection, never a pool. There is one writer, so asking for it while
//! holding its transaction would wait for ever.

/// Runs a statement that is checked against the schema, as `sqlx::query!` takes it.
macro_rules! execute {
    ($db:expr, $($query:tt)*) => {
        futures_util::TryFutureExt::map_ok(sqlx::query!($($query)*).execute(&mut *$db), drop)
    };
}

/// Reads a query's one value, which is JSON. A long list loads far faster so than row by row.
macro_rules! fetch_json {
    ($db:expr, $($query:tt)*) => {
        async { super::from_json(&sqlx::query_scalar!($($query)*).fetch_one(&mut *$db).await?) }
    };
}

pub mod appearances;
pub mod awards;
pub mod batches;
pub mod branding;
pub mod byes;
pub mod calls;
pub mod cards;
pub mod checklist;
pub mod coaches;
pub mod copies;
pub mod delegations;
pub mod divisions;
pub mod draws;
pub mod entrants;
pub mod entries;
pub mod events;
pub mod facts;
pub mod fouls;
pub mod log;
pub mod officials;
pub mod penalties;
pub mod players;
pub mod presence;
pub mod protests;
pub mod qualifications;
pub mod recordings;
pub mod restores;
pub mod seasons;
pub mod sign_ups;
pub mod stamps;
pub mod table_rules;
pub mod table_settings;
pub mod teams;
pub mod timetables;
pub mod unpacking;
pub mod users;
pub mod withdrawals;

use std::path::Path;
use std::time::Duration;

use futures_util::FutureExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::migrate::Migrator;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection as _, Sqlite, SqlitePool};

pub use sqlx::{Error, Result};

pub use crate::people::words::fold;

pub type Connection = sqlx::SqliteConnection;
pub type Transaction = sqlx::Transaction<'static, Sqlite>;

static MIGRATIONS: Migrator = sqlx::migrate!();

/// More than the lanes of `app/lanes.rs` can hold for strangers, so that officials always have some.
const READERS: u32 = 8;

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    /// For checking sessions and tokens, so that no write waits for a page to be read.
    sign_in: SqlitePool,
    checkpointer: SqlitePool,
}

impl Store {
    /// Opens the database at `path`, creating it if need be. It must be [`Store::migrate`]d before use.
    pub async fn open(path: &Path) -> Result<Store> {
        // It will hold birth dates and contacts. If this fails, so does SQLite, and says why.
        #[cfg(unix)]
        drop(
            std::os::unix::fs::OpenOptionsExt::mode(&mut std::fs::File::options(), 0o600)
                .write(true)
                .create_new(true)
                .open(path),
        );
        let options = SqliteConnectOptions::new()
            .filename(path)
            .busy_timeout(Duration::from_secs(5))
            // On macOS a plain flush does not reach the disk.
            .pragma("fullfsync", "on");
        let writing = options
            .clone()
            .create_if_missing(true)
            // Or an erased name would stay in the file's free space.
            .pragma("secure_delete", "on")
            // Only a fallback: the server has `checkpoint` do it, so that no result waits for one.
            .pragma("wal_autocheckpoint", "20000")
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        // On a full disk SQLite rolls back by itself, and sqlx would think the transaction open for ever.
        let writer = pool(1).after_release(|db, _| {
            Box::pin(async move {
                db.ping().await?;
                Ok(!db.is_in_transaction())
            })
        });
        Ok(Store {
            writer: writer.connect_with(writing).await?,
            checkpointer: pool(1).connect_lazy_with(options.clone()),
            readers: pool(READERS).connect_lazy_with(options.clone().read_only(true)),
            sign_in: pool(1).connect_lazy_with(options.read_only(true)),
        })
    }

    pub async fn migrate(&self) -> Result<()> {
        Ok(MIGRATIONS.run(&self.writer).await?)
    }

    /// A consistent snapshot to read from.
    pub async fn read(&self) -> Result<Transaction> {
        self.readers.begin().boxed().await
    }

    /// Only for finding who holds a session or a token.
    pub async fn read_credentials(&self) -> Result<PoolConnection<Sqlite>> {
        self.sign_in.acquire().boxed().await
    }

    /// The one write transaction. It locks at once, so what it reads cannot go stale.
    pub async fn write(&self) -> Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").boxed().await
    }

    /// Copies the write-ahead log into the database, as far as it can without making anyone wait.
    pub async fn checkpoint(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.checkpointer).await.map(drop)
    }

    /// Empties the write-ahead log, which still holds what has just been erased. Returns whether it
    /// could: a reader that outlasts the wait keeps the old pages there.
    pub async fn empty_log(&self) -> Result<bool> {
        // SQLite refuses a second checkpoint at once, without waiting for the first.
        let _no_other = self.checkpointer.acquire().await?;
        let checkpoint = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)");
        checkpoint.fetch_one(&self.writer).await.map(|was_blocked| !was_blocked)
    }

    /// Closes the writer last, which folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.sign_in.close().await;
        self.checkpointer.close().await;
        self.writer.close().await;
    }
}

/// A failure that can pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It is full, gone or read-only.
    Disk,
    /// Another program holds the database, or too many requests wait for it.
    Busy,
}

#[expect(clippy::wildcard_enum_match_arm, reason = "it is an enum of sqlx")]
pub fn trouble(error: &Error) -> Option<Trouble> {
    match error {
        Error::PoolTimedOut => Some(Trouble::Busy),
        Error::Io(_) => Some(Trouble::Disk),
        // SQLite's primary result codes.
        Error::Database(cause) => match cause.code()?.parse::<u32>().ok()? & 0xFF {
            5 | 6 => Some(Trouble::Busy),
            8 | 10 | 13 | 14 => Some(Trouble::Disk),
            _ => None,
        },
        _ => None,
    }
}

/// Nested values and long lists cross as JSON.
fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::Decode(error.into()))
}

/// An enum, or a time zone, from the word that stands for it in a column.
fn from_word<T: DeserializeOwned>(word: String) -> Result<T> {
    serde_json::from_value(word.into()).map_err(|error| Error::Decode(error.into()))
}

/// The ids of rows that one statement inserted, which are consecutive.
fn ids_up_to(last: i64, count: usize) -> impl Iterator<Item = i64> {
    last + 1 - count as i64..=last
}
