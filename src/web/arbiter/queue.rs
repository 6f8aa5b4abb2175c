//! An event's protested, flagged and held games.

use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::queue::{Waiting, queue};

#[derive(Template)]
#[template(path = "arbiter/queue.html")]
struct QueuePage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    queue: Vec<Waiting<'a>>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = desk.event(Role::Scorer, id).await?;
    desk.show_live(&QueuePage { desk: &desk, event: &view.event, queue: queue(&view.divisions) })
}
