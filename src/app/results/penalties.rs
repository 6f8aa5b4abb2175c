//! Taking points from an entrant in a round robin or a Swiss, and giving them back.

use crate::app::events::event_view::is_in_knockout;
use crate::app::prelude::*;
use crate::store::penalties;
use crate::tournament::{DrawId, Penalty};

const MAX_POINTS: u32 = 100;

/// The first draw of the latest stage, if that stage has points.
pub fn league_draw(view: &DivisionView) -> Option<DrawId> {
    let first = view.facts.draws_of(view.facts.current_stage()).next();
    first.filter(|_| !is_in_knockout(view)).map(|draw| draw.id)
}

/// Returns whether it is new. The same points for the same reason are one penalty.
pub async fn penalise(
    actor: &Actor,
    entrant: EntrantId,
    points: f64,
    reason: &str,
) -> Result<bool> {
    let (mut change, view) = actor.change_division(Role::Arbiter, entrant).await?;
    let halves = (1..=2 * MAX_POINTS).find(|&halves| f64::from(halves) == 2.0 * points);
    let mut faults = Faults::default();
    let halves = faults.check(
        halves.ok_or(Error::invalid("points", t("penalty-points").with("limit", MAX_POINTS))),
    )?;
    let reason = faults.check(input::reason(reason))?;
    faults.finish()?;
    let draw = league_draw(&view).ok_or(Error::Conflict(t("penalty-no-points")))?;
    if !view.facts.field(view.facts.current_stage()).contains(&entrant) {
        let name = view.entrants.display_name(entrant);
        return Err(Error::Conflict(t("not-in-stage").with("name", name)));
    }
    let penalty = Penalty { draw, entrant, halves };
    let standing = penalties::standing(&mut change.db, view.id).await?;
    if standing.iter().any(|(old, why)| *old == penalty && why.as_ref() == Some(&reason)) {
        return Ok(false);
    }
    let reason = change.seal(&reason).await?;
    change.record(Fact::Penalty { division: view.id, penalty, reason }).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(true)
}

/// Gives back all that the entrant has lost in the latest stage.
pub async fn lift_penalties(actor: &Actor, entrant: EntrantId) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Arbiter, entrant).await?;
    let Some(&Penalty { draw, .. }) =
        view.facts.penalties.iter().rfind(|one| one.entrant == entrant)
    else {
        return Ok(());
    };
    if Some(draw) != league_draw(&view) {
        return Err(Error::Conflict(t("penalty-stage-over")));
    }
    change.record(Fact::PenaltiesLifted { division: view.id, draw, entrant }).await?;
    change.commit(FollowUp::Calls).await
}

/// With their reasons, which only arbiters and organisers read.
pub async fn penalties(actor: &Actor, id: DivisionId) -> Result<Vec<(Penalty, Option<String>)>> {
    let mut db = actor.app.store.read().await?;
    Reader::Official(actor, Role::Arbiter).admit_to(&mut db, Subject::Division(id)).await?;
    Ok(penalties::standing(&mut db, id).await?)
}
