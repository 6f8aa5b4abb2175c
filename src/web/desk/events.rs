//! An official's events, and publishing one.

use super::prelude::*;
use crate::app::Season;

#[derive(Template)]
#[template(path = "desk/home.html")]
struct HomePage<'a> {
    desk: &'a Desk,
    events: Vec<(Event, Role)>,
    seasons: Vec<Season>,
}

pub async fn list(desk: Desk) -> Reply {
    if let Some(table) = desk.to_own_table(None) {
        return Ok(table);
    }
    let events = desk.events().await?.into_iter();
    let events =
        events.filter_map(|event| desk.actor.role(event.id).map(|role| (event, role))).collect();
    let seasons = match desk.actor.administrator {
        true => seasons::list(&desk.actor.app, Reader::Known(&desk.actor)).await?,
        false => Vec::new(),
    };
    desk.show_plain(&HomePage { desk: &desk, events, seasons })
}

#[derive(Deserialize)]
struct Publishing {
    published: bool,
}

pub async fn publish(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let Publishing { published } = form.read()?;
    events::publish_event(&desk.actor, id, published).await?;
    let notice = if published { t("done-published") } else { t("done-unpublished") };
    Ok(done(paths::DESK_EVENT.at(id), notice))
}
