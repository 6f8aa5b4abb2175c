//! Giving an award to someone whom the rules leave out.

use crate::app::prelude::*;

pub async fn grant_award(actor: &Actor, entrant: EntrantId, granted: bool) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, entrant).await?;
    if !view.entrants.is_registered(entrant) {
        return Err(Error::NotFound);
    }
    if view.facts.granted_awards.contains(&entrant) != granted {
        change.record(Fact::AwardGranted { division: view.id, entrant, granted }).await?;
    }
    change.commit(FollowUp::Calls).await
}
