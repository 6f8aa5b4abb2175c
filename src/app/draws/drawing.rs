//! Previewing a draw, making it, changing it by hand, and taking it back.

use crate::app::draws::leaving::record_withdrawals;
use crate::app::draws::storing::store_draw;
use crate::app::events::saving::save_division;
use crate::app::prelude::*;
use crate::app::registration::undo::bring_back_the_left_out;
use crate::app::results::voiding::void_stranded;
use crate::app::{BulkAction, VoidLater, division, secrets};
use crate::text;
use crate::tournament::draw::{self, Candidate, Obstacle, Plan, amend};
use crate::tournament::fit::Misfit;
use crate::tournament::progress::MatchStatus;
use crate::tournament::{Draw, DrawId};

/// A division as it would be with its next draw.
pub struct Preview {
    pub view: DivisionView,
    /// Given back with the plan, it ensures that what is drawn is what was seen.
    pub digest: String,
}

pub async fn preview_draw(actor: &Actor, id: DivisionId, plan: Plan) -> Result<Preview> {
    let (view, draw) = work_out_draw(actor, id, plan).await?;
    let digest = digest(&draw);
    let unused = view.progress.matches.iter().map(|state| state.drawn.id.0 + 1).max().unwrap_or(0);
    let mut after = view.facts.as_ref().clone();
    after.draws.push(draw.with_ids(DrawId(0), MatchId(unused)).into());
    Ok(Preview { view: view.supposing(after), digest })
}

/// Draws what comes next. With the digest of a preview, only that draw will do.
pub async fn draw(
    actor: &Actor,
    id: DivisionId,
    plan: Plan,
    previewed: Option<&str>,
) -> Result<Draw> {
    let present_only = plan.present_only;
    let (before, draw) = work_out_draw(actor, id, plan).await?;
    if previewed.is_some_and(|previewed| previewed != digest(&draw)) {
        return Err(Error::Conflict(t("draw-differs")));
    }
    let (mut change, view) = actor.change_division(drawing_role(&before), id).await?;
    if view.facts != before.facts || !view.entrants.iter().eq(before.entrants.iter()) {
        return Err(Error::Conflict(t("draw-overtaken")));
    }
    if draw.rounds.is_some() {
        set_rounds(&mut change, &view, draw.stage, draw.rounds).await?;
    }
    if present_only && !view.is_drawn() {
        let absent: Vec<_> = view.absent().map(|entrant| entrant.id).collect();
        record_withdrawals(&mut change, &view, &absent, false, &VoidLater::No).await?;
        change.record_undo(BulkAction::LeftOut(id, absent)).await?;
    }
    let draw = store_draw(&mut change, id, draw).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(draw)
}

/// Pairing a large Swiss takes a while, so it is done off the async threads and before the write.
async fn work_out_draw(actor: &Actor, id: DivisionId, plan: Plan) -> Result<(DivisionView, Draw)> {
    let view =
        division::view(&actor.app, Reader::Official(actor, Role::Arbiter), Subject::Division(id))
            .await?;
    actor.require(drawing_role(&view), view.event.id)?;
    let task =
        tokio::task::spawn_blocking(move || make_draw(&view, &plan).map(|draw| (view, draw)));
    task.await.map_err(Error::internal)?
}

/// Has two entrants change places in the latest draw.
pub async fn swap(
    actor: &Actor,
    id: DivisionId,
    draw: Option<DrawId>,
    pair: [EntrantId; 2],
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    if draw.is_some() && draw != view.facts.draws.last().map(|latest| latest.id) {
        return Err(Error::Conflict(t("swap-not-latest")));
    }
    let amendment =
        amend::swap(&view.facts, pair).map_err(|obstacle| refuse_draw(&view, &obstacle))?;
    let mut after = view.facts.as_ref().clone();
    after.amend(&amendment);
    void_stranded(&mut change, &view, &after, &t("reason-swapped").in_english(), consent).await?;
    change.record(Fact::Amendment { division: id, amendment }).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

/// Takes back the latest draw, which must be `draw` if that is given. A reason is needed only
/// if it has results.
pub async fn take_back_draw(
    actor: &Actor,
    id: DivisionId,
    draw: Option<DrawId>,
    reason: &str,
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let latest = view.facts.draws.last().filter(|latest| draw.is_none_or(|draw| draw == latest.id));
    let latest = latest.ok_or_else(|| Error::Conflict(t("draw-not-latest")))?;
    let mut after = view.facts.as_ref().clone();
    after.take_back(latest.id);
    if void_stranded(&mut change, &view, &after, &input::tidy(reason), consent).await? > 0 {
        input::reason(reason)?;
    }
    change.record(Fact::DrawTakenBack { division: id, draw: latest.id }).await?;
    // A number of Swiss rounds that this draw set is cleared, so that the next draw can fit it to its field.
    if latest.rounds.is_some() && view.facts.stage(latest.stage).rounds == latest.rounds {
        set_rounds(&mut change, &view, latest.stage, None).await?;
    }
    if after.draws.is_empty() {
        bring_back_the_left_out(&mut change, id).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}

fn digest(draw: &Draw) -> String {
    secrets::hash(&format!("{draw:?}"))
}

/// Drawing is the organiser's, but an arbiter may pair a Swiss round past a held game.
pub fn drawing_role(view: &DivisionView) -> Role {
    let in_swiss = view.next_draw().is_some_and(|next| next.round > 1);
    let held = view.progress.matches.iter().any(|state| state.status == MatchStatus::Held);
    if in_swiss && held { Role::Arbiter } else { Role::Organiser }
}

pub(in crate::app) fn make_draw(view: &DivisionView, plan: &Plan) -> Result<Draw> {
    let takes_all = !plan.present_only || view.is_drawn();
    let entrants = view.entrants.iter().filter(|entrant| takes_all || entrant.present);
    let candidates = entrants.map(|entrant| Candidate {
        id: entrant.id,
        seed: entrant.details.seed,
        delegation: entrant.details.delegation.clone(),
    });
    let candidates: Vec<_> = candidates.collect();
    draw::make(&view.facts, &candidates, plan).map_err(|obstacle| refuse_draw(view, &obstacle))
}

fn refuse_draw(view: &DivisionView, obstacle: &Obstacle) -> Error {
    if view.facts.closed {
        return Error::Conflict(t("division-is-closed"));
    }
    let message =
        text::draw::obstacle(obstacle, &view.facts.settings, |id| view.entrants.display_name(id));
    match obstacle {
        Obstacle::NotSwiss
        | Obstacle::NotInDraw(_)
        | Obstacle::NamedTwice(_)
        | Obstacle::SitsOut(_)
        | Obstacle::LeftOut(_) => Error::invalid("pairings", message),
        Obstacle::Misfit(_, misfit) if !matches!(misfit, Misfit::TooFew { .. }) => {
            Error::invalid("stages", message)
        }
        Obstacle::NothingToDraw
        | Obstacle::Unplayed(_)
        | Obstacle::Held(_)
        | Obstacle::Suspended
        | Obstacle::TieAcrossCut(_)
        | Obstacle::Misfit(..) => Error::Conflict(message),
    }
}

async fn set_rounds(
    change: &mut Change,
    view: &DivisionView,
    stage: u32,
    rounds: Option<u32>,
) -> Result<()> {
    let mut settings = view.facts.settings.clone();
    settings.stages[stage as usize - 1].rounds = rounds;
    save_division(change, Some(view), &view.name, settings).await?;
    Ok(())
}
