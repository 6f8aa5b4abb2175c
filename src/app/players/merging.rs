//! Merging and separating players. Results name entrants, so none of this touches one.

use crate::app::Appearance;
use crate::app::prelude::*;
use crate::people::{Difference, Sameness, compare};
use crate::store::{Transaction, appearances, players};
use crate::tournament::{AppearanceId, PlayerId};

/// The older of the two remains, and the other's page leads to it. Returns the one that remains.
pub async fn merge_players(actor: &Actor, pair: [PlayerId; 2]) -> Result<PlayerId> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    let [into, from] = resolved(&mut db, pair).await?;
    let all = appearances::of_players(&mut db, &[into, from]).await?;
    if all.iter().any(|one| one.key.is_none()) {
        return Err(Error::Conflict(t("merge-anonymised")));
    }
    if into != from {
        let have_played = players::have_played(&mut db, [into, from]).await?;
        let of =
            |player| all.iter().filter(move |one| one.player == player).map(Appearance::identity);
        let found =
            of(into).flat_map(|one| of(from).map(move |other| compare(&one, &other, have_played)));
        match found.max() {
            Some(Sameness::Different(Difference::HavePlayed)) => {
                return Err(Error::Conflict(t("merge-played")));
            }
            Some(Sameness::Different(Difference::BirthDates)) => {
                return Err(Error::Conflict(t("merge-births")));
            }
            _ => {}
        }
        players::merge(&mut db, from, into).await?;
    }
    commit_players(&actor.app, db, &all).await?;
    Ok(into)
}

/// The player whom this one has been merged into, if any.
pub async fn merged_into(app: &App, id: PlayerId) -> Result<Option<PlayerId>> {
    Ok(players::resolve(&mut *app.store.read().await?, id).await?.filter(|&other| other != id))
}

/// Stops two players from being pointed out as likely duplicates.
pub async fn tell_players_apart(actor: &Actor, pair: [PlayerId; 2]) -> Result<()> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    let pair = resolved(&mut db, pair).await?;
    if pair[0] != pair[1] {
        players::tell_apart(&mut db, pair).await?;
    }
    commit_players(&actor.app, db, &[]).await
}

/// Makes one of a player's appearances another person's.
pub async fn separate_player(actor: &Actor, player: PlayerId, id: AppearanceId) -> Result<()> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    let all = appearances::of_players(&mut db, &[player]).await?;
    if all.len() > 1 && all.iter().any(|one| one.id == id) {
        let other = players::add(&mut db, 1).await?[0];
        appearances::set_player(&mut db, id, other).await?;
        players::tell_apart(&mut db, [player, other]).await?;
    }
    commit_players(&actor.app, db, &all).await
}

/// Commits a change that shows in the events of these appearances.
pub(in crate::app) async fn commit_players(
    app: &App,
    db: Transaction,
    all: &[Appearance],
) -> Result<()> {
    let events: Vec<_> = all.iter().map(|one| one.event).collect();
    app.commit(db, |revisions| events.into_iter().for_each(|event| revisions.raise(event))).await
}

/// The older first.
async fn resolved(db: &mut Connection, mut pair: [PlayerId; 2]) -> Result<[PlayerId; 2]> {
    for id in &mut pair {
        *id = players::resolve(db, *id).await?.ok_or(Error::NotFound)?;
    }
    pair.sort();
    Ok(pair)
}
