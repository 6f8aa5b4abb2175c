//! `sungkahan demo`: a sample festival, in a database that is thrown away.

use std::path::Path;

use super::listen::Listen;
use super::{Result, Stop};
use crate::app::demo::{Demo, stage_festival};
use crate::app::{App, secrets};
use crate::web::{Site, paths};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    listen: Listen,
}

pub async fn run(args: Args) -> Result {
    let _logging = super::logging::to_console();
    let folder = tempfile::tempdir()
        .map_err(|cause| Stop::because("Cannot make a temporary folder", cause))?;
    let path = folder.path().join("demo.db");
    let demo = stage(&path).await?;
    let app = App::open(&path).await?;
    let listening = args.listen.bind(false).await?;
    let key = secrets::random();
    let words = format!(
        "A made-up festival is in mid-play. Nothing done here is kept.\n\n\
         Open this link to sign in as its organiser:\n  {}\n\n\
         Its public pages start at:\n  {}\n",
        listening.link(paths::DEMO.at(&key)),
        listening.link(paths::EVENT.at(demo.event)),
    );
    let site = Site::new(app.clone()).with_demo_key(&key, demo.administrator);
    let served = listening.serve(site, words, || {}).await;
    app.close().await;
    served
}

/// On connections of its own, whose statements and caches the server then does not hold.
async fn stage(path: &Path) -> crate::app::Result<Demo> {
    let app = App::open(path).await?;
    let demo = stage_festival(&app).await;
    app.close().await;
    demo
}
