//! Draws and their matches.

use super::prelude::*;
use crate::app::Seeding;
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{Bracket, DivisionId};
use crate::web::paths;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDraw {
    /// Order the entrants who have no seed by lots, not by registration.
    by_lots: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Draw {
    id: i64,
    stage: u32,
    /// The entrants, first seed first.
    seeds: Vec<i64>,
    /// The random seed, if lots were drawn.
    lots: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Match {
    id: i64,
    /// The path of its public page.
    url: String,
    /// What officials call it. A bye has none.
    number: Option<u32>,
    stage: u32,
    round: u32,
    bracket: Bracket,
    south: Option<i64>,
    north: Option<i64>,
    status: MatchStatus,
    winner: Option<i64>,
    /// The number of the game that is due, if one is.
    next_game: Option<u32>,
}

impl From<&MatchState> for Match {
    fn from(state: &MatchState) -> Match {
        let [south, north] = state.seats.map(|seat| seat.entrant().map(|id| id.0));
        Match {
            id: state.drawn.id.0,
            url: paths::MATCH.at(state.drawn.id),
            number: state.drawn.number,
            stage: state.stage,
            round: state.drawn.round,
            bracket: state.drawn.bracket,
            south,
            north,
            status: state.status,
            winner: state.winner.map(|id| id.0),
            next_game: state.next_game,
        }
    }
}

/// Make the draw
#[utoipa::path(post, path = "/divisions/{id}/draw", params(("id" = i64, Path)), request_body = NewDraw,
    responses((status = CREATED, description = "The draw", body = Draw)))]
pub async fn draw(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewDraw>,
) -> Reply<Created<Draw>> {
    let seeding = if new.by_lots == Some(true) { Seeding::Lots } else { Seeding::Registration };
    let draw = caller.app.draw(caller.actor()?, id, seeding).await?;
    let seeds = draw.seeds.iter().map(|id| id.0).collect();
    Ok((
        StatusCode::CREATED,
        Json(Draw { id: draw.id.0, stage: draw.stage, seeds, lots: draw.lots }),
    ))
}

/// List a division's matches, byes included
#[utoipa::path(get, path = "/divisions/{id}/matches", params(("id" = i64, Path)),
    responses((status = OK, description = "The matches", body = [Match])))]
pub async fn matches(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Match>>> {
    let view = caller.app.division(caller.reader(), Subject::Division(id)).await?;
    Ok(Json(view.progress.matches.iter().map(Match::from).collect()))
}
