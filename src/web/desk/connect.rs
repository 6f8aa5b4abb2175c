//! Letting the venue's phones connect, and seeing that they can.

use super::prelude::*;
use crate::web::parts::qr::Qr;
use crate::web::venue::Access;

#[derive(Template)]
#[template(path = "desk/connect.html")]
struct ConnectPage<'a> {
    desk: &'a Desk,
    is_on: bool,
    access: &'a Access,
    /// The last phone's address, and how many minutes ago it was heard.
    phone: Option<(String, i64)>,
    /// Each address on cards that no longer works, with where to print them again.
    stale: Vec<(String, String)>,
}

pub async fn page(desk: Desk) -> Reply {
    let cards = tables::all_cards(&desk.actor).await?;
    let access = &desk.visitor.site.venue.access();
    let stale = cards.into_iter().filter(|card| access.is_stale(&card.address));
    let mut stale: Vec<_> = stale.map(|card| (card.address, paths::CARDS.at(card.event))).collect();
    stale.sort();
    stale.dedup();
    let phone = access
        .last_phone
        .map(|(address, at)| (address.to_string(), (desk.actor.app.now() - at).num_minutes()));
    let is_on = access.is_fixed || tables::venue_access(&desk.actor.app).await?;
    desk.show_plain(&ConnectPage { desk: &desk, is_on, access, phone, stale })
}

#[derive(Deserialize)]
struct Switch {
    on: bool,
}

pub async fn switch(Posted(desk, form): Posted) -> Reply {
    let is_on = form.read::<Switch>()?.on;
    tables::set_venue_access(&desk.actor, is_on).await?;
    desk.visitor.site.follow_networks(is_on);
    Ok(redirect(paths::CONNECT))
}
