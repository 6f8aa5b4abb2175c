//! Bringing a backup back. It is checked and migrated as a copy, so a bad one touches nothing.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};
use tempfile::TempDir;

use crate::app::Event;
use crate::app::accounts::users::check_set_up_key;
use crate::app::backups::files::{on_disk, unusable};
use crate::app::backups::rotation;
use crate::app::backups::state::BackupState;
use crate::app::players::upgrade::upgrade_names;
use crate::app::prelude::*;
use crate::archive::read_chain;
use crate::store::copies::{Kind, with_suffix};
use crate::store::restores::{self, Restore};
use crate::store::{Store, copies, events, log};

/// A place beside the database for a backup to be put, and then checked.
pub struct Staging(TempDir);

/// Each event of a backup, with the time of its last change.
pub type Contents = Vec<(Event, DateTime<Utc>)>;

impl Staging {
    fn beside(database: &Path) -> Result<Staging> {
        let folder = database.parent().unwrap_or(Path::new("."));
        let made = tempfile::Builder::new().prefix("restoring-").tempdir_in(folder);
        made.map(Staging).map_err(unusable(folder))
    }

    pub fn file(&self) -> PathBuf {
        self.0.path().join("backup.db")
    }

    /// Leaves the file whole, sound and of this version, with the restore noted in it, and without what `replaced`
    /// knows to be revoked.
    async fn prepare(&self, replaced: &Path, now: DateTime<Utc>) -> Result<Contents> {
        if require_usable(copies::kind(&self.file(), true).await?)? == Kind::Empty {
            return Err(Error::invalid("file", t("backup-foreign")));
        }
        let store = Store::open(&self.file()).await?;
        let checked = async {
            store.migrate().await?;
            let mut db = store.write().await?;
            let mut contents: Contents = Vec::new();
            for event in events::all(&mut db).await? {
                let rows = read_chain(&log::rows(&mut db, event.id).await?)
                    .map_err(|_| Error::invalid("file", t("backup-damaged")))?;
                contents.extend(rows.last().map(|row| (event, row.time)));
            }
            for &(Event { id, .. }, changed_at) in &contents {
                restores::note(&mut db, id, Restore { restored_at: now, changed_at }).await?;
            }
            // A database that is missing or damaged has no revocations to pass on.
            let revoked = restores::revocations(replaced).await.unwrap_or_default();
            restores::revoke(&mut db, &revoked).await?;
            db.commit().await?;
            Ok(contents)
        };
        let checked = checked.await;
        store.close().await;
        checked
    }
}

/// For the holder of the set-up link.
pub async fn begin_restore(app: &App, key: &str) -> Result<Staging> {
    check_set_up_key(app, key).await?;
    Staging::beside(&app.backup_state.database)
}

/// Fills a fresh installation while it runs.
pub async fn finish_restore(app: &App, key: &str, staging: Staging) -> Result<Contents> {
    if copies::keeps_a_log(&staging.file()) {
        return Err(Error::invalid("file", t("backup-working")));
    }
    let contents = staging.prepare(&app.backup_state.database, app.now()).await?;
    check_set_up_key(app, key).await?;
    let app = app.clone();
    let fill = async move {
        if !app.store.fill_from(&staging.file()).await? {
            return Err(Error::Conflict(t("backup-not-fresh")));
        }
        app.waking.begin_again(app.now());
        let upgraded = upgrade_names(&app).await;
        contents.iter().for_each(|(event, _)| app.revisions.raise(event.id));
        upgraded.map(|_| contents)
    };
    // A task of its own, so that a browser that hangs up cannot stop it halfway.
    tokio::spawn(fill).await.map_err(Error::internal)?
}

/// Replaces a database that no server has open, even a damaged one. Also returns where that was put aside.
pub async fn replace(database: &Path, backup: &Path) -> Result<(Contents, Option<PathBuf>)> {
    let staging = Staging::beside(database)?;
    let folder = BackupState::beside(database).folder(None);
    let staged = staging.file();
    on_disk(backup, move |backup| copy_with_log(backup, &staged)).await?;
    let contents = staging.prepare(database, Utc::now()).await?;
    let names = (0..)
        .map(|late| rotation::name(Some("before-restore"), Utc::now() + TimeDelta::seconds(late)));
    let aside = names
        .map(|name| folder.join(name))
        .find(|path| !path.exists())
        .filter(|_| database.exists());
    let kept = aside.clone();
    let swap = move |database: &Path| {
        if let Some(kept) = kept {
            fs::create_dir_all(folder)?;
            copy_with_log(database, &kept)?;
        }
        let mut file = rotation::begin(database)?;
        std::io::copy(&mut fs::File::open(staging.file())?, &mut file)?;
        // SQLite would play the old write-ahead log onto the new file.
        for companion in ["-wal", "-shm"].map(|suffix| with_suffix(database, suffix)) {
            if companion.exists() {
                fs::remove_file(companion)?;
            }
        }
        rotation::finish(file, database)
    };
    on_disk(database, swap).await?;
    if let Some(aside) = &aside {
        // A ruined one stays as it is.
        let _ = copies::fold_log_in(aside).await;
    }
    Ok((contents, aside))
}

pub async fn latest_restore(actor: &Actor, event: EventId) -> Result<Option<Restore>> {
    actor.require_throughout(Role::Scorer, event)?;
    Ok(restores::latest(&mut *actor.app.store.read().await?, event).await?)
}

pub(in crate::app) fn require_usable(kind: Kind) -> Result<Kind> {
    let refusal = match kind {
        Kind::Empty | Kind::Current | Kind::Older => return Ok(kind),
        Kind::Newer => t("backup-newer"),
        Kind::Foreign => t("backup-foreign"),
        Kind::Damaged => t("backup-damaged"),
    };
    Err(Error::invalid("file", refusal))
}

/// After a crash the latest results are in the write-ahead log alone.
fn copy_with_log(from: &Path, to: &Path) -> std::io::Result<()> {
    rotation::copy(from, to)?;
    let [from, to] = [from, to].map(|path| with_suffix(path, "-wal"));
    if from.exists() { rotation::copy(&from, &to) } else { Ok(()) }
}
