//! A season's events, read as the files of their static sites: served one at a time, or saved with the season's own pages.

use std::io;
use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;

use super::http::cache::{Lasts, Rendered};
use super::http::extract::Id;
use super::http::failure::Reply;
use super::http::session::Desk;
use super::links::{InSeason, Links, Mode};
use super::parts::ranking::{self, RANKS_A_PAGE};
use super::pictures::Shape;
use super::public::saved::Contents;
use super::public::visit::Visit;
use super::public::{lesson, pictures, saved_page, season};
use super::{Site, assets, paths, public, static_site};
use crate::app::work::{Lane, in_turn};
use crate::app::{App, Error, EventSource, Reader, Result, seasons};
use crate::game::Game;
use crate::text::{Language, t};
use crate::tournament::{SeasonEventId, SeasonId};

type File = (SeasonId, SeasonEventId, String);

pub async fn serve(Id(file): Id<File>, State(site): State<Site>, headers: HeaderMap) -> Reply {
    if let Some(asset) = assets::respond(&file.2, "", &headers) {
        return Ok(asset);
    }
    let path = paths::SEASON_FILE.at(&file);
    public::serve(site, headers, (path, Lane::Logs), |visit| make(visit, file)).await
}

pub async fn preview(desk: Desk, Id(file): Id<File>, headers: HeaderMap) -> Reply {
    if let Some(asset) = assets::respond(&file.2, "", &headers) {
        return Ok(asset);
    }
    let path = paths::SEASON_FILE.at(&file);
    public::preview(desk, headers, (path, Lane::Logs), |visit| Box::pin(make(visit, file))).await
}

async fn make(visit: Visit, (season, event, name): File) -> Result<Rendered> {
    let (source, contents) =
        open(&visit.app, visit.reader(), (season, event), visit.links().mode).await?;
    let found = static_site::files(&contents).into_iter().find(|file| file.0 == name);
    let (_, language, saved) = found.ok_or(Error::NotFound)?;
    let (path, make) = &*saved;
    let saving = Visit::to_save(&source.app, contents, path.clone());
    let mut rendered = language.speak_through(make(saving)).await?;
    // Its own scope has the ids of another database.
    rendered.lasts = Lasts::default();
    Ok(rendered)
}

/// `mode` is that of the season's own pages.
async fn open(
    app: &App,
    reader: Reader<'_>,
    (id, event): (SeasonId, SeasonEventId),
    mode: Mode,
) -> Result<(Arc<EventSource>, Arc<Contents>)> {
    let name = seasons::view(app, reader, id).await?.season.details.name.clone();
    let source = seasons::event_source(app, reader, id, event).await?;
    let mut contents = Contents::read(&source.app, source.event).await?;
    contents.season = Some(InSeason { id, name, mode });
    Ok((source, Arc::new(contents)))
}

/// Hands each file to `add`, by name. Each event has a folder of its own.
pub async fn write(
    app: &App,
    id: SeasonId,
    mut add: impl FnMut(&str, &[u8]) -> io::Result<()>,
) -> Result<()> {
    let view = seasons::view(app, Reader::Snapshot, id).await.map_err(|error| {
        if let Error::NotFound = error { Error::Conflict(t("season-is-draft")) } else { error }
    })?;
    let (links, own) = (Links { mode: Mode::StaticSeason(id), ..Links::PUBLIC }, app.clone());
    let rankings = ranking::listed(&view);
    let mut pages = vec![saved_page(paths::SEASON, season::page, id)];
    for &(number, _, length) in &rankings {
        for page in 1..=length.div_ceil(RANKS_A_PAGE) {
            pages.push(saved_page(paths::SEASON_RANKING, season::ranking, (id, number, page)));
        }
    }
    pages.extend(Game::ALL.map(|game| saved_page(paths::LESSON, lesson::page, game)));
    for (number, ..) in rankings {
        let ids = (id, number, Shape::Wide);
        pages.push(saved_page(paths::SEASON_PICTURE, pictures::of_season, ids));
    }
    pages.push(saved_page(paths::COVER, pictures::cover, ()));
    let making = async move {
        let mut files = Vec::new();
        for (path, make) in pages {
            for language in Language::ALL {
                let visit = Visit::to_save_season(&own, id, path.clone());
                let made = language.speak_through(make(visit)).await?;
                files.push((language.speak(|| links.to(&path)), made.into_bytes()));
            }
        }
        Ok::<_, Error>(files)
    };
    let files = in_turn(app, Lane::StaticSite, making).await??;
    for (name, bytes) in files.into_iter().chain(assets::files()) {
        add(&name, &bytes).map_err(Error::internal)?;
    }
    for counted in &view.events {
        let event = counted.id;
        if view.withheld.contains(&event) {
            continue;
        }
        let own = app.clone();
        let opening =
            async move { open(&own, Reader::Snapshot, (id, event), Mode::StaticSeason(id)).await };
        let (source, contents) = in_turn(app, Lane::StaticSite, opening).await??;
        static_site::write_contents(&source.app, contents, |name, bytes| {
            add(&format!("events/{event}/{name}"), bytes)
        })
        .await?;
    }
    Ok(())
}
