//! Who plays on which board of a team match, and boards that a team leaves empty.

use crate::app::prelude::*;
use crate::app::results::voiding::void_stranded;
use crate::app::{Entrants, VoidLater};
use crate::tournament::{LineUp, MemberId, Report};

/// Any official may set line-ups, all of one match. Only an arbiter can agree to the voiding of a game by it.
pub async fn set_line_ups(
    actor: &Actor,
    id: MatchId,
    teams: Vec<(EntrantId, Vec<MemberId>)>,
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let line_ups =
        teams.into_iter().map(|(entrant, members)| LineUp { match_id: id, entrant, members });
    let (line_ups, mut after) = (line_ups.collect::<Vec<_>>(), view.facts.as_ref().clone());
    for line_up in &line_ups {
        check_line_up(&view, line_up)?;
        after.set_line_up(line_up.clone());
    }
    void_stranded(&mut change, &view, &after, &t("reason-line-up").in_english(), consent).await?;
    for line_up in line_ups {
        change.record(Fact::LineUp { division: view.id, line_up }).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}

/// Those of two teams whose line-up stops short of this board. One with no named members fills them all.
pub(in crate::app) fn teams_absent_from(
    view: &DivisionView,
    id: MatchId,
    board: u32,
    teams: [EntrantId; 2],
) -> Vec<EntrantId> {
    let state = view.progress.get(id);
    let draw = state.and_then(|state| view.facts.draws.iter().find(|draw| draw.id == state.draw));
    let applies = draw.is_some_and(|draw| draw.edition >= 1);
    teams
        .into_iter()
        .filter(|&team| applies && (1..board as usize).contains(&view.line_up(id, team).len()))
        .collect()
}

pub(in crate::app) fn require_empty_board_lost(
    entrants: &Entrants,
    absent: &[EntrantId],
    seats: [EntrantId; 2],
    report: &Report,
) -> Result<()> {
    let winner = report.outcome.and_then(|outcome| outcome.winner()).map(|side| seats[side]);
    let has_lost = |team: EntrantId| {
        winner.map_or(absent.len() == 2 && report.ending.ends_match(), |winner| winner != team)
    };
    match absent.iter().find(|&&team| !has_lost(team)) {
        Some(&team) => {
            Err(Error::Conflict(t("board-is-empty").with("name", entrants.display_name(team))))
        }
        None => Ok(()),
    }
}

fn check_line_up(view: &DivisionView, line_up: &LineUp) -> Result<()> {
    let pair = view.progress.get(line_up.match_id).and_then(|state| state.pair());
    if !view.facts.settings.has_teams() || pair.is_none_or(|pair| !pair.contains(&line_up.entrant))
    {
        return Err(Error::Conflict(t("line-up-not-playing")));
    }
    let (members, boards) = (&line_up.members, view.facts.settings.boards as usize);
    let current = view.line_up(line_up.match_id, line_up.entrant);
    let is_eligible = |id: &MemberId| {
        current.contains(id) || view.entrants.roster(line_up.entrant).any(|member| member.id == *id)
    };
    let is_once = |(at, id): (usize, &MemberId)| !members[..at].contains(id);
    if !(1..=boards).contains(&members.len())
        || !members.iter().all(is_eligible)
        || !members.iter().enumerate().all(is_once)
    {
        return Err(Error::invalid("members", t("line-up-members").count(boards)));
    }
    Ok(())
}

/// Stores the line-ups that a match's first entry assumes, so that editing a roster cannot change them.
/// Returns the division with them, if it lacked any.
pub async fn fix_line_ups(
    change: &mut Change,
    view: &DivisionView,
    match_id: MatchId,
    pair: [EntrantId; 2],
) -> Result<Option<DivisionView>> {
    let mut facts = None;
    for entrant in
        pair.into_iter().filter(|&entrant| view.facts.line_up(match_id, entrant).is_none())
    {
        let line_up = LineUp { match_id, entrant, members: view.line_up(match_id, entrant) };
        if !line_up.members.is_empty() {
            facts.get_or_insert_with(|| view.facts.as_ref().clone()).set_line_up(line_up.clone());
            change.record(Fact::LineUp { division: view.id, line_up }).await?;
        }
    }
    Ok(facts.map(|facts| view.clone().supposing(facts)))
}
