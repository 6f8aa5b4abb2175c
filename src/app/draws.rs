//! Making a draw, and taking it back.

use super::change::Change;
use super::views::DivisionView;
use super::{Actor, App, Error, Result, Subject, VoidLater, input};
use crate::archive::{Fact, Role};
use crate::store::draws;
use crate::text::t;
use crate::tournament::draw::{Candidate, seed_order, single_elimination};
use crate::tournament::{DivisionId, Draw, DrawId};

/// How entrants with no seed, or with the same one, are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Registration,
    Lots,
}

impl App {
    pub async fn draw(&self, actor: &Actor, id: DivisionId, seeding: Seeding) -> Result<Draw> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let draw = change.draw(&view, seeding).await?;
        change.commit().await?;
        Ok(draw)
    }

    /// Takes back `draw`, which must be the latest. A reason is needed only if it has results.
    pub async fn take_back_draw(
        &self,
        actor: &Actor,
        id: DivisionId,
        draw: DrawId,
        reason: &str,
        consent: &VoidLater,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
        let mut after = view.facts.clone();
        if after.draws.pop().is_none_or(|latest| latest.id != draw) {
            return Err(Error::Conflict(t("draw-not-latest")));
        }
        let stranded = change.agree_to_void(&view, &after, consent)?;
        if !stranded.is_empty() {
            change.void_all(id, &stranded, Some(&input::reason(reason)?)).await?;
        }
        draws::take_back(&mut change.db, draw, change.now).await?;
        change.log(Fact::DrawTakenBack { division: id, draw }).await?;
        change.commit().await
    }
}

impl Change<'_> {
    pub async fn draw(&mut self, view: &DivisionView, seeding: Seeding) -> Result<Draw> {
        let Some(stage) = view.facts.settings.stages.get(view.facts.draws.len()) else {
            return Err(Error::Conflict(t("draw-exists")));
        };
        let candidate =
            |entrant: &super::Entrant| Candidate { id: entrant.id, seed: entrant.details.seed };
        let candidates: Vec<_> = view.entrants().map(candidate).collect();
        if candidates.len() < 2 {
            return Err(Error::Conflict(t("draw-too-few").count(candidates.len())));
        }
        let lots = (seeding == Seeding::Lots).then(|| rand::random_range(100_000..1_000_000));
        let seeds = seed_order(&candidates, lots);
        let (id, first_match) = draws::next_ids(&mut self.db).await?;
        let matches = single_elimination(&seeds, stage.places, first_match);
        let draw = Draw { id, stage: 1, seeds, lots, matches };
        draws::insert(&mut self.db, view.id, &draw).await?;
        self.log(Fact::Draw { division: view.id, draw: draw.clone() }).await?;
        Ok(draw)
    }
}
