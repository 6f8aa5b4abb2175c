//! Merging and separating players. Results name entrants, so none of this touches one.

use super::{Actor, App, Appearance, Error, Result};
use crate::store::{Connection, Transaction, appearances, players};
use crate::text::t;
use crate::tournament::{AppearanceId, PlayerId};

impl App {
    /// The older of the two remains, and the other's page leads to it. Returns the one that remains.
    pub async fn merge_players(&self, actor: &Actor, pair: [PlayerId; 2]) -> Result<PlayerId> {
        actor.require_administrator()?;
        let mut db = self.store.write().await?;
        let [into, from] = resolved(&mut db, pair).await?;
        let all = appearances::of_players(&mut db, &[into, from]).await?;
        if all.iter().any(|one| one.key.is_none()) {
            return Err(Error::Conflict(t("merge-anonymised")));
        }
        if into != from {
            players::merge(&mut db, from, into).await?;
        }
        self.commit_players(db, &all).await?;
        Ok(into)
    }

    /// Stops two players from being pointed out as likely duplicates.
    pub async fn tell_players_apart(&self, actor: &Actor, pair: [PlayerId; 2]) -> Result<()> {
        actor.require_administrator()?;
        let mut db = self.store.write().await?;
        let pair = resolved(&mut db, pair).await?;
        if pair[0] != pair[1] {
            players::tell_apart(&mut db, pair).await?;
        }
        self.commit_players(db, &[]).await
    }

    /// Makes one of a player's appearances another person's.
    pub async fn separate_player(
        &self,
        actor: &Actor,
        player: PlayerId,
        id: AppearanceId,
    ) -> Result<()> {
        actor.require_administrator()?;
        let mut db = self.store.write().await?;
        let all = appearances::of_players(&mut db, &[player]).await?;
        if all.len() > 1 && all.iter().any(|one| one.id == id) {
            let other = players::add(&mut db, 1).await?[0];
            appearances::set_player(&mut db, id, other).await?;
            players::tell_apart(&mut db, [player, other]).await?;
        }
        self.commit_players(db, &all).await
    }

    /// Commits a change that shows in the events of these appearances.
    pub(super) async fn commit_players(&self, db: Transaction, all: &[Appearance]) -> Result<()> {
        let events: Vec<_> = all.iter().map(|one| one.event).collect();
        self.commit(db, |revisions| events.into_iter().for_each(|event| revisions.raise(event)))
            .await
    }
}

/// The older first.
async fn resolved(db: &mut Connection, mut pair: [PlayerId; 2]) -> Result<[PlayerId; 2]> {
    for id in &mut pair {
        *id = players::resolve(db, *id).await?.ok_or(Error::NotFound)?;
    }
    pair.sort();
    Ok(pair)
}
