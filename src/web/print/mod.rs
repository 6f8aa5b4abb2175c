//! Pages that are made to be printed, on A4 or Letter and in black and white.

pub mod bracket;
pub mod cards;
pub mod certificates;
pub mod poster;
pub mod round;
pub mod strips;

use crate::app::Event;
use crate::app::views::EventView;
use crate::tournament::EventId;
use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "print/index.html")]
struct IndexPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    view: &'a EventView,
}

pub async fn index(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.app.event(desk.as_official(Role::Scorer), id).await?;
    desk.show(&Form::default(), &IndexPage { desk: &desk, event: &view.event, view })
}
