//! Committing a change, with the work that has to follow it.

use futures_util::FutureExt;

use super::Result;
use super::change::Change;
use super::tables::calling;
use crate::app::registration::moving_up::move_waiting_lists;
use crate::tournament::MatchId;

#[derive(Clone, Copy)]
pub(super) enum FollowUp {
    /// It can free a place in a division, so waiting lists move up. Then as `Calls`, with all the event's pages outdated.
    PlacesAndCalls,
    /// It can free a table or make a match ready, so matches are called. If it began with a division, only
    /// the divisions that it touches have their pages outdated.
    Calls,
    /// Only the page on which this match's recording is watched is outdated.
    Watchers(MatchId),
    /// No public page shows it.
    Nothing,
}

impl Change {
    pub async fn commit(mut self, follow_up: FollowUp) -> Result<()> {
        let event = self.event;
        if let FollowUp::PlacesAndCalls = follow_up {
            move_waiting_lists(&mut self).boxed().await?;
        }
        if let FollowUp::PlacesAndCalls | FollowUp::Calls = follow_up {
            calling::update(&mut self).boxed().await?;
        }
        let committed = self.actor.app.commit(self.db, move |revisions| match follow_up {
            FollowUp::PlacesAndCalls => revisions.raise(event),
            FollowUp::Calls => revisions.raise_in(event, self.outdated),
            FollowUp::Watchers(id) => revisions.tap(id),
            FollowUp::Nothing => {}
        });
        committed.boxed().await
    }
}
