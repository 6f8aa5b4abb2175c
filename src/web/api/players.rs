//! The ranking of players.

use super::prelude::*;
use crate::game::Game;

#[derive(Serialize, ToSchema)]
pub struct Ranked {
    rank: usize,
    player: i64,
    /// The path of their public page.
    url: String,
    name: String,
    delegation: Option<String>,
    /// Glicko-2.
    rating: f64,
    deviation: f64,
    won: u32,
    drawn: u32,
    lost: u32,
}

/// List the rated players of a game, best first
#[utoipa::path(get, path = "/rankings/{game}", params(("game" = Game, Path)),
    responses((status = OK, description = "The players", body = [Ranked])))]
pub async fn ranking(caller: Caller, Id(game): Id<Game>) -> Reply<Json<Vec<Ranked>>> {
    let ranking = players::ranking(&caller.app, game).await?;
    let rows = ranking.iter().map(|&(rank, ref one, rating)| Ranked {
        rank,
        player: one.player.0,
        url: paths::PLAYER.at(one.player),
        name: one.name.clone(),
        delegation: one.delegation.clone(),
        rating: rating.glicko.rating,
        deviation: rating.glicko.deviation,
        won: rating.tally.won,
        drawn: rating.tally.drawn,
        lost: rating.tally.lost,
    });
    Ok(Json(rows.collect()))
}
