//! Opening a database: checking it, backing it up if it is older, and migrating it.

use std::path::Path;
use std::sync::Arc;

use super::backups::restore;
use super::backups::state::BackupState;
use super::{App, Result, secrets};
use crate::app::backups::schedule::back_up_before_upgrade;
use crate::app::players::upgrade::upgrade_names;
use crate::store::copies::Kind;
use crate::store::{Store, copies};

impl App {
    /// Opens the database at `path`, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<App> {
        let open = async |kind| -> Result<_> {
            Ok((restore::require_usable(kind)?, Store::open(path).await?))
        };
        let (kind, store) = copies::kind_and(path, false, open).await??;
        let app = App {
            store,
            backup_state: Arc::new(BackupState::beside(path)),
            revisions: Arc::default(),
            passwords: Arc::default(),
            throttle: Arc::default(),
            lanes: Arc::default(),
            known_credentials: Arc::default(),
            caches: Arc::default(),
            set_up_key: secrets::random().into(),
            waking: Arc::default(),
            clock_shift: Arc::default(),
        };
        if kind == Kind::Older {
            back_up_before_upgrade(&app).await?;
        }
        app.store.migrate().await?;
        upgrade_names(&app).await?;
        Ok(app)
    }
}
