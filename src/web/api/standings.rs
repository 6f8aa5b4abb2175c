//! Standings.

use std::collections::BTreeMap;

use super::prelude::*;
use crate::text::t;
use crate::tournament::DivisionId;
use crate::web::form::Form;

#[derive(Serialize, ToSchema)]
pub struct Standing {
    entrant: i64,
    /// The entrant's place; until it is settled, the best that they can still reach.
    rank: u32,
    settled: bool,
    /// In a knockout, the matches won.
    points: f64,
    tiebreaks: BTreeMap<String, f64>,
}

/// List a division's standings, best first
#[utoipa::path(get, path = "/divisions/{id}/standings",
    params(("id" = i64, Path), ("stage" = Option<u32>, Query, description = "Without it, the overall places")),
    responses((status = OK, description = "The standings; empty before the draw", body = [Standing])))]
pub async fn list(
    caller: Caller,
    Id(id): Id<DivisionId>,
    query: Form,
) -> Reply<Json<Vec<Standing>>> {
    let view = caller.app.division(caller.reader(), Subject::Division(id)).await?;
    let stages = view.facts.settings.stages.len();
    if query.number::<usize>("stage")?.is_some_and(|stage| !(1..=stages).contains(&stage)) {
        return Err(Error::invalid("stage", t("api-no-stage").count(stages)).into());
    }
    let standings = view.standings().into_iter().map(|standing| Standing {
        entrant: standing.entrant.0,
        rank: standing.rank,
        settled: standing.settled,
        points: f64::from(standing.halves) / 2.0,
        tiebreaks: BTreeMap::new(),
    });
    Ok(Json(standings.collect()))
}
