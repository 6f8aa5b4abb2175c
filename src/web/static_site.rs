//! An event's public pages as files that link to each other, with no server.

use std::collections::HashSet;
use std::io;

use super::links::{Links, Mode};
use super::public::saved::Contents;
use super::public::visit::Visit;
use super::{assets, paths, public};
use crate::app::{App, Error, Reader, Result, events};
use crate::archive::read_chain;
use crate::text::{Language, t};
use crate::tournament::EventId;

/// Hands each file to `add`, by name.
pub async fn write(
    app: &App,
    id: EventId,
    mut add: impl FnMut(&str, &[u8]) -> io::Result<()>,
) -> Result<()> {
    if !events::is_published(app, id).await? {
        return Err(Error::Conflict(t("site-is-draft")));
    }
    let view = events::event(app, Reader::Public, id).await?;
    let log = read_chain(&events::log(app, Reader::Public, id).await?)
        .map_err(|_| Error::internal("the log's chain is broken"))?;
    let (contents, mode) = (Contents { view, log }, Mode::Static(id));
    let (links, mut written) = (Links { mode, ..Links::PUBLIC }, HashSet::new());
    let pages: Vec<_> = public::pages().iter().flat_map(|page| (page.saved)(&contents)).collect();
    for (path, make) in pages {
        for language in Language::ALL {
            let name = match () {
                () if path == paths::LOGO.at(id) => links.logo(&contents.view.event),
                () if path == paths::THEME.at(id) => links.theme(&contents.view.event),
                () => Some(language.speak(|| links.to(&path))),
            };
            let Some(name) = name.filter(|name| written.insert(name.clone())) else { continue };
            match language.speak_through(make(Visit::new(app, mode, None, path.clone()))).await {
                Ok(rendered) => add(&name, &rendered.body).map_err(Error::internal)?,
                // Not every entry has a record, nor every draw a bracket.
                Err(Error::NotFound) => break,
                Err(error) => return Err(error),
            }
        }
    }
    assets::files().try_for_each(|(name, bytes)| add(&name, &bytes)).map_err(Error::internal)
}
