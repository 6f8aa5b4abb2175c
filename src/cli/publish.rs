//! `sungkahan publish`: an event's public pages as a static site.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use super::database::Database;
use super::export::no_such_event;
use super::{Result, Stop};
use crate::app::Error;
use crate::tournament::EventId;
use crate::web::static_site;

/// Lists the files that were written, so that the next run can clear away those that are no more.
const MANIFEST: &str = "sungkahan-files.txt";

#[derive(clap::Args)]
pub struct Args {
    /// The number in the address of the event's page
    event_id: i64,
    /// The folder to write to: a new one, or one that was published to before
    dir: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> Result {
    let (dir, index) = (&args.dir, args.dir.join("index.html"));
    let cannot = |Stop(cause)| Stop::because(format!("Cannot publish to {}", dir.display()), cause);
    let before = fs::read_to_string(dir.join(MANIFEST)).ok();
    if before.is_none() && index.exists() {
        return Err(cannot(Stop("it holds another site. Name a new folder.".into())));
    }
    let (app, mut names) = (args.database.open_existing().await?, BTreeSet::new());
    let add = |name: &str, bytes: &[u8]| {
        if names.is_empty() {
            fs::create_dir_all(dir)?;
            // If this run fails, the next must still know the folder for its own.
            fs::OpenOptions::new().create(true).append(true).open(dir.join(MANIFEST))?;
        }
        names.insert(name.to_owned());
        fs::write(dir.join(name), bytes)
    };
    let written = match static_site::write(&app, EventId(args.event_id), add).await {
        Err(Error::NotFound) => Err(no_such_event(&app, &args.database, args.event_id).await?),
        other => other.map_err(|error| cannot(error.into())),
    };
    app.close().await;
    written?;
    let tidy = || {
        let listed = before.iter().flat_map(|list| list.lines());
        let stale: BTreeSet<_> = listed.filter(|name| !names.contains(*name)).collect();
        for file in fs::read_dir(dir)? {
            let file = file?;
            if file.file_name().to_str().is_some_and(|name| stale.contains(name)) {
                fs::remove_file(file.path())?;
            }
        }
        let list: String = names.iter().map(|name| format!("{name}\n")).collect();
        fs::write(dir.join(MANIFEST), list)
    };
    tidy().map_err(|cause| cannot(Stop(cause.to_string())))?;
    let _ = writeln!(std::io::stdout(), "Wrote {} files. Open {}", names.len(), index.display());
    Ok(())
}
