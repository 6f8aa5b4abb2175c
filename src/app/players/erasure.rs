//! Erasing what is personal, with every result and the log's chain left whole.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::app::error::broken;
use crate::app::players::merging::commit_players;
use crate::app::prelude::*;
use crate::app::registration::youth::give_public_names;
use crate::app::seasons::erasure::erase_everywhere;
use crate::app::{Appearance, EntrantInput, PrivateDetails};
use crate::archive::{Renaming, Row, read_chain};
use crate::people::words::words;
use crate::people::{Difference, Identity, Sameness, compare, unnumbered};
use crate::store::{appearances, coaches, delegations, divisions, log, sign_ups};
use crate::tournament::{PlayerId, SignUpId, TextId};

/// Erases the birth dates, genders and contacts of everyone who entered or signed up.
pub async fn erase_private_details(actor: &Actor, event: EventId) -> Result<()> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    appearances::erase(&mut change.db, event).await?;
    let mut all = sign_ups::list(&mut change.db, event, None).await?;
    all.iter_mut().for_each(|sign_up| forget_private_details(&mut sign_up.entrant_input));
    sign_ups::update(&mut change.db, &all).await?;
    for request in coaches::requests(&mut change.db, Some(event)).await? {
        let mut joins = request.change.joins;
        joins.iter_mut().for_each(forget_private_details);
        coaches::update_request(&mut change.db, request.id, request.status, joins.as_ref()).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    actor.app.finish_erasing().await
}

fn forget_private_details(entrant_input: &mut EntrantInput) {
    entrant_input.private_details = PrivateDetails::default();
    entrant_input.roster.iter_mut().for_each(|one| one.private_details = PrivateDetails::default());
}

/// Replaces a player's name in every event, and erases their sign-ups and whatever was typed that mentions them.
pub async fn anonymise(actor: &Actor, player: PlayerId) -> Result<()> {
    let app = &actor.app;
    actor.require_administrator()?;
    let mut db = app.store.write().await?;
    let mut all = appearances::of_players(&mut db, &[player]).await?;
    let first = all.first().ok_or(Error::NotFound)?.event;
    all.retain(|one| one.key.is_some());
    let identities: Vec<_> = all.iter().map(Appearance::identity).collect();
    let keys: Vec<_> = all.iter().filter_map(|one| one.key.clone()).collect();
    let events: HashSet<_> = all.iter().map(|one| one.event).collect();
    // One who left and came back was made a new player, since those who are removed are not matched.
    let namesakes = appearances::of_namesakes(&mut db, &keys).await?;
    let others: HashSet<_> = namesakes
        .iter()
        .filter(|one| one.plays || one.player == player)
        .map(|one| one.player)
        .collect();
    all.extend(namesakes.into_iter().filter(|one| {
        one.key.is_some()
            && !one.is_team
            && !others.contains(&one.player)
            && could_be(&identities, &one.identity(), events.contains(&one.event))
    }));
    let is_theirs = |other: &Identity| could_be(&identities, other, false);
    erase_everywhere(app, &mut db, is_theirs, &HashSet::new()).await?;
    erase_requests(&mut db, is_theirs).await?;
    appearances::anonymise(&mut db, &all.iter().map(|one| one.id).collect::<Vec<_>>()).await?;
    let name = t("anonymous").with("number", player).in_english();
    let mut change = Change::new(db, actor, first);
    for event in sign_ups::events(&mut change.db).await? {
        change.event = event;
        erase_sign_ups(&mut change, &all, &identities).await?;
    }
    for event in all.iter().map(|one| one.event).collect::<BTreeSet<_>>() {
        change.event = event;
        let own: Vec<_> = all.iter().filter(|one| one.event == event).collect();
        erase_mentions(&mut change, &own).await?;
        for one in own {
            replace_name(&mut change, one, &name).await?;
        }
    }
    commit_players(app, change.db, &all).await?;
    app.finish_erasing().await
}

/// For one who never had a place, and so is no player.
pub async fn erase_sign_up(actor: &Actor, division: DivisionId, id: SignUpId) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Organiser, division).await?;
    let all = sign_ups::list(&mut change.db, change.event, Some(division)).await?;
    if all.iter().any(|one| one.id == id && one.entrant.is_none()) {
        sign_ups::remove(&mut change.db, id).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    actor.app.finish_erasing().await
}

/// Whether someone is taken for the player who has these identities. A *perhaps* is enough only in
/// one of the player's own events and with the very same words, since erasing cannot be undone.
fn could_be(identities: &[Identity], other: &Identity, is_own_event: bool) -> bool {
    let found = || identities.iter().map(|own| (own, compare(own, other, false)));
    found().any(|(own, found)| {
        found == Sameness::Same
            || is_own_event && found.could_be() && own.name.key() == other.name.key()
    }) && found().all(|(_, found)| found != Sameness::Different(Difference::BirthDates))
}

async fn erase_mentions(change: &mut Change, own: &[&Appearance]) -> Result<()> {
    let rows = read_chain(&log::rows(&mut change.db, change.event).await?).map_err(broken)?;
    let texts = log::texts(&mut change.db, change.event).await?.into_iter();
    let texts = texts.map(|text| (text.id, text.text)).collect();
    Ok(log::erase(&mut change.db, &mentions(&rows, &texts, own)).await?)
}

/// Erases a player's sign-ups of any status. A team's sign-up keeps its other members.
async fn erase_sign_ups(
    change: &mut Change,
    own: &[Appearance],
    identities: &[Identity],
) -> Result<()> {
    let spellings = delegations::spellings(&mut change.db, change.event).await?;
    let is_own_event = own.iter().any(|one| one.event == change.event);
    for mut sign_up in sign_ups::list(&mut change.db, change.event, None).await? {
        let EntrantInput { details, private_details, roster, .. } = &mut sign_up.entrant_input;
        let delegation = details.delegation.as_deref().and_then(|typed| spellings.shown(typed));
        let as_entrant = own.iter().find(|one| Some(one.entrant) == sign_up.entrant);
        // A sign-up that became an entrant belongs to that entrant, even if a namesake is being erased.
        let is_theirs = |name: &str, private_details: &_| match (as_entrant, sign_up.entrant) {
            (Some(one), _) => one.member.is_none(),
            (None, Some(_)) => false,
            (None, None) => {
                let identity = Identity::new(name, delegation.as_deref(), private_details);
                could_be(identities, &identity, is_own_event)
            }
        };
        let count = roster.len();
        if is_theirs(&details.name, private_details) {
            sign_ups::remove(&mut change.db, sign_up.id).await?;
            continue;
        }
        match as_entrant {
            // Its members are in the tables now, where their names may have been corrected.
            Some(_) => roster.clear(),
            None => roster.retain(|one| !is_theirs(&one.name, &one.private_details)),
        }
        if roster.len() < count {
            sign_ups::update(&mut change.db, &[sign_up]).await?;
        }
    }
    Ok(())
}

/// A coach's request for a team keeps its other members.
async fn erase_requests(db: &mut Connection, is_theirs: impl Fn(&Identity) -> bool) -> Result<()> {
    for request in coaches::requests(db, None).await? {
        let Some(mut new) = request.change.joins else { continue };
        if is_theirs(&new.identity()) {
            coaches::remove_request(db, request.id).await?;
            continue;
        }
        let delegation = new.details.delegation.as_deref();
        new.roster
            .retain(|one| !is_theirs(&Identity::new(&one.name, delegation, &one.private_details)));
        coaches::update_request(db, request.id, request.status, Some(&new)).await?;
    }
    Ok(())
}

async fn replace_name(change: &mut Change, one: &Appearance, name: &str) -> Result<()> {
    let names =
        vec![Renaming { entrant: one.entrant, member: one.member, name: change.seal(name).await? }];
    change.record(Fact::Anonymised { division: one.division, names }).await?;
    let settings = divisions::load(&mut change.db, one.division).await?.facts.settings;
    give_public_names(change, one.division, &settings, false).await
}

/// Every spelling of their name; any reason, statement or typed record of their own matches that has
/// a word of it; and any other that has the whole of it.
fn mentions(rows: &[Row], texts: &HashMap<TextId, String>, own: &[&Appearance]) -> Vec<TextId> {
    let facts = || rows.iter().map(|row| &row.fact);
    let is_theirs = |named: &Renaming| {
        own.iter().any(|one| (one.entrant, one.member) == (named.entrant, named.member))
    };
    let mut found: Vec<_> =
        facts().flat_map(Fact::names).filter(is_theirs).map(|named| named.name.text).collect();
    let spellings = found.iter().filter_map(|id| texts.get(id)).map(|name| {
        let mut words = words(unnumbered(name));
        words.retain(|word| word.chars().count() > 1);
        words
    });
    let spellings: Vec<_> = spellings.collect();
    let is_own = |entrant| own.iter().any(|one| one.entrant == entrant);
    let mut matches = HashSet::new();
    for fact in facts() {
        let (is_near, typed) = match fact {
            Fact::Entry { entry, record, reason, .. } => {
                matches.extend(entry.seats.into_iter().any(is_own).then_some(entry.match_id));
                (matches.contains(&entry.match_id), [record.as_ref(), reason.as_ref()])
            }
            Fact::Protest { protest, statement, record, .. } => {
                (matches.contains(&protest.match_id), [Some(statement), record.as_ref()])
            }
            Fact::Foul { foul, reason, .. } => {
                (is_own(foul.entrant) || is_own(foul.opponent), [Some(reason), None])
            }
            Fact::Penalty { penalty, reason, .. } => {
                (is_own(penalty.entrant), [Some(reason), None])
            }
            Fact::Exception { entrant, reason, .. } if is_own(*entrant) => {
                found.push(reason.text);
                continue;
            }
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::Division { .. }
            | Fact::DivisionRemoved { .. }
            | Fact::Entrant { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Exception { .. }
            | Fact::Qualified { .. }
            | Fact::ShortNames { .. }
            | Fact::Anonymised { .. }
            | Fact::Seeds { .. }
            | Fact::Draw { .. }
            | Fact::DrawTakenBack { .. }
            | Fact::Amendment { .. }
            | Fact::Settlement { .. }
            | Fact::Withdrawal { .. }
            | Fact::Reinstated { .. }
            | Fact::Roster { .. }
            | Fact::LineUp { .. }
            | Fact::Suspension { .. }
            | Fact::ProtestWithdrawn { .. }
            | Fact::PenaltiesLifted { .. }
            | Fact::FoulStruck { .. }
            | Fact::BookedBye { .. }
            | Fact::AwardGranted { .. }
            | Fact::Closed { .. } => continue,
        };
        let names_them = |id: &TextId| {
            let words = words(texts.get(id).map_or("", String::as_str));
            // "Maria's" is read as "marias".
            let has = |word: &String| {
                words.iter().any(|typed| typed == word || typed.strip_suffix('s') == Some(word))
            };
            spellings.iter().any(|name| {
                if is_near { name.iter().any(has) } else { name.len() > 1 && name.iter().all(has) }
            })
        };
        found.extend(typed.into_iter().flatten().map(|sealed| sealed.text).filter(names_them));
    }
    found
}
