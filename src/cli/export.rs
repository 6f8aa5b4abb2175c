//! `sungkahan export`: an event's public archive.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::database::Database;
use super::{Result, Stop, printable};
use crate::app::{App, Error, Reader, events};
use crate::tournament::EventId;

#[derive(clap::Args)]
pub struct Args {
    /// The number in the address of the event's page
    event_id: i64,
    /// Write this file, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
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
    let archive = in_ascii(&String::from_utf8_lossy(&archive?));
    let written = match &args.output {
        // A slip must not replace a database, or anything else that is not an archive.
        Some(file) if file.exists() && file.extension().is_none_or(|ending| ending != "json") => {
            let file = file.display();
            return Err(Stop(format!("{file} already exists. Name a new file, or a .json one.")));
        }
        Some(file) => fs::write(file, archive),
        None => io::stdout().write_all(archive.as_bytes()).and_then(|()| io::stdout().flush()),
    };
    written.map_err(|cause| Stop::because("Cannot write the archive", cause))
}

/// The same JSON, in letters that PowerShell's `>` cannot spoil.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter.is_ascii() {
            true => ascii.push(letter),
            false => ascii.extend(
                letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
            ),
        }
    }
    ascii
}

pub async fn no_such_event(app: &App, database: &Database, id: i64) -> Result<Stop> {
    let events = events::events(app, Reader::Console).await?.into_iter().rev();
    let listed: String = events
        .map(|event| format!("\n  {}  {}", event.id, printable(event.details.name)))
        .collect();
    let others = if listed.is_empty() { " It has no events." } else { " Its events are:" };
    Ok(Stop(format!("{} has no event {}.{others}{listed}", database.path()?.display(), id)))
}
