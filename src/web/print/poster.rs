//! Posters with a QR code: of a division's sign-up form, and of an event's "Where do I play?".

use crate::text::Language;
use crate::web::desk::prelude::*;
use crate::web::http::origin::Origin;
use crate::web::parts::qr::Qr;

#[derive(Template)]
#[template(path = "print/poster.html")]
struct PosterPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    link: String,
    is_local: bool,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, origin: Origin) -> Reply {
    let view = &desk.division(Role::Scorer, id).await?;
    let link = origin.address + &paths::SIGN_UP.at(id);
    desk.show_plain(&PosterPage { desk: &desk, view, link, is_local: origin.is_local })
}

#[derive(Template)]
#[template(path = "print/event_poster.html")]
struct EventPosterPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    link: String,
    is_local: bool,
}

pub async fn of_event(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    let event = &desk.event_alone(Role::Scorer, id).await?;
    let link = origin.address + &paths::FIND.at(id);
    desk.show_plain(&EventPosterPage { desk: &desk, event, link, is_local: origin.is_local })
}
