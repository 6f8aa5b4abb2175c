//! One entrant's card: each round, and the arithmetic of their place.

use super::prelude::*;
use crate::app::EntrantDetails;
use crate::text::tournament::{bye_name, points, round_name, stage_name};
use crate::tournament::standings::{Kind, RoundResult};
use crate::web::parts::heading::page_of;
use crate::web::parts::qualified;
use crate::web::parts::table::Row;
use crate::web::parts::upcoming::{NextMatches, Upcoming};

#[derive(Template)]
#[template(path = "public/entrant.html")]
struct EntrantPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    id: EntrantId,
    delegation_id: EntrantId,
    stages: Vec<StageCard<'a>>,
    next: Upcoming,
    /// Where their latest match stands among the others.
    in_draw: Option<String>,
}

shows!(EntrantPage: view);

struct StageCard<'a> {
    name: Message,
    row: Row<'a>,
    is_league: bool,
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    round: Message,
    match_id: Option<MatchId>,
    opponent: Option<&'a EntrantDetails>,
    result: Message,
    /// Their own count first, where the match was one game.
    count: Option<String>,
    /// Points so far.
    total: String,
    why: Vec<Message>,
}

pub async fn page(visit: Visit, id: EntrantId) -> Result<Rendered> {
    let (view, links) = (&visit.division(Subject::Entrant(id)).await?, visit.links());
    let (pace, until) = visit.pace(view.event.id).await?;
    let facts = &view.facts;
    let stages = (1..=facts.current_stage()).rev().filter_map(|stage| {
        let standing = view.derived.stage_standings(stage).iter().find(|row| row.entrant == id)?;
        let is_league = !facts.stage(stage).format.is_knockout();
        let mut total = 0;
        let lines = standing.card.0.iter().map(|round_result| {
            let state = round_result.match_id.and_then(|id| view.progress.get(id));
            let drawn = state.map(|state| &state.drawn);
            total += round_result.halves;
            Line {
                round: drawn
                    .map_or(t("round-number").with("number", round_result.round), round_name),
                match_id: round_result.match_id.filter(|_| round_result.opponent.is_some()),
                opponent: round_result.opponent.map(|opponent| view.entrants.get(opponent)),
                result: result(round_result, is_league, facts.closed),
                count: count(view, id, round_result),
                total: points(total),
                why: drawn.map(text::draw::why).unwrap_or_default(),
            }
        });
        let row =
            Row { still_in: !is_league && !standing.settled, ..Row::new(view, standing, true) };
        Some(StageCard { name: stage_name(facts, stage), lines: lines.collect(), row, is_league })
    });
    let next = NextMatches::among(view, |entrant| entrant == id).at_pace(pace.as_deref()).of(id);
    let mut matches = view.progress.matches.iter();
    let latest = matches.rfind(|state| state.seats.iter().any(|seat| seat.entrant() == Some(id)));
    let shown = next.match_id.or(latest.map(|state| state.drawn.id));
    let in_draw = shown.map(|shown| format!("{}#follow-{id}", page_of(view, shown, links)));
    // The pace is that of the whole hall.
    let scope = if pace.is_some() { view.event.id.into() } else { Scope::from(view) };
    let delegation_id = visit.delegation_id(view, id);
    let stages = stages.collect();
    let page = EntrantPage { links, view, id, delegation_id, stages, next, in_draw };
    Ok(html(scope, &page)?.until(until))
}

fn count(view: &DivisionView, id: EntrantId, round_result: &RoundResult) -> Option<String> {
    let [only] = view.progress.get(round_result.match_id?)?.entries[..] else { return None };
    let count = only.count([id, round_result.opponent?])?;
    (round_result.kind == Kind::Played).then(|| text::game::score(count))
}

fn result(round_result: &RoundResult, is_league: bool, is_closed: bool) -> Message {
    match (round_result.kind, round_result.halves) {
        (Kind::Bye(bye), _) => bye_name(bye),
        (Kind::Rest, _) if is_league => t("rest"),
        (Kind::Rest, _) => t("bye"),
        (Kind::Annulled, _) => t("outing-annulled"),
        (Kind::Pending, _) if is_closed => t("outing-unplayed"),
        (Kind::Pending, _) => t("outing-pending"),
        (Kind::Forfeit, 0) => t("outing-forfeit-lost"),
        (Kind::Forfeit, _) => t("outing-forfeit-won"),
        (Kind::Played, 0) => t("lost"),
        (Kind::Played, 1) => t("drawn"),
        (Kind::Played, _) => t("won"),
    }
}
