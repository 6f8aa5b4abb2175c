//! Work on files, and its errors in words.

use std::io;
use std::path::Path;

use crate::app::{Error, Result};
use crate::text::t;

/// Does work on a file off the async threads, since a USB stick can take seconds.
pub(in crate::app) async fn on_disk<T: Send + 'static>(
    path: &Path,
    work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
) -> Result<T> {
    let path = path.to_owned();
    tokio::task::spawn_blocking(move || work(&path).map_err(unusable(&path)))
        .await
        .map_err(Error::internal)?
}

pub(in crate::app) fn unusable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| {
        Error::Unavailable(t("backup-file").with("path", path.display()).with("cause", cause))
    }
}
