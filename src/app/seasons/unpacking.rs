//! Where a season's event is read from. A received one is unpacked into a database of its own, which is thrown away after.

use std::sync::Arc;

use crate::app::EventSource;
use crate::app::error::broken;
use crate::app::prelude::*;
use crate::app::seasons::receiving::stored_archive;
use crate::app::seasons::season_view::view;
use crate::archive::read_chain;
use crate::store::unpacking;
use crate::tournament::{SeasonEventId, SeasonId};

pub async fn event_source(
    app: &App,
    reader: Reader<'_>,
    season: SeasonId,
    id: SeasonEventId,
) -> Result<Arc<EventSource>> {
    let view = view(app, reader, season).await?;
    let counted = view.events.iter().find(|event| event.id == id).ok_or(Error::NotFound)?;
    let (event, stamp) = (counted.places.id, counted.places.fingerprint.hash.clone());
    if view.withheld.contains(&id) && !matches!(reader, Reader::Preview(_)) {
        return Err(Error::Conflict(t("season-withheld")));
    }
    if counted.is_own {
        return Ok(Arc::new(EventSource { app: app.clone(), event, _folder: None }));
    }
    if let Some(same) = app.caches.unpacked.get(&id, &stamp) {
        return Ok(same);
    }
    let archive = stored_archive(&mut *app.store.read().await?, id).await?;
    let folder = tempfile::tempdir().map_err(Error::internal)?;
    let own = App::open(&folder.path().join("event.db")).await?;
    let (rows, mut db) = (read_chain(&archive.log).map_err(broken)?, own.store.write().await?);
    // The audit passes some logs that no database could have had.
    unpacking::fill(&mut db, &archive, &rows).await.map_err(|cause| {
        let error = Error::from(cause);
        let Error::Internal(_) = error else { return error };
        error.log();
        Error::Conflict(t("file-cannot-be-shown"))
    })?;
    db.commit().await?;
    Ok(app.caches.unpacked.put(id, stamp, EventSource { app: own, event, _folder: Some(folder) }))
}
