//! Finding a place for an entrant who comes after the draw.

use crate::app::VoidLater;
use crate::app::draws::joining::latecomer;
use crate::app::prelude::*;
use crate::app::results::voiding::void_stranded;
use crate::store::draws;
use crate::tournament::draw::late::Lateness;

/// Changes what a late entrant to a Swiss gets for the rounds that they missed, or whether they play the bye's holder.
pub async fn change_lateness(
    actor: &Actor,
    id: EntrantId,
    wanted: Lateness,
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let late =
        latecomer(&mut change.db, &view, id).await?.ok_or(Error::Conflict(t("late-not-late")))?;
    let amendments = late.change(&view.facts, wanted, draws::next_ids(&mut change.db).await?.1);
    let mut after = view.facts.as_ref().clone();
    amendments.iter().for_each(|amendment| after.amend(amendment));
    void_stranded(&mut change, &view, &after, &t("reason-late-entry").in_english(), consent)
        .await?;
    for amendment in amendments {
        change.record(Fact::Amendment { division: view.id, amendment }).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}
