//! `sungkahan backup` and `sungkahan restore`.

use std::fs;
use std::path::PathBuf;

use super::database::{Database, lock};
use super::{Result, Stop, printable};
use crate::app::{Event, backups, restore};
use crate::text::time::moment_with_zone;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub async fn back_up(Args { file, database }: Args) -> Result {
    // With the two paths swapped, it would be the database that was replaced.
    if fs::metadata(&file).is_ok_and(|there| there.is_dir() || there.len() > 0) {
        return Err(Stop(format!("{} already exists. Name a new file.", file.display())));
    }
    let app = database.open_existing().await?;
    let made = backups::console_back_up(&app, &file).await;
    app.close().await;
    made?;
    println!("Backed up to {}", file.display());
    Ok(())
}

pub async fn restore(Args { file, database }: Args) -> Result {
    let path = database.path()?;
    let _held_meanwhile = lock(&path)?;
    let (contents, aside) = restore::replace(&path, &file).await.map_err(|error| {
        let what = format!("{} was not restored, and nothing was changed", file.display());
        Stop::because(what, Stop::from(error).0)
    })?;
    println!("Restored to {}", path.display());
    for (Event { details, .. }, changed) in contents {
        let changed = moment_with_zone(changed, details.time_zone);
        println!("  {}, last changed {changed}", printable(&details.name));
    }
    if let Some(aside) = aside {
        println!("What was there before is in {}", aside.display());
    }
    Ok(())
}
