//! Starting from last time: a copy of an event or of a division, or an event from a file of settings.

use axum::extract::Request;
use axum::response::Response;

use super::prelude::*;
use crate::app::NewCopy;
use crate::tournament::Settings;
use crate::web::http::extract::{self, MAX_BODY};

#[derive(Template)]
#[template(path = "desk/copy_event.html")]
struct EventPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    events: Vec<Event>,
    /// Those of the file that has been sent.
    divisions: Option<Vec<(String, Settings)>>,
}

#[derive(Template)]
#[template(path = "desk/copy_division.html")]
struct DivisionPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    sources: Vec<(Event, Vec<(DivisionId, String)>)>,
}

/// What is copied.
#[derive(Deserialize)]
struct Source {
    event: Lazy<EventId>,
    division: Lazy<DivisionId>,
    /// The key of an uploaded file of settings.
    held: Option<String>,
}

pub async fn event_page(desk: Desk, query: Form) -> Reply {
    show_event(&desk, query).await
}

/// The file waits, so that the form which makes the event is an ordinary one, and acts once.
pub async fn upload(desk: Desk, request: Request) -> Reply {
    desk.actor.require_administrator()?;
    let (form, file) = match extract::upload(request, MAX_BODY).await {
        Ok(upload) => upload,
        Err(failure) => return show_event(&desk, Form::failed(failure)).await,
    };
    desk.visitor.require_token(&form)?;
    if let Err(error) = events::read_settings_file(&file) {
        return show_event(&desk, Form::default().refused(error)?).await;
    }
    let held = desk.visitor.site.uploads.hold(desk.actor.id, file[..].into());
    Ok(redirect(format!("{}?held={held}", paths::COPY_EVENT)))
}

pub async fn copy_event(Posted(desk, form): Posted) -> Reply {
    let actor = &desk.actor;
    actor.require_administrator()?;
    let copied = async {
        let new: NewCopy = form.read()?;
        if let Some(file) = held(&desk, &form)? {
            return Ok((events::event_from_settings(actor, &file, &new).await?, Vec::new()));
        }
        let old = form.read::<Source>()?.event.get()?;
        let (event, left_out) = events::copy_event(actor, old, &new).await?;
        Ok((event.id, left_out))
    };
    match copied.await {
        Ok((id, left_out)) => Ok(copied_to(paths::DESK_EVENT.at(id), left_out)),
        Err(error) => show_event(&desk, form.refused(error)?).await,
    }
}

pub async fn division_page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show_division(&desk, id, &Form::default()).await
}

pub async fn copy_division(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let Source { division, .. } = form.read()?;
    let copied =
        async { events::copy_division(&desk.actor, division.get()?, id, &form.read()?).await };
    match copied.await {
        Ok((division, left_out)) => Ok(copied_to(paths::ENTRANTS.at(division), left_out)),
        Err(error) => show_division(&desk, id, &form.refused(error)?).await,
    }
}

fn copied_to(to: String, left_out: Vec<Message>) -> Response {
    let summary = if left_out.is_empty() {
        t("done-copied")
    } else {
        t("done-copied-but").count(left_out.len())
    };
    done(to, [vec![summary], left_out].concat())
}

fn held(desk: &Desk, form: &Form) -> Result<Option<std::sync::Arc<[u8]>>> {
    let Some(key) = form.read::<Source>()?.held else { return Ok(None) };
    let file = desk.visitor.site.uploads.get(desk.actor.id, &key);
    file.map(Some).ok_or(Error::invalid("file", t("settings-file-gone")))
}

async fn show_event(desk: &Desk, mut form: Form) -> Reply {
    desk.actor.require_administrator()?;
    let divisions = match held(desk, &form) {
        Ok(file) => file.map(|file| events::read_settings_file(&file)).transpose()?,
        Err(error) => {
            form = form.refused(error)?;
            None
        }
    };
    let events = desk.events().await?;
    desk.show(&form, &EventPage { desk, form: &form, events, divisions })
}

async fn show_division(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let event = &desk.event_alone(Role::Organiser, id).await?;
    let sources = events::divisions_to_copy(&desk.actor).await?;
    desk.show(form, &DivisionPage { desk, form, event, sources })
}
