//! An event's public pages as files that link to each other, with no server.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::links::{Links, Mode};
use super::public::Saved;
use super::public::saved::Contents;
use super::public::visit::Visit;
use super::{assets, paths, public};
use crate::app::work::{Lane, in_turn};
use crate::app::{App, Error, Result, events};
use crate::text::{Language, t};
use crate::tournament::EventId;

/// The files that one thread makes in a turn.
const BATCH: usize = 60;

/// Hands each file to `add`, by name.
pub async fn write(
    app: &App,
    id: EventId,
    add: impl FnMut(&str, &[u8]) -> io::Result<()>,
) -> Result<()> {
    if !events::is_published(app, id).await? {
        return Err(Error::Conflict(t("site-is-draft")));
    }
    let reading = app.clone();
    let contents =
        in_turn(app, Lane::StaticSite, async move { Contents::read(&reading, id).await });
    write_contents(app, Arc::new(contents.await??), add).await
}

/// Each file but the assets: its name, its language and how to make it.
pub(super) fn files(contents: &Contents) -> Vec<(String, Language, Arc<Saved>)> {
    let event = &contents.view.event;
    let links = Links { mode: Mode::Static(event.id), ..Links::PUBLIC };
    let (mut names, mut files) = (HashSet::new(), Vec::new());
    for saved in public::pages().iter().flat_map(|page| (page.saved)(contents)).map(Arc::new) {
        for language in Language::ALL {
            let name = match &saved.0 {
                path if *path == paths::LOGO.at(event.id) => links.logo(event),
                path if *path == paths::THEME.at(event.id) => links.theme(event),
                path => Some(language.speak(|| links.to(path))),
            };
            let name = name.filter(|name| names.insert(name.clone()));
            files.extend(name.map(|name| (name, language, saved.clone())));
        }
    }
    files
}

pub(super) async fn write_contents(
    app: &App,
    contents: Arc<Contents>,
    mut add: impl FnMut(&str, &[u8]) -> io::Result<()>,
) -> Result<()> {
    let files = files(&contents);
    let batches = files.chunks(BATCH).map(|batch| {
        in_turn(app, Lane::StaticSite, make(app.clone(), contents.clone(), batch.to_vec()))
    });
    let mut batches = stream::iter(batches.collect::<Vec<_>>()).buffered(3);
    while let Some(batch) = batches.next().await {
        batch??.iter().try_for_each(|(name, bytes)| add(name, bytes)).map_err(Error::internal)?;
    }
    assets::files().try_for_each(|(name, bytes)| add(&name, &bytes)).map_err(Error::internal)
}

async fn make(
    app: App,
    contents: Arc<Contents>,
    batch: Vec<(String, Language, Arc<Saved>)>,
) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for (name, language, saved) in batch {
        let (path, make) = &*saved;
        let visit = Visit::to_save(&app, contents.clone(), path.clone());
        match language.speak_through(make(visit)).await {
            Ok(rendered) => files.push((name, rendered.into_bytes())),
            // Not every entry has a record, nor every draw a bracket.
            Err(Error::NotFound) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(files)
}
