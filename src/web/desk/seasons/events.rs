//! A season's events: dropping files on it, adding this database's own, and checking and correcting one.

use std::collections::BTreeMap;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::IntoResponse;

use crate::app::{CountedEvent, FileArrival, Received, SeasonView};
use crate::archive::event_file::MAX_EVENT_FILE;
use crate::tournament::{SeasonEventId, SeasonId};
use crate::web::desk::prelude::*;
use crate::web::http::failure::Failure;
use crate::web::http::form_parts::{FormPart, FormParts};
use crate::web::parts::ranking;

#[derive(Template)]
#[template(path = "desk/seasons/events.html")]
struct EventsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SeasonView,
    /// Each file that was just sent, by name, and what became of it.
    sent: &'a [(String, Result<Received, Message>)],
    /// This database's events that it does not have.
    others: Vec<Event>,
}

#[derive(Template)]
#[template(path = "desk/seasons/event.html")]
struct EventPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SeasonView,
    event: &'a CountedEvent,
}

pub async fn list(desk: Desk, Id(id): Id<SeasonId>) -> Reply {
    show_list(&desk, id, &Form::default(), &[]).await
}

/// Each file is taken or refused by itself, and only one is in memory at a time.
pub async fn receive(desk: Desk, Id(id): Id<SeasonId>, request: Request) -> Reply {
    desk.season(id).await?;
    let mut parts = FormParts::of(request).await?;
    let (mut form, mut sent) = (Form::default(), Vec::new());
    while let Some(part) = parts.next(MAX_EVENT_FILE).await? {
        match part {
            FormPart::Text(name, text) => form = form.with(&name, text),
            FormPart::File(name, file) => {
                desk.visitor.require_token(&form)?;
                let received = match file {
                    Ok(bytes) => {
                        seasons::receive(&desk.actor, id, bytes).await.map_err(Failure::from)
                    }
                    Err(too_large) => Err(too_large),
                };
                sent.push((name, received.map_err(|failure| failure.message)));
            }
        }
    }
    if sent.is_empty() {
        let form = Form::default().refused(Error::invalid("file", t("season-no-file")))?;
        return show_list(&desk, id, &form, &[]).await;
    }
    sent.sort_by_key(|(_, received)| received.is_ok());
    let status = if sent[0].1.is_ok() { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY };
    Ok((status, show_list(&desk, id, &Form::default(), &sent).await?).into_response())
}

#[derive(Deserialize)]
struct Adding {
    event: EventId,
}

pub async fn add(Id(id): Id<SeasonId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require_administrator()?;
    let added = async { seasons::add_event(&desk.actor, id, form.read::<Adding>()?.event).await };
    match added.await {
        Ok(_) => Ok(done(paths::DESK_SEASON.at(id), t("done-season-event-added"))),
        Err(error) => show_list(&desk, id, &form.refused(error)?, &[]).await,
    }
}

pub async fn page(desk: Desk, Id(ids): Id<(SeasonId, SeasonEventId)>) -> Reply {
    show(&desk, ids, &Form::default()).await
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Confirm,
    Name,
    School,
    Remove,
}

#[derive(Deserialize)]
struct Changing {
    action: Action,
    fingerprint: String,
    school: String,
    #[serde(rename = "counts-as")]
    counts_as: BTreeMap<DivisionId, String>,
}

pub async fn change(
    Id(ids @ (id, event)): Id<(SeasonId, SeasonEventId)>,
    Posted(desk, form): Posted,
) -> Reply {
    let (actor, here) = (&desk.actor, paths::DESK_SEASON_EVENT.at(ids));
    actor.require_administrator()?;
    let changed = async {
        let Changing { action, fingerprint, school, counts_as } = form.read()?;
        Ok(match action {
            Action::Confirm => {
                seasons::confirm_fingerprint(actor, id, event, &fingerprint).await?;
                done(here, t("done-fingerprint"))
            }
            Action::Name => {
                seasons::name_divisions(actor, id, event, &Vec::from_iter(counts_as)).await?;
                done(here, t("saved"))
            }
            Action::School => {
                seasons::name_school(actor, id, event, &school).await?;
                done(paths::DESK_SEASON.at(id), t("saved"))
            }
            Action::Remove => {
                seasons::remove_event(actor, id, event).await?;
                done(paths::DESK_SEASON.at(id), t("done-season-event-removed"))
            }
        })
    };
    match changed.await {
        Ok(reply) => Ok(reply),
        Err(error) => show(&desk, ids, &form.refused(error)?).await,
    }
}

async fn show_list(
    desk: &Desk,
    id: SeasonId,
    form: &Form,
    sent: &[(String, Result<Received, Message>)],
) -> Reply {
    let view = &desk.season(id).await?;
    let mut others = desk.events().await?;
    others.retain(|other| !view.counts(other.id));
    desk.show(form, &EventsPage { desk, form, view, sent, others })
}

async fn show(desk: &Desk, (id, event): (SeasonId, SeasonEventId), typed: &Form) -> Reply {
    let view = &desk.season(id).await?;
    let event = view.events.iter().find(|one| one.id == event).ok_or(Error::NotFound)?;
    let stored = event.places.divisions.iter().fold(Form::default(), |form, division| {
        form.with_some(&format!("counts-as-{}", division.id), view.counted_as(event, division))
    });
    let form = &stored.with_some("school", event.school.as_ref()).overlaid(typed);
    desk.show(form, &EventPage { desk, form, view, event })
}
