//! Table cards, four to a page.

use crate::app::TableCard;
use crate::web::desk::prelude::*;
use crate::web::parts::qr::Qr;

#[derive(Template)]
#[template(path = "print/cards.html")]
struct CardsPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    /// Each with its link, and its code in two halves.
    cards: Vec<(TableCard, String, String)>,
}

#[derive(Deserialize)]
struct Only {
    table: Lazy<u32>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    let event = &desk.event_alone(Role::Organiser, id).await?;
    let cards = tables::cards(&desk.actor, id).await?.into_iter();
    let Only { table } = query.read()?;
    let only = table.ok();
    let cards = cards.filter(|card| table.is_blank() || only == Some(card.table)).map(|card| {
        let (first, second) = card.code.split_at(card.code.len() / 2);
        let code = format!("{first}-{second}");
        let link = format!("{}{}", card.address, paths::CARD.at(&card.code));
        (card, link, code)
    });
    desk.show_plain(&CardsPage { desk: &desk, event, cards: cards.collect() })
}
