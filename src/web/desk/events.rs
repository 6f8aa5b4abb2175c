//! An official's events, and the overview of one with its next step.

use super::prelude::*;
use crate::app::Event;
use crate::app::views::{EventView, Reader};
use crate::text;
use crate::tournament::EventId;
use crate::web::parts;
use crate::web::parts::queue::{Waiting, queue};

#[derive(Template)]
#[template(path = "desk/home.html")]
struct HomePage<'a> {
    desk: &'a Desk,
    events: Vec<(Event, Role)>,
}

#[derive(Template)]
#[template(path = "desk/event.html")]
struct EventPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    view: &'a EventView,
    next: NextStep,
    queue: Vec<Waiting<'a>>,
}

struct NextStep {
    words: String,
    /// A button's label and link.
    action: Option<(&'static str, String)>,
}

pub async fn list(desk: Desk) -> Reply {
    let events = desk.app.events(Reader::Known(&desk.actor)).await?.into_iter();
    let events =
        events.filter_map(|event| desk.actor.role(event.id).map(|role| (event, role))).collect();
    desk.show(&Form::default(), &HomePage { desk: &desk, events })
}

pub async fn overview(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.app.event(desk.as_official(Role::Scorer), id).await?;
    let queue = queue(&view.divisions);
    let next = next_step(view, desk.actor.is(Role::Organiser, id));
    desk.show(&Form::default(), &EventPage { desk: &desk, event: &view.event, view, next, queue })
}

pub async fn publish(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let event = desk.app.publish_event(&desk.actor, id, form.has("published")).await?;
    let notice = if event.published {
        "Everyone can now follow the event."
    } else {
        "The event is a draft again."
    };
    Ok(done(paths::DESK_EVENT.at(id), notice))
}

fn next_step(view: &EventView, organises: bool) -> NextStep {
    let step = |words: String, label, link| NextStep { words, action: Some((label, link)) };
    let wait = |words: &str| NextStep { words: words.into(), action: None };
    let to_draw = view.divisions.iter().find(|division| division.overview().next.is_some());
    let playing = view.divisions.iter().find(|division| division.overview().ready > 0);
    match (to_draw.filter(|_| organises), playing) {
        _ if view.divisions.is_empty() && organises => step(
            "Add a division: a group of players who compete for one title.".into(),
            "Add a division",
            paths::NEW_DIVISION.at(view.event.id),
        ),
        (Some(division), _) if division.entrants().count() < 2 => step(
            format!("Register the entrants of {}.", division.name),
            "Register entrants",
            paths::ENTRANTS.at(division.id),
        ),
        (Some(division), _) if division.is_drawn() => step(
            format!("{} is ready for its next draw.", division.name),
            "Go to the draw",
            paths::DRAW.at(division.id),
        ),
        (Some(division), _) => step(
            format!("When everyone in {} is registered, make the draw.", division.name),
            "Go to the draw",
            paths::DRAW.at(division.id),
        ),
        (None, Some(division)) => step(
            format!("Matches are ready to play in {}.", division.name),
            "Enter results",
            paths::DESK_DIVISION.at(division.id),
        ),
        _ if view.divisions.is_empty() || to_draw.is_some() => {
            wait("Wait for the organiser to make the draw.")
        }
        _ if view.divisions.iter().all(|division| division.is_finished()) => step(
            "Every division is finished.".into(),
            "See the results",
            Links::of(&view.event).event(&view.event.id),
        ),
        _ => wait("Play can go on once an arbiter has settled the games in the queue."),
    }
}
