//! Where log lines go: errors to the terminal, and a server's every line to a file.

use std::path::Path;
use std::sync::Mutex;

use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::fmt::writer::MakeWriterExt;

/// There is one older file too.
const FILE_BYTES: usize = 2 * 1024 * 1024;
/// For a console that is not taking any. Further lines are dropped.
const WAITING_LINES: usize = 200;

pub fn to_terminal() {
    tracing_subscriber::fmt().with_max_level(Level::ERROR).with_writer(std::io::stderr).init();
}

/// For a server. Selecting text in a Windows console blocks every write to it, so lines go there through a thread
/// of their own, which runs until the guard is dropped.
fn console() -> (NonBlocking, WorkerGuard) {
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(std::io::stderr())
}

pub fn to_console() -> WorkerGuard {
    let (console, guard) = console();
    tracing_subscriber::fmt().with_max_level(Level::ERROR).with_writer(console).init();
    guard
}

/// The file is the database's, with `.log` added to its name.
pub fn beside(database: &Path) -> WorkerGuard {
    let (console, guard) = console();
    let limit = ContentLimit::BytesSurpassed(FILE_BYTES);
    let file = FileRotate::new(
        database.with_added_extension("log"),
        AppendCount::new(1),
        limit,
        Compression::None,
        None,
    );
    let both = Mutex::new(file).and(console.with_max_level(Level::ERROR));
    tracing_subscriber::fmt()
        .with_max_level(Level::INFO)
        .with_target(false)
        .log_internal_errors(false)
        .with_writer(both)
        .init();
    guard
}
