//! `sungkahan export`: an event's public archive.

use std::io::{self, Write};

use super::database::Database;
use super::{Result, Stop, printable};
use crate::app::{App, Error, Reader, events};
use crate::tournament::EventId;

#[derive(clap::Args)]
pub struct Args {
    /// The number in the address of the event's page
    event_id: i64,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> Result {
    let app = args.database.open_existing().await?;
    let archive =
        match events::archive(&app, Reader::Console, EventId(args.event_id), Vec::new()).await {
            Err(Error::NotFound) => Err(no_such_event(&app, &args.database, args.event_id).await?),
            other => other.map_err(Stop::from),
        };
    app.close().await;
    let mut out = io::stdout().lock();
    let written = out.write_all(&archive?).and_then(|()| out.flush());
    written.map_err(|cause| Stop::because("Cannot write the archive", cause))
}

pub async fn no_such_event(app: &App, database: &Database, id: i64) -> Result<Stop> {
    let events = events::events(app, Reader::Console).await?.into_iter().rev();
    let listed: String = events
        .map(|event| format!("\n  {}  {}", event.id, printable(event.details.name)))
        .collect();
    let others = if listed.is_empty() { " It has no events." } else { " Its events are:" };
    Ok(Stop(format!("{} has no event {}.{others}{listed}", database.path()?.display(), id)))
}
