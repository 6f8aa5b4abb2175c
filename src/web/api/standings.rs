//! Standings, and settling the ties that they leave.

use std::collections::BTreeMap;

use super::prelude::*;
use crate::text::word::word;
use crate::tournament::standings;
use crate::tournament::standings::Decider;

#[derive(Serialize, ToSchema)]
pub struct Standing {
    entrant: i64,
    /// The place: with `stage`, within the group. In a knockout, until it is settled, the best
    /// still in reach. A disqualified or annulled entrant has none.
    rank: Option<u32>,
    settled: bool,
    group: u32,
    /// After any penalty. In a knockout, the matches won.
    points: f64,
    /// The points that were taken away.
    penalty: f64,
    tiebreaks: BTreeMap<String, f64>,
    /// What last separated the entrant from others on the same points: a tie-break or `play-off`.
    decided_by: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Tie {
    /// Those who are level. To settle it by a play-off, give them best first.
    entrants: Vec<i64>,
    #[serde(skip_serializing)]
    by_lots: Option<bool>,
}

impl From<&standings::Standing> for Standing {
    fn from(standing: &standings::Standing) -> Standing {
        let workings = standing.workings.iter();
        Standing {
            entrant: standing.entrant.0,
            rank: standing.rank,
            settled: standing.settled,
            group: standing.group,
            points: standing.points(),
            penalty: f64::from(standing.penalty) / 2.0,
            tiebreaks: workings.map(|working| (word(working.tiebreak), working.value())).collect(),
            decided_by: standing.decider.map(|decider| match decider {
                Decider::TieBreak(tiebreak) => word(tiebreak),
                Decider::PlayOff => "play-off".into(),
                Decider::Lots(_) => "lots".into(),
            }),
        }
    }
}

impl From<Vec<EntrantId>> for Tie {
    fn from(entrants: Vec<EntrantId>) -> Tie {
        Tie { entrants: entrants.iter().map(|id| id.0).collect(), by_lots: None }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfStage {
    /// Without it, the overall places
    stage: Option<u32>,
}

/// List a division's standings, best first; a stage's go group by group
#[utoipa::path(get, path = "/divisions/{id}/standings", params(OfStage),
    responses((status = OK, description = "The standings; empty before the draw", body = [Standing])))]
pub async fn list(
    caller: Caller,
    Id(id): Id<DivisionId>,
    query: Form,
) -> Reply<Json<Vec<Standing>>> {
    let view = caller.division(id).await?;
    let stages = view.facts.settings.stages.len();
    let rows = match query.read::<OfStage>()?.stage {
        None => view.derived.standings(),
        Some(stage) if (1..=stages).contains(&(stage as usize)) => {
            view.derived.stage_standings(stage)
        }
        Some(_) => return Err(Error::invalid("stage", t("api-no-stage").count(stages)).into()),
    };
    Ok(Json(rows.iter().map(Standing::from).collect()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TiesWanted {
    /// Also the ties for second and third
    #[param(value_type = Option<bool>)]
    medals: Lazy,
}

/// List the ties for a place in the next stage, or for the title, once the latest stage is over
#[utoipa::path(get, path = "/divisions/{id}/ties", params(TiesWanted),
    responses((status = OK, description = "The open ties", body = [Tie])))]
pub async fn ties(caller: Caller, Id(id): Id<DivisionId>, query: Form) -> Reply<Json<Vec<Tie>>> {
    let view = caller.division(id).await?;
    let medals = true_or_false(&query.read::<TiesWanted>()?.medals)?;
    let last_place = if medals == Some(true) { 3 } else { 1 };
    Ok(Json(draws::ties_down_to(&view, last_place).into_iter().map(Tie::from).collect()))
}

/// Settle an open tie, by lots or in the order that a play-off gave
#[utoipa::path(post, path = "/divisions/{id}/ties", request_body = Tie,
    responses((status = OK, description = "The entrants, best first", body = Tie)))]
pub async fn settle(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(tie): Body<Tie>,
) -> Reply<Json<Tie>> {
    let order = tie.entrants.into_iter().map(EntrantId).collect();
    let settled = draws::settle_tie(caller.actor()?, id, order, tie.by_lots == Some(true)).await?;
    Ok(Json(settled.order.into()))
}
