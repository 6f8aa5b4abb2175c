//! A division's awards, and what an organiser should know before giving them out.

use crate::app::{DivisionView, EventView};
use crate::tournament::awards::{self, Attendance, Award, Doubts};
use crate::tournament::progress::MatchState;
use crate::tournament::standings::{self, Standing, qualifiers};
use crate::tournament::{EntrantId, Facts};

impl DivisionView {
    pub fn awards(&self) -> Vec<Award> {
        awards::awards(&self.facts, &self.progress)
    }

    /// The awards that have a medal.
    pub fn podium(&self) -> Vec<Award> {
        self.awards().into_iter().filter(|award| award.medal.is_some()).collect()
    }

    pub fn has_provisional_medals(&self) -> bool {
        self.podium().iter().any(|award| award.provisional)
    }

    /// The division as it would be if it were closed now.
    pub fn if_closed(&self) -> DivisionView {
        self.clone().supposing(Facts { closed: true, ..self.facts.as_ref().clone() })
    }

    pub fn attendance(&self) -> Attendance<'_> {
        Attendance::of(&self.facts, &self.progress, &self.standings())
    }

    /// A knockout has one once its final is won; a league only when it is finished. A suspension
    /// withholds the title.
    pub fn champion(&self) -> Option<EntrantId> {
        let is_decided =
            (self.is_in_knockout() || self.is_finished()) && !self.facts.is_suspended();
        let table = is_decided.then(|| self.standings())?;
        let first = standings::champion(&table)?;
        Attendance::of(&self.facts, &self.progress, &table).earns_award(first).then_some(first)
    }

    pub fn is_in_doubt(&self, entrant: EntrantId) -> bool {
        Doubts::of(&self.facts, &self.progress).reach(entrant)
    }

    /// Whether some of a league's group have had more of its rounds than others, leavers aside.
    pub fn has_unequal_play(&self) -> bool {
        if self.is_in_knockout() {
            return false;
        }
        let mut rows = standings::of_stage(&self.facts, &self.progress, self.facts.current_stage());
        rows.retain(|row| row.rank.is_some());
        let had =
            |row: &Standing| row.card.0.iter().filter(|round_result| round_result.counts()).count();
        rows.windows(2).any(|pair| pair[0].group == pair[1].group && had(&pair[0]) != had(&pair[1]))
    }

    /// Whether a correction has put the qualifiers in another order than the latest stage was seeded in.
    pub fn is_seeding_outdated(&self) -> bool {
        let stage = self.facts.current_stage();
        // 0.1.0 ordered unequal groups otherwise.
        let is_comparable = stage > 1 && self.facts.draws_of(stage).all(|draw| draw.edition >= 1);
        is_comparable
            && qualifiers(&self.facts, &self.progress, stage - 1)
                .is_ok_and(|all| !all.iter().map(|one| &one.entrant).eq(self.facts.field(stage)))
    }

    /// Matches of a Swiss's earlier rounds that a correction or a reinstatement has left to be played.
    pub fn reopened(&self) -> Vec<&MatchState> {
        let latest = self.facts.draws.last().map(|draw| draw.id);
        let is_reopened = |state: &&MatchState| Some(state.draw) != latest && state.due().is_some();
        self.progress.matches.iter().filter(is_reopened).collect()
    }
}

impl EventView {
    pub fn has_provisional_awards(&self) -> bool {
        let counts = |award: &Award| {
            award.medal.is_some() || award.place as usize <= self.event.branding.points.len()
        };
        self.divisions
            .iter()
            .flat_map(DivisionView::awards)
            .any(|award| award.provisional && counts(&award))
    }
}
