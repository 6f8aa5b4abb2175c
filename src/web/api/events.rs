//! Events.

use axum::extract::State;
use axum::http::HeaderMap;
use chrono::NaiveDate;

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::app::{self, EventDetails, NewCopy, seasons};
use crate::web::Site;
use crate::web::http::downloads::{JSON, download};
use crate::web::http::packed::NO_STORE;
use crate::web::public::log;
use crate::web::public::visit::Visit;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    name: String,
    /// An IANA name. The default is `Asia/Manila`.
    time_zone: Option<String>,
    /// Unless this is true the event is a draft, which only its officials can read.
    published: Option<bool>,
    venue: Option<String>,
    starts_on: Option<NaiveDate>,
    ends_on: Option<NaiveDate>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Publication {
    published: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Event {
    id: i64,
    /// The path of its public page.
    url: String,
    name: String,
    time_zone: &'static str,
    published: bool,
    venue: Option<String>,
    starts_on: Option<NaiveDate>,
    ends_on: Option<NaiveDate>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EventCopy {
    name: String,
    starts_on: Option<NaiveDate>,
    /// Whether the entrants come too.
    entrants: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct CopiedEvent {
    #[serde(flatten)]
    event: Event,
    /// Why each entrant who could not come was left out.
    left_out: Vec<String>,
}

impl From<app::Event> for Event {
    fn from(app::Event { id, published, details, .. }: app::Event) -> Event {
        let EventDetails { name, venue, starts_on, ends_on, time_zone } = details;
        let (url, time_zone) = (paths::EVENT.at(id), time_zone.name());
        Event { id: id.0, url, name, time_zone, published, venue, starts_on, ends_on }
    }
}

/// List the events, newest first
#[utoipa::path(get, path = "/events", responses((status = OK, description = "The events", body = [Event])))]
pub async fn list(caller: Caller) -> Reply<Json<Vec<Event>>> {
    let all = events::events(&caller.app, caller.reader()).await?;
    Ok(Json(all.into_iter().map(Event::from).collect()))
}

/// Create an event
#[utoipa::path(post, path = "/events", request_body = NewEvent,
    responses((status = CREATED, description = "The event", body = Event)))]
pub async fn create(caller: Caller, Body(new): Body<NewEvent>) -> Reply<Created<Event>> {
    let NewEvent { name, time_zone, published, venue, starts_on, ends_on } = new;
    let time_zone = app::time_zone(time_zone.as_deref())?;
    let details = EventDetails { name, venue, starts_on, ends_on, time_zone };
    let event = events::create_event(caller.actor()?, details, published.unwrap_or(false)).await?;
    Ok((StatusCode::CREATED, Json(event.into())))
}

/// Read an event
#[utoipa::path(get, path = "/events/{id}",
    responses((status = OK, description = "The event", body = Event)))]
pub async fn get(caller: Caller, Id(id): Id<EventId>) -> Reply<Json<Event>> {
    Ok(Json(events::event(&caller.app, caller.reader(), id).await?.event.into()))
}

/// Publish an event, or make it a draft again
#[utoipa::path(put, path = "/events/{id}/published", request_body = Publication,
    responses((status = OK, description = "The event", body = Event)))]
pub async fn publish(
    caller: Caller,
    Id(id): Id<EventId>,
    Body(body): Body<Publication>,
) -> Reply<Json<Event>> {
    Ok(Json(events::publish_event(caller.actor()?, id, body.published).await?.into()))
}

/// Read an event's public archive, which `sungkahan audit` checks
#[utoipa::path(get, path = "/events/{id}/archive",
    responses((status = OK, description = "The archive", body = Object)))]
pub async fn archive(
    caller: Caller,
    Id(id): Id<EventId>,
    State(site): State<Site>,
    headers: HeaderMap,
) -> Reply {
    let mut packed = if caller.actor().is_ok() {
        let make = async move { log::packed_archive(&caller.app, caller.reader(), id).await };
        in_turn(&site.app, Lane::Logs, make).await??
    } else {
        let path = paths::ARCHIVE.at(id);
        let visit = Visit::public(&site.app, path.clone());
        site.cache.get(&site.app, (path, Lane::Logs), || log::archive(visit, id)).await?
    };
    packed.file_name = None;
    Ok(packed.respond(&headers, NO_STORE))
}

/// Copy an event as a draft, with no draw or result
#[utoipa::path(post, path = "/events/{id}/copy", request_body = EventCopy,
    responses((status = CREATED, description = "The new event", body = CopiedEvent)))]
pub async fn copy(
    caller: Caller,
    Id(id): Id<EventId>,
    Body(EventCopy { name, starts_on, entrants }): Body<EventCopy>,
) -> Reply<Created<CopiedEvent>> {
    let new = NewCopy { name, starts_on, entrants: entrants.unwrap_or(false) };
    let (event, left_out) = events::copy_event(caller.actor()?, id, &new).await?;
    let left_out = left_out.iter().map(ToString::to_string).collect();
    Ok((StatusCode::CREATED, Json(CopiedEvent { event: event.into(), left_out })))
}

/// Read the file that is sent to a season: the archive and a private roster. It is for the event's organisers
#[utoipa::path(get, path = "/events/{id}/file",
    responses((status = OK, description = "The event file", body = Object)))]
pub async fn file(caller: Caller, Id(id): Id<EventId>) -> Reply {
    let file = seasons::event_file(caller.actor()?, id).await?;
    Ok(download(&format!("event-{id}.json"), JSON, file))
}
