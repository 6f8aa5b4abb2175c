//! Pages that are made to be printed, on A4 or Letter and in black and white.

pub mod badges;
pub mod bracket;
pub mod cards;
pub mod certificates;
pub mod poster;
pub mod round;
pub mod strips;
pub mod timetable;

use axum::response::{Html, IntoResponse};

use crate::web::desk::prelude::*;

use super::public::report;

#[derive(Template)]
#[template(path = "print/index.html")]
struct IndexPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    view: &'a EventView,
    has_timetable: bool,
}

pub async fn index(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Scorer, id).await?;
    let has_timetable = tables::day_plan(&desk.actor, id).await?.0.is_some();
    desk.show_plain(&IndexPage { desk: &desk, event: &view.event, view, has_timetable })
}

/// The public report, but with the full names of children.
pub async fn full_report(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let (view, ruled) =
        events::event_and_rulings(&desk.actor.app, desk.as_official(Role::Scorer), id).await?;
    let links = Links { here: Some(&paths::REPORT.at(id)), ..Links::of(&view.event) };
    Ok(Html(report::of(&desk.actor.app, &view, &ruled, links).await?.into_bytes()).into_response())
}
