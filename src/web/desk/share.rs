//! How an event reaches the public: the big screen, embedding, and the static site.

use std::io::{Cursor, Write};

use axum::http::header;
use axum::response::IntoResponse;
use zip::write::SimpleFileOptions;

use super::prelude::*;
use crate::app::{Event, EventView};
use crate::tournament::{DivisionId, EventId};
use crate::web::http::origin::Origin;
use crate::web::static_site;

#[derive(Template)]
#[template(path = "desk/share.html")]
struct SharePage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    view: &'a EventView,
    origin: &'a Origin,
}

impl SharePage<'_> {
    fn link(&self) -> String {
        self.origin.address.clone() + &Links::PUBLIC.to(paths::EVENT.at(self.event.id))
    }

    fn has_brackets(&self) -> bool {
        self.view.divisions.iter().any(|one| one.is_drawn() && events::is_in_knockout(one))
    }

    fn frame(&self, path: paths::Path<DivisionId>, division: &DivisionView) -> String {
        let (address, title) =
            (&self.origin.address, askama::filters::escape(&division.name, askama::filters::Html));
        let title = title.map(|title| title.to_string()).unwrap_or_default();
        format!(
            r#"<iframe src="{address}{}" title="{title}" width="100%" height="640"></iframe>"#,
            path.at(division.id)
        )
    }
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    desk.show(
        &Form::default(),
        &SharePage { desk: &desk, event: &view.event, view, origin: &origin },
    )
}

pub async fn download(desk: Desk, Id(id): Id<EventId>) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)
    };
    static_site::write(&desk.app, id, add).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/zip".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"event-{id}-site.zip\"")),
    ];
    Ok((headers, zip.finish().map_err(Error::internal)?.into_inner()).into_response())
}
