//! An event's table cards, and the phones that hold them.

use super::prelude::*;
use crate::app::{Admission, Holder, TableCard};
use crate::tournament::{CardId, UserId};
use crate::web::http::origin::Origin;
use crate::web::venue::Access;

#[derive(Template)]
#[template(path = "desk/cards.html")]
struct CardsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    access: &'a Access,
    tables: Vec<Row<'a>>,
    /// The address on the cards, if it no longer works.
    stale: Option<&'a str>,
}

struct Row<'a> {
    table: u32,
    card: Option<&'a TableCard>,
    holders: Vec<&'a Holder>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, origin: Origin) -> Reply {
    let access = desk.visitor.site.venue.access();
    let cards = tables::cards(&desk.actor, id).await?;
    let printed = cards.into_iter().map(|card| card.address).find(|at| !access.is_stale(at));
    let offered = access.origins.first().map(|(_, at)| at.clone());
    let address = printed.or(offered).unwrap_or(origin.address);
    show(&desk, id, &Form::default().with("address", address)).await
}

#[derive(Deserialize)]
struct Issuing {
    address: String,
}

pub async fn issue(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    match tables::issue_cards(&desk.actor, id, &form.read::<Issuing>()?.address).await {
        Ok(()) => Ok(redirect(paths::PRINT_CARDS.at(id))),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Revoking {
    card: CardId,
    /// The number of its table.
    reissue: Option<u32>,
}

pub async fn revoke(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let Revoking { card, reissue } = form.read()?;
    tables::revoke_card(&desk.actor, id, card, reissue.is_some()).await?;
    Ok(match reissue {
        Some(table) => {
            done(format!("{}?table={table}", paths::PRINT_CARDS.at(id)), t("done-card-reissued"))
        }
        None => done(paths::CARDS.at(id), t("done-card-revoked")),
    })
}

#[derive(Deserialize)]
struct Approval {
    card: CardId,
    user: UserId,
    approved: bool,
    from_cards: bool,
}

pub async fn approve(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Arbiter, id)?;
    let Approval { card, user, approved, from_cards } = form.read()?;
    tables::approve(&desk.actor, id, (card, user), approved).await?;
    let back = if from_cards { paths::CARDS } else { paths::DESK_EVENT };
    Ok(done(back.at(id), if approved { t("phone-approved") } else { t("phone-refused") }))
}

async fn show(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let hall = desk.hall(Role::Organiser, id).await?;
    let cards = tables::cards(&desk.actor, id).await?;
    let holders = tables::holders(&desk.actor, id).await?;
    let access = &desk.visitor.site.venue.access();
    // A table that has been taken away may still have a card to revoke.
    let last = cards.iter().map(|card| card.table).fold(hall.table_settings.tables, u32::max);
    let tables = (1..=last).map(|table| Row {
        table,
        card: cards.iter().find(|card| card.table == table),
        holders: holders.iter().filter(|holder| holder.table == table).collect(),
    });
    let stale = cards.iter().map(|card| &*card.address).find(|address| access.is_stale(address));
    let event = &hall.event.event;
    desk.show(form, &CardsPage { desk, form, event, access, tables: tables.collect(), stale })
}
