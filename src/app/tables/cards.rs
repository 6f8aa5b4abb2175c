//! Table cards: printing them, signing a volunteer in by one, and the desk's approval of a second phone.

use std::net::IpAddr;

use crate::app::accounts::sessions::issue;
use crate::app::prelude::*;
use crate::app::work::{Lane, turn};
use crate::app::{Admission, Credential, Event, Holder, TableCard, User, secrets};
use crate::store::{cards, events, officials, table_settings, users};
use crate::tournament::{CardId, UserId};

/// No letter or digit that is easily taken for another. Eight of them make 39 bits.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;
/// So that a photo of a card cannot flood the desk.
const MOST_WAITING: usize = 5;

/// A card, to the phone that shows it.
pub struct Shown {
    pub card: TableCard,
    pub event: Event,
    /// `None` if this phone has not given a name for it yet.
    pub admission: Option<Admission>,
    /// Whether another phone has it already.
    pub is_held: bool,
    /// The name under which this phone has used a card before. It keeps that name.
    pub volunteer: Option<String>,
    /// Those who score its table.
    pub scorers: Vec<Holder>,
}

/// Gives each table that lacks a card a new one, and puts `address` on all of them.
pub async fn issue_cards(actor: &Actor, event: EventId, address: &str) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let address = origin(address).ok_or(Error::invalid("address", t("card-address")))?;
    for table in 1..=table_settings::get(&mut change.db, event).await?.tables {
        cards::issue(&mut change.db, event, table, &new_code(), &address).await?;
    }
    change.commit(FollowUp::Calls).await
}

/// Signs out all who hold a table's card. With `reissue`, the table gets a card with a new code.
pub async fn revoke_card(actor: &Actor, event: EventId, id: CardId, reissue: bool) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let all = cards::all(&mut change.db, Some(event)).await?;
    let card = all.into_iter().find(|card| card.id == id).ok_or(Error::Conflict(t("card-gone")))?;
    for holder in
        cards::holders(&mut change.db, event).await?.iter().filter(|holder| holder.card == id)
    {
        unseat(&mut change, holder).await?;
    }
    cards::revoke(&mut change.db, id).await?;
    if reissue {
        cards::issue(&mut change.db, event, card.table, &new_code(), &card.address).await?;
    }
    change.commit(FollowUp::Calls).await
}

pub async fn cards(actor: &Actor, event: EventId) -> Result<Vec<TableCard>> {
    actor.require(Role::Organiser, event)?;
    Ok(cards::all(&mut *actor.app.store.read().await?, Some(event)).await?)
}

/// The volunteers who have scanned one of the event's cards.
pub async fn holders(actor: &Actor, event: EventId) -> Result<Vec<Holder>> {
    actor.require_throughout(Role::Scorer, event)?;
    Ok(cards::holders(&mut *actor.app.store.read().await?, event).await?)
}

/// The cards of every event.
pub async fn all_cards(actor: &Actor) -> Result<Vec<TableCard>> {
    actor.require_administrator()?;
    Ok(cards::all(&mut *actor.app.store.read().await?, None).await?)
}

/// Whether they came in by a card, and have no account.
pub async fn is_volunteer(actor: &Actor) -> Result<bool> {
    Ok(users::is_volunteer(&mut *actor.app.store.read().await?, actor.id).await?)
}

pub async fn show_card(
    app: &App,
    from: IpAddr,
    code: &str,
    actor: Option<&Actor>,
) -> Result<Shown> {
    let _turn = turn(app, Lane::Lookups).await?;
    find_card(app, &mut *app.store.read().await?, from, code, actor).await
}

/// The first phone to do this scores the table, and any other waits for the desk. Returns the
/// secret of a new session, unless this phone already has a volunteer's.
pub async fn take_card(
    app: &App,
    (from, address): (IpAddr, &str),
    code: &str,
    name: &str,
    actor: Option<&Actor>,
) -> Result<Option<String>> {
    // A wrong code must not get as far as the write lock.
    show_card(app, from, code, actor).await?;
    let mut db = app.store.write().await?;
    let Shown { card, admission, is_held, volunteer, .. } =
        find_card(app, &mut db, from, code, actor).await?;

    let waiting = cards::holders(&mut db, card.event).await?;
    let waiting = waiting
        .iter()
        .filter(|holder| (holder.card, holder.status) == (card.id, Admission::Waiting));
    if admission.is_none() && waiting.count() >= MOST_WAITING {
        return Err(Error::Conflict(t("card-too-many")));
    }
    let (volunteer, session) = match actor.filter(|_| volunteer.is_some()) {
        Some(actor) => (actor.clone(), None),
        None => {
            // Marked, so that nobody can pass for an official by giving their name.
            let name = t("volunteer-name").with("name", input::name("name", name)?).in_english();
            let id = users::insert_volunteer(&mut db, &name, &secrets::random(), app.now()).await?;
            let session = issue(app, &mut db, Credential::Session, id).await?;
            let user = User { id, name, administrator: false, password_hash: None };
            (Actor::load(app, &mut db, user).await?, Some(session))
        }
    };

    let status =
        admission.unwrap_or(if is_held { Admission::Waiting } else { Admission::Approved });
    let mut change = Change::new(db, &volunteer, card.event);
    cards::admit(&mut change.db, card.id, volunteer.id, (status, address)).await?;
    if status == Admission::Approved && volunteer.table(card.event) != Some(card.table) {
        seat(&mut change, volunteer.id, card.table).await?;
    }
    change.commit(FollowUp::Calls).await?;
    Ok(session)
}

/// Gives a volunteer a session at the server's new address, since their cookie stays with the old one. It can be
/// done once for each address that `is_gone`. Returns the session's secret.
pub async fn resume_card(
    app: &App,
    (from, address): (IpAddr, &str),
    code: &str,
    user: UserId,
    is_gone: impl Fn(&str) -> bool,
) -> Result<String> {
    show_card(app, from, code, None).await?;
    let mut db = app.store.write().await?;
    let Shown { scorers, .. } = find_card(app, &mut db, from, code, None).await?;
    if !scorers.iter().any(|one| one.user == user && is_gone(&one.address)) {
        return Err(Error::Conflict(t("card-resumed-already")));
    }
    // On their cards of other events too, or each could be resumed once more.
    for event in officials::roles_of(&mut db, user).await?.into_keys() {
        for held in cards::holders(&mut db, event).await?.iter().filter(|one| one.user == user) {
            cards::admit(&mut db, held.card, user, (held.status, address)).await?;
        }
    }
    let session = issue(app, &mut db, Credential::Session, user).await?;
    db.commit().await?;
    Ok(session)
}

/// Lets a phone score its card's table, or stops it.
pub async fn approve(
    actor: &Actor,
    event: EventId,
    (card, user): (CardId, UserId),
    approved: bool,
) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Arbiter, event).await?;
    let holders = cards::holders(&mut change.db, event).await?;
    let holder = holders.iter().find(|holder| (holder.card, holder.user) == (card, user));
    let holder = holder.ok_or(Error::Conflict(t("card-gone")))?;
    if !approved {
        unseat(&mut change, holder).await?;
    } else if holder.status != Admission::Approved {
        seat(&mut change, user, holder.table).await?;
    }
    let status = if approved { Admission::Approved } else { Admission::Refused };
    cards::admit(&mut change.db, card, user, (status, &holder.address)).await?;
    change.commit(FollowUp::Calls).await
}

async fn find_card(
    app: &App,
    db: &mut Connection,
    from: IpAddr,
    code: &str,
    actor: Option<&Actor>,
) -> Result<Shown> {
    let code: String =
        code.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect();
    let found =
        cards::all(db, None).await?.into_iter().find(|card| secrets::equal(&card.code, &code));
    let card =
        app.throttle.try_code(from, found)?.ok_or(Error::invalid("code", t("card-unknown")))?;
    let mut holders = cards::holders(db, card.event).await?;
    holders.retain(|holder| holder.card == card.id);
    let own = holders.iter().find(|holder| Some(holder.user) == actor.map(|actor| actor.id));
    let volunteer = match actor {
        Some(actor) if users::is_volunteer(db, actor.id).await? => Some(actor.name.clone()),
        _ => None,
    };
    let event = events::get(db, card.event).await?.ok_or(Error::NotFound)?;
    let (admission, is_held) = (own.map(|holder| holder.status), !holders.is_empty());
    let mut scorers = Vec::new();
    for holder in holders {
        if holder.status == Admission::Approved && is_seated(db, card.event, &holder).await? {
            scorers.push(holder);
        }
    }
    Ok(Shown { card, event, admission, is_held, volunteer, scorers })
}

/// Whether they still score this card's table, and have not moved to another.
async fn is_seated(db: &mut Connection, event: EventId, holder: &Holder) -> Result<bool> {
    let roles = officials::roles_of(db, holder.user).await?;
    Ok(roles.get(&event).is_some_and(|&(_, table)| table == Some(holder.table)))
}

async fn seat(change: &mut Change, user: UserId, table: u32) -> Result<()> {
    change.record(Fact::Official { user, role: Some(Role::Scorer), table: Some(table) }).await
}

async fn unseat(change: &mut Change, holder: &Holder) -> Result<()> {
    if is_seated(&mut change.db, change.event, holder).await? {
        change.record(Fact::Official { user: holder.user, role: None, table: None }).await?;
    }
    Ok(())
}

fn new_code() -> String {
    (0..CODE_LENGTH).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())])).collect()
}

/// `http://host:port`, from an address as someone might type it.
fn origin(typed: &str) -> Option<String> {
    let typed = typed.trim().trim_end_matches('/').to_lowercase();
    let (scheme, host) = typed.split_once("://").unwrap_or(("http", &typed));
    let is_plain =
        host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte));
    (matches!(scheme, "http" | "https") && is_plain && (1..=100).contains(&host.len()))
        .then(|| format!("{scheme}://{host}"))
}
