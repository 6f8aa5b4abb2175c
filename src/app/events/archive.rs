//! An event's public archive.

use std::io::Write;

use crate::app::error::broken;
use crate::app::prelude::*;
use crate::archive::{Divisions, Sources};
use crate::store::{divisions, entries, log, users};

/// Writes it as JSON. It holds the whole log meanwhile, so the server calls it only in [`Lane::Logs`](crate::app::work::Lane).
pub async fn archive<W: Write>(
    app: &App,
    reader: Reader<'_>,
    id: EventId,
    mut out: W,
) -> Result<W> {
    let mut db = app.store.read().await?;
    let view = EventView::read(app, &mut db, reader, id).await?.for_reader(Reader::Public);
    // Straight from the tables, so that an audit sees any that have drifted from the log.
    let mut divisions = Divisions::new();
    for division in &view.divisions {
        divisions.insert(division.id, divisions::load(&mut db, division.id).await?.facts);
    }
    let sources = Sources {
        divisions,
        log: log::rows(&mut db, id).await?,
        texts: log::texts(&mut db, id).await?,
        moves: entries::moves_of_event(&mut db, id).await?,
        accounts: users::names(&mut db).await?,
    };
    drop(db);
    let is_private = |id, text: &str| view.division(id).is_some_and(|one| !one.shows_reason(text));
    sources.write(is_private, &mut out).map_err(broken)?.map_err(Error::internal)?;
    out.write_all(b"\n").map_err(Error::internal)?;
    Ok(out)
}
