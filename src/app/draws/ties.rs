//! Settling a tie that the tie-breaks have left.

use std::collections::BTreeSet;

use crate::app::draw_lots;
use crate::app::events::event_view::is_in_knockout;
use crate::app::prelude::*;
use crate::tournament::Settlement;
use crate::tournament::draw::{is_stage_over, lot};
use crate::tournament::standings::{self, medal_ties};

/// The ties for a place in the next stage once the latest is over, or at the end for a medal.
pub fn open_ties(view: &DivisionView) -> Vec<Vec<EntrantId>> {
    ties_down_to(view, 3)
}

/// As [`open_ties`], but at the end only down to this place.
pub fn ties_down_to(view: &DivisionView, lowest: u32) -> Vec<Vec<EntrantId>> {
    let (facts, stage) = (&view.facts, view.facts.current_stage());
    if view.is_finished() {
        let ties = medal_ties(facts, &view.progress).into_iter();
        return ties.filter(|&(place, _)| place <= lowest).map(|(_, tie)| tie).collect();
    }
    let due = stage > 0 && !is_in_knockout(view) && is_stage_over(facts, &view.progress, stage);
    if due { standings::open_ties(facts, &view.progress, stage) } else { Vec::new() }
}

/// The matches whose lack of a count made a tie-break pass over these entrants.
pub fn uncounted_among(view: &DivisionView, tie: &[EntrantId]) -> BTreeSet<MatchId> {
    let rows = view.derived.stage_standings(view.facts.current_stage()).iter().filter(|row| {
        tie.contains(&row.entrant) && row.workings.iter().any(|working| working.skipped)
    });
    let round_results = rows.flat_map(|row| &row.card.0);
    round_results
        .filter(|round_result| round_result.uncounted)
        .filter_map(|round_result| round_result.match_id)
        .collect()
}

/// The latest stage's ties that a play-off settled. Their order can be corrected; lots cannot be redrawn.
pub fn played_off(view: &DivisionView) -> Vec<Vec<EntrantId>> {
    let draw = view.facts.draws_of(view.facts.current_stage()).next().map(|draw| draw.id);
    let mut seen = BTreeSet::new();
    let newest_first =
        view.facts.settlements.iter().rev().filter(|settlement| Some(settlement.draw) == draw);
    let standing =
        newest_first.filter(|settlement| seen.insert(BTreeSet::from_iter(&settlement.order)));
    standing
        .filter(|settlement| settlement.lots.is_none())
        .map(|settlement| settlement.order.clone())
        .collect()
}

/// Orders the entrants of an open tie: by lots, or else as given, which a play-off decided.
pub async fn settle_tie(
    actor: &Actor,
    id: DivisionId,
    mut order: Vec<EntrantId>,
    by_lots: bool,
) -> Result<Settlement> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let named = BTreeSet::from_iter(&order);
    let is_open = [open_ties(&view), played_off(&view)]
        .concat()
        .iter()
        .any(|tie| tie.len() == order.len() && BTreeSet::from_iter(tie) == named);
    let draw = view.facts.draws_of(view.facts.current_stage()).next().filter(|_| is_open);
    let draw = draw.ok_or_else(|| Error::Conflict(t("tie-not-open")))?.id;
    let lots = by_lots.then(draw_lots);
    order.sort_by_cached_key(|&entrant| lots.map(|lots| lot(lots, entrant)));
    let settlement = Settlement { draw, order, lots };
    change.record(Fact::Settlement { division: id, settlement: settlement.clone() }).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(settlement)
}
