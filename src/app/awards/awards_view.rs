//! A division's awards, and what an organiser should know before giving them out.

use crate::app::events::event_view::is_in_knockout;
use crate::app::{DivisionView, EventView};
use crate::tournament::awards::{Attendance, Award, Doubts};
use crate::tournament::progress::MatchState;
use crate::tournament::standings::{self, Standing, qualifiers};
use crate::tournament::{EntrantId, Facts};

pub fn list(view: &DivisionView) -> &[Award] {
    view.derived.awards()
}

/// The awards that have a medal.
pub fn podium(view: &DivisionView) -> Vec<Award> {
    list(view).iter().filter(|award| award.medal.is_some()).copied().collect()
}

pub fn has_provisional_medals(view: &DivisionView) -> bool {
    podium(view).iter().any(|award| award.provisional)
}

/// The division as it would be if it were closed now.
pub fn if_closed(view: &DivisionView) -> DivisionView {
    view.clone().supposing(Facts { closed: true, ..view.facts.as_ref().clone() })
}

pub fn attendance(view: &DivisionView) -> Attendance<'_> {
    Attendance::of(&view.facts, &view.progress, view.derived.standings())
}

/// A knockout has one once its final is won; a league only when it is finished. A suspension
/// withholds the title.
pub fn champion(view: &DivisionView) -> Option<EntrantId> {
    let is_decided = (is_in_knockout(view) || view.is_finished()) && !view.facts.is_suspended();
    let table = is_decided.then(|| view.derived.standings())?;
    let first = standings::champion(table)?;
    attendance(view).earns_award(first).then_some(first)
}

pub fn is_in_doubt(view: &DivisionView, entrant: EntrantId) -> bool {
    Doubts::of(&view.facts, &view.progress).reach(entrant)
}

/// Whether some of a league's group have had more of its rounds than others, leavers aside.
pub fn has_unequal_play(view: &DivisionView) -> bool {
    if is_in_knockout(view) {
        return false;
    }
    let rows = view.derived.stage_standings(view.facts.current_stage().max(1)).iter();
    let rows: Vec<_> = rows.filter(|row| row.rank.is_some()).collect();
    let had =
        |row: &Standing| row.card.0.iter().filter(|round_result| round_result.counts()).count();
    rows.windows(2).any(|pair| pair[0].group == pair[1].group && had(pair[0]) != had(pair[1]))
}

/// Whether a correction has put the qualifiers in another order than the latest stage was seeded in.
pub fn is_seeding_outdated(view: &DivisionView) -> bool {
    let stage = view.facts.current_stage();
    // 0.1.0 ordered unequal groups otherwise.
    let is_comparable = stage > 1 && view.facts.draws_of(stage).all(|draw| draw.edition >= 1);
    is_comparable
        && qualifiers(&view.facts, &view.progress, stage - 1)
            .is_ok_and(|all| !all.iter().map(|one| &one.entrant).eq(view.facts.field(stage)))
}

/// Matches of a Swiss's earlier rounds that a correction or a reinstatement has left to be played.
pub fn reopened(view: &DivisionView) -> Vec<&MatchState> {
    let latest = view.facts.draws.last().map(|draw| draw.id);
    let is_reopened = |state: &&MatchState| Some(state.draw) != latest && state.due().is_some();
    view.progress.matches.iter().filter(is_reopened).collect()
}

impl EventView {
    pub fn has_provisional_awards(&self) -> bool {
        let counts = |award: &Award| {
            award.medal.is_some() || award.place as usize <= self.event.branding.points.len()
        };
        let mut awards = self.divisions.iter().flat_map(list);
        awards.any(|award| award.provisional && counts(award))
    }
}
