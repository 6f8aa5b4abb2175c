//! How an event reaches the public: its look, the big screen, embedding, and the static site.

use std::io::{Cursor, Write};

use axum::extract::Request;
use axum::http::header;
use axum::response::IntoResponse;
use zip::write::SimpleFileOptions;

use super::prelude::*;
use crate::app::{Branding, Event, EventView};
use crate::tournament::{DivisionId, EventId};
use crate::web::http::extract;
use crate::web::http::extract::MAX_BODY;
use crate::web::http::origin::Origin;
use crate::web::static_site;

const USUAL_ACCENT: &str = "#a8214f";

#[derive(Template)]
#[template(path = "desk/share.html")]
struct SharePage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    view: &'a EventView,
    origin: &'a Origin,
}

impl SharePage<'_> {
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
    show(&desk, id, &origin, &Form::default()).await
}

pub async fn save(Id(id): Id<EventId>, origin: Origin, Posted(desk, form): Posted) -> Reply {
    match async { events::set_branding(&desk.app, &desk.actor, id, read(&form)?).await }.await {
        Ok(()) => Ok(done(paths::SHARE.at(id), "Saved.")),
        Err(error) => show(&desk, id, &origin, &form.refused(error)?).await,
    }
}

pub async fn set_logo(desk: Desk, Id(id): Id<EventId>, origin: Origin, request: Request) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let mut refused = Form::default();
    match extract::upload(request, MAX_BODY).await {
        Ok((form, file)) => {
            desk.visitor.require_token(&form)?;
            match events::set_logo(
                &desk.app,
                &desk.actor,
                id,
                (!form.has("remove")).then_some(&file[..]),
            )
            .await
            {
                Ok(()) => return Ok(done(paths::SHARE.at(id), "Saved.")),
                Err(error) => refused = refused.refused(error)?,
            }
        }
        Err(failure) => refused.failure = Some(failure),
    }
    show(&desk, id, &origin, &refused).await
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

fn read(form: &Form) -> Result<Branding> {
    let accent = form
        .optional("accent")
        .filter(|accent| !accent.eq_ignore_ascii_case(USUAL_ACCENT))
        .map(|accent| {
            let bytes = hex::decode(accent.trim().trim_start_matches('#'))
                .ok()
                .and_then(|bytes| bytes.try_into().ok());
            bytes.ok_or_else(|| Error::invalid("accent", t("look-accent")))
        });
    let points = form.get("points").split([',', ' ']).filter(|word| !word.is_empty());
    let points = points.map(|word| {
        word.parse().map_err(|_| Error::invalid("points", t("form-number").with("found", word)))
    });
    Ok(Branding {
        accent: accent.transpose()?,
        logo: None,
        address: form.optional("address"),
        announcements: form.get("announcements").lines().map(String::from).collect(),
        points: points.collect::<Result<_>>()?,
        featured_table: form.number("featured_table")?,
    })
}

async fn show(desk: &Desk, id: EventId, origin: &Origin, typed: &Form) -> Reply {
    let view = &events::event(&desk.app, desk.as_official(Role::Organiser), id).await?;
    let branding = &view.event.branding;
    let stored = Form::default()
        .with(
            "accent",
            branding
                .accent
                .map_or(USUAL_ACCENT.into(), |accent| format!("#{}", hex::encode(accent))),
        )
        .with_some("address", branding.address.as_ref())
        .with("announcements", branding.announcements.join("\n"))
        .with("points", branding.points.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
        .with_some("featured_table", branding.featured_table);
    let form = &stored.overlaid(typed);
    desk.show(form, &SharePage { desk, form, event: &view.event, view, origin })
}
