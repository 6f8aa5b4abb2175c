//! An official's events, and the desk of one: its tables, what waits, and the next step.

use super::prelude::*;
use crate::app::{Admission, Event, EventView, Found, HallView, Holder, Reader, Wait};
use crate::text::time::clock;
use crate::text::{self, Message};
use crate::tournament::EventId;
use crate::web::parts;
use crate::web::parts::hall::TableMatch;
use crate::web::parts::queue::{Waiting, queue};

/// A whole round robin is ready at once.
const MOST_READY: usize = 12;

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
    hall: &'a HallView,
    tables: Vec<(u32, Option<TableMatch<'a>>)>,
    /// Each with the tables that it could be called to.
    ready: Vec<(TableMatch<'a>, Vec<u32>)>,
    more_ready: usize,
    /// Each with who asked, and when.
    arbiter_requests: Vec<(TableMatch<'a>, Message)>,
    knocking: Vec<Holder>,
    cards_are_stale: bool,
    /// Each division with sign-ups to approve, and how many.
    pending: Vec<(&'a DivisionView, usize)>,
}

struct NextStep {
    words: Message,
    /// A button's label and link.
    action: Option<(Message, String)>,
}

pub async fn list(desk: Desk) -> Reply {
    if let Some(table) = desk.to_own_table(None) {
        return Ok(table);
    }
    let events = events::events(&desk.app, Reader::Known(&desk.actor)).await?.into_iter();
    let events =
        events.filter_map(|event| desk.actor.role(event.id).map(|role| (event, role))).collect();
    desk.show(&Form::default(), &HomePage { desk: &desk, events })
}

pub async fn overview(desk: Desk, Id(id): Id<EventId>) -> Reply {
    if let Some(table) = desk.to_own_table(Some(id)) {
        return Ok(table);
    }
    let hall = &tables::shared_hall(&desk.app, &desk.visitor.site.halls, &desk.actor, id).await?;
    let (view, busy, uncalled) = (&hall.event, hall.busy(), hall.uncalled().count());
    let mut knocking = tables::holders(&desk.app, &desk.actor, id).await?;
    knocking.retain(|holder| holder.status == Admission::Waiting);
    let table_match =
        |found @ (division, state)| TableMatch::new(hall, found, hall.wait(&busy, division, state));
    let arbiter_requests = hall.arbiter_requests.iter().filter_map(|arbiter_request| {
        let asked = t("summoned-by")
            .with("user", &arbiter_request.user_name)
            .with("time", clock(arbiter_request.asked_at, view.event.details.time_zone));
        Some((
            TableMatch {
                table: arbiter_request.table,
                ..table_match(hall.find(arbiter_request.match_id)?)
            },
            asked,
        ))
    });
    let organises = desk.actor.is(Role::Organiser, id);
    let cards =
        if organises { tables::cards(&desk.app, &desk.actor, id).await? } else { Vec::new() };
    let pending = if organises {
        registration::pending_sign_ups(&desk.app, &desk.actor, id).await?
    } else {
        Vec::new()
    };
    let pending = pending
        .into_iter()
        .filter_map(|(id, count)| Some((view.divisions.iter().find(|one| one.id == id)?, count)));
    let access = desk.visitor.site.venue.access();
    let page = EventPage {
        desk: &desk,
        event: &view.event,
        view,
        next: next_step(hall, organises, !knocking.is_empty()),
        queue: queue(&view.divisions),
        pending: pending.collect(),
        hall,
        tables: (1..=hall.table_settings.tables)
            .map(|table| (table, TableMatch::at_table(hall, table)))
            .collect(),
        ready: first_ready(hall)
            .into_iter()
            .map(|found| (table_match(found), hall.tables_for(found.0, found.1)))
            .collect(),
        more_ready: uncalled.saturating_sub(MOST_READY),
        arbiter_requests: arbiter_requests.collect(),
        knocking,
        cards_are_stale: cards.iter().any(|card| access.is_stale(&card.address)),
    };
    desk.show_live(&page)
}

/// Those that can be called come before those that wait.
fn first_ready(hall: &HallView) -> Vec<Found<'_>> {
    let (busy, mut kinds) = (hall.busy(), [const { Vec::new() }; 3]);
    for found @ (division, state) in hall.uncalled() {
        let kind = match hall.wait(&busy, division, state) {
            None | Some(Wait::SentBack) => 0,
            Some(Wait::Busy { .. }) => 2,
            Some(_) => 1,
        };
        kinds[kind].push(found);
        if kinds[0].len() == MOST_READY {
            break;
        }
    }
    kinds.into_iter().flatten().take(MOST_READY).collect()
}

pub async fn publish(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let event = events::publish_event(&desk.app, &desk.actor, id, form.has("published")).await?;
    let notice = if event.published {
        "Everyone can now follow the event."
    } else {
        "The event is a draft again."
    };
    Ok(done(paths::DESK_EVENT.at(id), notice))
}

fn next_step(hall: &HallView, organises: bool, phone_waits: bool) -> NextStep {
    let view = &hall.event;
    let step = |words, label, link| NextStep { words, action: Some((label, link)) };
    let wait = |words| NextStep { words, action: None };
    let to_draw = view.divisions.iter().find(|division| events::overview(division).next.is_some());
    let playing = view.divisions.iter().find(|division| events::overview(division).ready > 0);
    let has_no_show = (1..=hall.table_settings.tables).any(|table| {
        hall.at_table(table).is_some_and(|(found, _)| TableMatch::new(hall, found, None).is_no_show)
    });
    match (to_draw.filter(|_| organises), playing) {
        _ if !hall.arbiter_requests.is_empty() => wait(t("desk-step-summoned")),
        _ if phone_waits => wait(t("desk-step-phone")),
        _ if has_no_show => wait(t("desk-step-no-show")),
        _ if view.divisions.is_empty() && organises => step(
            t("desk-step-division"),
            t("desk-add-division"),
            paths::NEW_DIVISION.at(view.event.id),
        ),
        (Some(division), _) if division.field_size() < 2 => step(
            t("desk-step-register").with("division", &division.name),
            t("desk-register"),
            paths::ENTRANTS.at(division.id),
        ),
        (Some(division), _) if division.is_drawn() => step(
            t("desk-step-next-draw").with("division", &division.name),
            t("go-to-draw"),
            paths::DRAW.at(division.id),
        ),
        (Some(division), _) => step(
            t("desk-step-first-draw").with("division", &division.name),
            t("go-to-draw"),
            paths::DRAW.at(division.id),
        ),
        (None, Some(_)) if hall.table_settings.tables > 0 => {
            let busy = hall.busy();
            let can_start = hall.uncalled().any(|(division, state)| {
                matches!(hall.wait(&busy, division, state), None | Some(Wait::SentBack))
            });
            match can_start && hall.free_tables().next().is_some() {
                true => wait(t("desk-step-call")),
                false => step(
                    t("desk-step-enter"),
                    t("paper-title"),
                    paths::PAPER_RESULTS.at(view.event.id),
                ),
            }
        }
        (None, Some(division)) => step(
            t("desk-step-play").with("division", &division.name),
            t("desk-enter"),
            paths::DESK_DIVISION.at(division.id),
        ),
        _ if view.divisions.is_empty() || to_draw.is_some() => wait(t("desk-step-wait")),
        _ if view.divisions.iter().all(|division| division.is_finished()) => step(
            t("desk-step-finished"),
            t("medals"),
            Links::of(&view.event).to(paths::MEDALS.at(view.event.id)),
        ),
        _ => wait(t("desk-step-queue")),
    }
}
