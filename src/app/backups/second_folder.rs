//! The second folder, and the mark by which it is known. Any USB stick may get the drive letter of the last.

use std::fs;
use std::path::Path;

use crate::app::backups::files::on_disk;
use crate::app::prelude::*;
use crate::app::secrets;
use crate::store::copies;

const MARK: &str = "sungkahan-mark.txt";

/// As it was typed.
pub(super) async fn named(app: &App) -> Result<Option<String>> {
    Ok(stored(app).await?.0)
}

/// The folder and its mark.
async fn stored(app: &App) -> Result<(Option<String>, Option<String>)> {
    Ok(copies::second_folder(&mut *app.store.read().await?).await?)
}

/// Marks the folder, and stores its name.
pub(super) async fn choose(app: &App, typed: Option<&str>) -> Result<()> {
    let own = app.backup_state.database.parent().and_then(|own| own.canonicalize().ok());
    let suits = |folder: &Path| {
        folder.is_absolute() && folder.is_dir() && folder.canonicalize().ok() != own
    };
    if !typed.map(Path::new).is_none_or(suits) {
        return Err(Error::invalid("second_folder", t("backup-folder")));
    }
    // One mark for all of an installation's sticks, so that two can be used in turn.
    let mark = stored(app).await?.1.unwrap_or_else(secrets::random);
    if typed.is_some() {
        let mark = mark.clone();
        on_disk(&app.backup_state.folder(typed), move |folder| {
            fs::create_dir_all(folder)?;
            fs::write(folder.join(MARK), mark)
        })
        .await?;
    }
    let mut db = app.store.write().await?;
    copies::set_second_folder(&mut db, typed, &mark).await?;
    Ok(db.commit().await?)
}

pub(super) async fn require_mark(app: &App, within: &str) -> Result<()> {
    let folder = app.backup_state.folder(Some(within));
    let (_, mark) = stored(app).await?;
    let (is_there, found) = on_disk(&folder, |folder| {
        Ok((folder.is_dir(), fs::read_to_string(folder.join(MARK)).ok()))
    })
    .await?;
    match (mark, found) {
        (Some(mark), Some(found)) if mark == found => Ok(()),
        // 0.1.0 made the folder, and left no mark in it.
        (None, None) if is_there => choose(app, Some(within)).await,
        _ => Err(Error::Unavailable(t("backup-unmarked").with("path", within))),
    }
}
