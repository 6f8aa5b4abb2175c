//! Backups: on demand, before an upgrade, and by themselves while the server runs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::app::backups::files::{on_disk, unusable};
use crate::app::backups::{rotation, second_folder};
use crate::app::prelude::*;
use crate::store::copies::Watcher;

pub struct Backups {
    /// Each folder with the times of its backups, newest first. The first is beside the database.
    pub folders: Vec<(PathBuf, Vec<DateTime<Utc>>)>,
    pub second_folder: Option<String>,
}

/// A consistent copy, which appears under its name only once it is whole.
pub async fn console_back_up(app: &App, target: &Path) -> Result<()> {
    let file = rotation::begin(target).map_err(unusable(target))?;
    app.store.copy_to(file.path()).await?;
    on_disk(target, move |target| rotation::finish(file, target)).await
}

pub async fn backups(actor: &Actor) -> Result<Backups> {
    actor.require_administrator()?;
    let second_folder = second_folder::named(&actor.app).await?;
    let folders = [None].into_iter().chain(second_folder.as_deref().map(Some)).map(|within| {
        let folder = actor.app.backup_state.folder(within);
        let times = rotation::list(&folder).into_iter().map(|(time, _)| time).collect();
        (folder, times)
    });
    Ok(Backups { folders: folders.collect(), second_folder })
}

/// Why the last backup failed, if it did.
pub fn backup_failure(app: &App) -> Option<Message> {
    app.backup_state.failure.lock().clone()
}

/// Makes one now. `alone` deletes the earlier ones, which may hold what has since been erased.
pub async fn back_up_now(actor: &Actor, alone: bool) -> Result<()> {
    actor.require_administrator()?;
    rotate(&actor.app, alone).await
}

/// A fresh one's name and bytes.
pub async fn download_backup(actor: &Actor) -> Result<(String, Vec<u8>)> {
    let app = &actor.app;
    actor.require_administrator()?;
    let database = &app.backup_state.database;
    let file = rotation::begin(database).map_err(unusable(database))?;
    app.store.copy_to(file.path()).await?;
    let name = rotation::name(Some("sungkahan"), app.now());
    Ok((name, on_disk(file.path(), |path| fs::read(path)).await?))
}

pub async fn set_second_folder(actor: &Actor, folder: Option<&str>) -> Result<()> {
    actor.require_administrator()?;
    // Windows copies a path with quotation marks round it.
    second_folder::choose(&actor.app, folder.map(|folder| folder.trim().trim_matches('"'))).await?;
    rotate(&actor.app, false).await
}

/// Makes one after each interval in which anything changed, and at once for each message on `now`, until that is closed.
pub async fn keep_backed_up(
    app: &App,
    interval: Duration,
    mut now: UnboundedReceiver<()>,
) -> Result<()> {
    let mut watcher = Watcher::new(&app.backup_state.database).await?;
    // The last run may have ended in a crash, so the first interval always makes one.
    let (mut saved, mut is_stopping) = (None, false);
    while !is_stopping {
        is_stopping = tokio::time::timeout(interval, now.recv()).await == Ok(None);
        let version = watcher.version().await.ok();
        if version.is_none() || version != saved {
            // One that fails, as when a stick is out, is tried again next time.
            saved = rotate(app, false)
                .await
                .map_err(|error| tracing::error!("A backup failed. {error}"))
                .ok()
                .and(version);
        }
    }
    Ok(watcher.close().await?)
}

pub(in crate::app) async fn back_up_before_upgrade(app: &App) -> Result<()> {
    let folder = app.backup_state.folder(None);
    fs::create_dir_all(&folder).map_err(unusable(&folder))?;
    console_back_up(app, &folder.join(rotation::name(Some("before-upgrade"), app.now()))).await
}

async fn rotate(app: &App, alone: bool) -> Result<()> {
    let _turn = app.backup_state.turn.lock().await;
    let name = rotation::name(None, app.now());
    let folders = [None].into_iter().chain(second_folder::named(app).await?.map(Some));
    let (mut made, mut failure) = (Vec::new(), None);
    // Each folder gets its own, so that a full laptop does not stop the one on the stick.
    for within in folders {
        match back_up_into(app, within.as_deref(), &name).await {
            Ok(()) => made.push(app.backup_state.folder(within.as_deref())),
            Err(error) if within.is_none() => failure = Some(error),
            Err(error) => {
                let second = t("backup-second").nest("cause", error.message());
                failure = failure.or(Some(Error::Unavailable(second)));
            }
        }
    }
    let alone = alone && failure.is_none();
    for folder in made {
        let newest = folder.join(&name);
        let pruned = on_disk(&folder, move |folder| rotation::prune(folder, &newest, alone)).await;
        failure = failure.or(pruned.err());
    }
    *app.backup_state.failure.lock() = failure.as_ref().map(Error::message);
    failure.map_or(Ok(()), Err)
}

async fn back_up_into(app: &App, within: Option<&str>, name: &str) -> Result<()> {
    if let Some(within) = within {
        second_folder::require_mark(app, within).await?;
    }
    let folder = &app.backup_state.folder(within);
    on_disk(folder, |folder| {
        rotation::sweep(folder);
        // Not its parents: with a disk pulled out, they would be made on the wrong one.
        if folder.is_dir() { Ok(()) } else { fs::create_dir(folder) }
    })
    .await?;
    console_back_up(app, &folder.join(name)).await
}
