//! Checking entrants in. It decides no result, so it is not logged.

use crate::app::BulkAction;
use crate::app::prelude::*;
use crate::store::presence;

#[derive(Clone, Debug)]
pub enum Party {
    /// One person, in each of their divisions.
    Entrants(Vec<EntrantId>),
    Delegation(String),
    Everyone,
}

/// Returns how many entrants this changed.
pub async fn check_in(
    actor: &Actor,
    event: EventId,
    party: &Party,
    present: bool,
) -> Result<usize> {
    let (mut change, _) = actor.change_event(Role::Scorer, event).await?;
    let entrants = match party {
        Party::Entrants(ids) => ids.clone(),
        Party::Delegation(_) | Party::Everyone => {
            let mut all = presence::of_event(&mut change.db, event).await?;
            if let Party::Delegation(name) = party {
                all.retain(|one| one.sent_by() == Some(name));
            }
            all.iter().filter(|one| one.present != present).map(|one| one.id).collect()
        }
    };
    let count = presence::set(&mut change.db, event, &entrants, present).await?;
    if !matches!(party, Party::Entrants(_)) {
        change.record_undo(BulkAction::CheckedIn { entrants, present }).await?;
    }
    change.commit(FollowUp::Nothing).await?;
    Ok(count)
}
