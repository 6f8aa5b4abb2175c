//! What a public page is made from. It has no request, so a static site can make one too.

use askama::Template;
use chrono::{DateTime, Utc};

use crate::app::{
    Actor, App, DivisionView, EventView, MatchView, Reader, Result, Subject, division, events,
    registration, results,
};
use crate::tournament::{EventId, MatchId};
use crate::web::http::cache::Rendered;
use crate::web::links::{Links, Mode};
use crate::web::render;

pub struct Visit {
    pub app: App,
    mode: Mode,
    /// Who looks at a preview.
    official: Option<Actor>,
    path: String,
    now: DateTime<Utc>,
}

impl Visit {
    pub fn new(app: &App, mode: Mode, official: Option<Actor>, path: String) -> Visit {
        Visit { app: app.clone(), mode, official, path, now: app.now() }
    }

    pub fn links(&self) -> Links<'_> {
        Links { mode: self.mode, here: Some(&self.path), now: Some(self.now) }
    }

    pub fn reader(&self) -> Reader<'_> {
        match (&self.official, self.mode) {
            (Some(official), _) => Reader::Preview(official),
            (None, Mode::Static(_)) => Reader::Snapshot,
            (None, Mode::Public | Mode::Preview) => Reader::Public,
        }
    }

    pub async fn event(&self, id: EventId) -> Result<EventView> {
        events::event(&self.app, self.reader(), id).await
    }

    pub async fn division(&self, subject: Subject) -> Result<DivisionView> {
        division::view(&self.app, self.reader(), subject).await
    }

    pub async fn match_view(&self, id: MatchId) -> Result<MatchView> {
        results::match_view(&self.app, self.reader(), id).await
    }

    /// For a page that leads to a sign-up form only while that is open.
    pub async fn until_sign_up_changes(&self, event: EventId, page: Rendered) -> Result<Rendered> {
        Ok(Rendered {
            until: registration::next_sign_up_change(&self.app, event, self.now).await?,
            ..page
        })
    }
}

/// A page that a change of this event outdates or, with `None`, a change of any.
pub fn html(event: impl Into<Option<EventId>>, page: &impl Template) -> Result<Rendered> {
    let mut html = render(page)?;
    // Link previews need the title again, and a template cannot use its block twice.
    let title =
        html.split_once("<title>").and_then(|(_, rest)| rest.split_once(" · Sungkahan</title>"));
    if let Some((title, _)) = title {
        let tag = format!("</title><meta property=\"og:title\" content=\"{title}\">");
        html = html.replacen("</title>", &tag, 1);
    }
    let content_type = "text/html; charset=utf-8";
    Ok(Rendered { body: html.into(), content_type, event: event.into(), ..Rendered::default() })
}

pub fn file(event: EventId, content_type: &'static str, body: impl Into<Vec<u8>>) -> Rendered {
    Rendered { body: body.into(), content_type, event: Some(event), ..Rendered::default() }
}

pub fn download(name: String, file: Rendered) -> Result<Rendered> {
    Ok(Rendered { file_name: Some(name), ..file })
}
