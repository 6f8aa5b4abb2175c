//! Previewing a draw, making it, changing it by hand, and taking it back.

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{
    Actor, App, BulkAction, DivisionView, Error, Reader, Result, Subject, VoidLater, input, secrets,
};
use crate::archive::{Fact, Role};
use crate::store::draws;
use crate::text::{self, t};
use crate::tournament::draw::{self, Candidate, Obstacle, Plan, amend};
use crate::tournament::fit::Misfit;
use crate::tournament::progress::MatchStatus;
use crate::tournament::{Amendment, DivisionId, Draw, DrawId, EntrantId, MatchId};

/// A division as it would be with its next draw.
pub struct Preview {
    pub view: DivisionView,
    /// Given back with the plan, it ensures that what is drawn is what was seen.
    pub digest: String,
}

/// A random seed, short enough to read out and write down.
pub fn draw_lots() -> u32 {
    rand::random_range(100_000..1_000_000)
}

impl App {
    pub async fn preview_draw(&self, actor: &Actor, id: DivisionId, plan: Plan) -> Result<Preview> {
        let (view, draw) = self.work_out_draw(actor, id, plan).await?;
        let digest = digest(&draw);
        let unused =
            view.progress.matches.iter().map(|state| state.drawn.id.0 + 1).max().unwrap_or(0);
        let mut after = view.facts.as_ref().clone();
        after.draws.push(draw.with_ids(DrawId(0), MatchId(unused)));
        Ok(Preview { view: view.supposing(after), digest })
    }

    /// Draws what comes next. With the digest of a preview, only that draw will do.
    pub async fn draw(
        &self,
        actor: &Actor,
        id: DivisionId,
        plan: Plan,
        previewed: Option<&str>,
    ) -> Result<Draw> {
        let present_only = plan.present_only;
        let (before, draw) = self.work_out_draw(actor, id, plan).await?;
        if previewed.is_some_and(|previewed| previewed != digest(&draw)) {
            return Err(Error::Conflict(t("draw-differs")));
        }
        let (mut change, view) =
            self.change_division(actor, before.drawing_role(), Subject::Division(id)).await?;
        if view.facts != before.facts || !view.entrants().eq(before.entrants()) {
            return Err(Error::Conflict(t("draw-overtaken")));
        }
        if draw.rounds.is_some() {
            change.set_rounds(&view, draw.stage, draw.rounds).await?;
        }
        if present_only && !view.is_drawn() {
            let absent: Vec<_> = view.absent().map(|entrant| entrant.id).collect();
            change.withdraw(&view, &absent, false, &VoidLater::No).await?;
            change.record_undo(BulkAction::LeftOut(id, absent)).await?;
        }
        let draw = change.store_draw(id, draw).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok(draw)
    }

    /// Pairing a large Swiss takes a while, so it is done off the async threads and before the write.
    async fn work_out_draw(
        &self,
        actor: &Actor,
        id: DivisionId,
        plan: Plan,
    ) -> Result<(DivisionView, Draw)> {
        let view =
            self.division(Reader::Official(actor, Role::Arbiter), Subject::Division(id)).await?;
        actor.require(view.drawing_role(), view.event.id)?;
        let task =
            tokio::task::spawn_blocking(move || view.make_draw(&plan).map(|draw| (view, draw)));
        task.await.map_err(Error::internal)?
    }

    /// Has two entrants change places in the latest draw.
    pub async fn swap(
        &self,
        actor: &Actor,
        id: DivisionId,
        draw: Option<DrawId>,
        pair: [EntrantId; 2],
        consent: &VoidLater,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        if draw.is_some() && draw != view.facts.draws.last().map(|latest| latest.id) {
            return Err(Error::Conflict(t("swap-not-latest")));
        }
        let amendment =
            amend::swap(&view.facts, pair).map_err(|obstacle| view.refuse_draw(&obstacle))?;
        let mut after = view.facts.as_ref().clone();
        after.amend(&amendment);
        change.rewrite(&view, &after, &t("reason-swapped").in_english(), consent).await?;
        change.amend(id, amendment).await?;
        change.commit(FollowUp::PlacesAndCalls).await
    }

    /// Takes back the latest draw, which must be `draw` if that is given. A reason is needed only
    /// if it has results.
    pub async fn take_back_draw(
        &self,
        actor: &Actor,
        id: DivisionId,
        draw: Option<DrawId>,
        reason: &str,
        consent: &VoidLater,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let latest = view.facts.draws.last().map(|latest| latest.id);
        let latest = latest.filter(|&latest| draw.is_none_or(|draw| draw == latest));
        let draw = latest.ok_or_else(|| Error::Conflict(t("draw-not-latest")))?;
        let mut after = view.facts.as_ref().clone();
        after.take_back(draw);
        if change.rewrite(&view, &after, &input::tidy(reason), consent).await? > 0 {
            input::reason(reason)?;
        }
        change.record(Fact::DrawTakenBack { division: id, draw }).await?;
        // The next draw works them out for its own field, unless the organiser has chosen a number since.
        if let Some(&Draw { stage, rounds: rounds @ Some(_), .. }) = view.facts.draws.last()
            && view.facts.stage(stage).rounds == rounds
        {
            change.set_rounds(&view, stage, None).await?;
        }
        if after.draws.is_empty() {
            change.bring_back_the_left_out(id).await?;
        }
        change.commit(FollowUp::PlacesAndCalls).await
    }
}

fn digest(draw: &Draw) -> String {
    secrets::hash(&format!("{draw:?}"))
}

impl DivisionView {
    /// Drawing is the organiser's, but an arbiter may pair a Swiss round past a held game.
    pub fn drawing_role(&self) -> Role {
        let in_swiss = self.next_draw().is_some_and(|next| next.round > 1);
        let held = self.progress.matches.iter().any(|state| state.status == MatchStatus::Held);
        if in_swiss && held { Role::Arbiter } else { Role::Organiser }
    }

    pub(in crate::app) fn make_draw(&self, plan: &Plan) -> Result<Draw> {
        let takes_all = !plan.present_only || self.is_drawn();
        let candidates =
            self.entrants().filter(|entrant| takes_all || entrant.present).map(|entrant| {
                Candidate {
                    id: entrant.id,
                    seed: entrant.details.seed,
                    delegation: entrant.details.delegation.clone(),
                }
            });
        let candidates: Vec<_> = candidates.collect();
        draw::make(&self.facts, &candidates, plan).map_err(|obstacle| self.refuse_draw(&obstacle))
    }

    fn refuse_draw(&self, obstacle: &Obstacle) -> Error {
        if self.facts.closed {
            return Error::Conflict(t("division-is-closed"));
        }
        let message =
            text::draw::obstacle(obstacle, &self.facts.settings, |id| self.display_name(id));
        match obstacle {
            Obstacle::NotSwiss
            | Obstacle::NotInDraw(_)
            | Obstacle::NamedTwice(_)
            | Obstacle::SitsOut(_)
            | Obstacle::LeftOut(_) => Error::invalid("pairings", message),
            Obstacle::Misfit(_, misfit) if !matches!(misfit, Misfit::TooFew { .. }) => {
                Error::invalid("stages", message)
            }
            _ => Error::Conflict(message),
        }
    }
}

impl Change<'_> {
    async fn set_rounds(
        &mut self,
        view: &DivisionView,
        stage: u32,
        rounds: Option<u32>,
    ) -> Result<()> {
        let mut settings = view.facts.settings.clone();
        settings.stages[stage as usize - 1].rounds = rounds;
        self.save_division(Some((view.id, &view.facts.settings)), &view.name, settings)
            .await
            .map(drop)
    }

    pub async fn store_draw(&mut self, division: DivisionId, draw: Draw) -> Result<Draw> {
        let (id, first_match) = draws::next_ids(&mut self.db).await?;
        let draw = Draw { tie_lots: draw_lots(), ..draw.with_ids(id, first_match) };
        self.record(Fact::Draw { division, draw: draw.clone() }).await?;
        Ok(draw)
    }

    pub async fn amend(&mut self, division: DivisionId, amendment: Amendment) -> Result<()> {
        self.record(Fact::Amendment { division, amendment }).await
    }
}
