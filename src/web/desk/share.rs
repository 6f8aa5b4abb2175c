//! How an event reaches others: the big screen, embedding, the static site, and files for other laptops.

use super::prelude::*;
use crate::web::http::downloads::{self, JSON, Zip, file_name};
use crate::web::http::origin::Origin;
use crate::web::static_site;

#[derive(Template)]
#[template(path = "desk/share.html")]
struct SharePage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    view: &'a EventView,
    origin: &'a Origin,
}

impl SharePage<'_> {
    fn link(&self) -> String {
        self.origin.address.clone() + &Links::PUBLIC.to(paths::EVENT.at(self.event.id))
    }

    fn is_finished(&self) -> bool {
        self.view.divisions.iter().all(DivisionView::is_finished)
    }

    fn has_brackets(&self) -> bool {
        self.view.divisions.iter().any(|one| one.is_drawn() && events::is_in_knockout(one))
    }

    fn frame(&self, path: paths::Path<DivisionId>, division: &DivisionView) -> String {
        let link = self.origin.address.clone() + &path.at(division.id);
        let Ok(title) = askama::filters::escape(&division.name, askama::filters::Html);
        format!(r#"<iframe src="{link}" title="{title}" width="100%" height="640"></iframe>"#)
    }
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    desk.show_plain(&SharePage { desk: &desk, event: &view.event, view, origin: &origin })
}

pub async fn download(desk: Desk, Id(id): Id<EventId>) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let mut zip = Zip::new(&format!("event-{id}-site"))?;
    static_site::write(&desk.actor.app, id, |name, bytes| zip.add(name, bytes)).await?;
    zip.download()
}

pub async fn event_file(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let event = desk.event_alone(Role::Organiser, id).await?;
    let file = seasons::event_file(&desk.actor, id).await?;
    Ok(downloads::download(&file_name(&event.details.name, "event.json"), JSON, file))
}

pub async fn settings_file(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let event = desk.event_alone(Role::Organiser, id).await?;
    let file = events::settings_file(&desk.actor, id).await?;
    Ok(downloads::download(&file_name(&event.details.name, "settings.json"), JSON, file))
}
