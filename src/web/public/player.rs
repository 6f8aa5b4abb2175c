//! One player's record, and the ranking.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;

use super::page::serve;
use super::prelude::*;
use crate::app::work::{Lane, turn};
use crate::app::{Appearance, PlayerView};
use crate::game::Game;
use crate::text::game::game_name;
use crate::tournament::PlayerId;
use crate::tournament::rating::{RatedGame, Rating};
use crate::web::Site;
use crate::web::http::extract::Id;
use crate::web::http::failure::Reply;
use crate::web::http::replies::redirect;
use crate::web::parts::table::{Row, has_medal};

const ROWS_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "public/player.html")]
struct PlayerPage<'a> {
    links: Links<'a>,
    view: &'a PlayerView,
    participations: Vec<Participation<'a>>,
}

struct Participation<'a> {
    one: &'a Appearance,
    division: &'a DivisionView,
    /// `None` until it is settled.
    place: Option<Row<'a>>,
    /// Each with its opponent and its result.
    games: Vec<(MatchId, String, Message)>,
}

#[derive(Template)]
#[template(path = "public/ranking.html")]
struct RankingPage<'a> {
    links: Links<'a>,
    game: Game,
    rows: &'a [(usize, Arc<Appearance>, Rating)],
    higher: Option<String>,
    lower: Option<String>,
}

/// The page of one who has been merged into another leads there.
pub async fn page_or_redirect(
    State(site): State<Site>,
    Id(id): Id<PlayerId>,
    headers: HeaderMap,
) -> Reply {
    let turn = turn(&site.app, Lane::Lookups).await?;
    let merged = players::merged_into(&site.app, id).await?;
    drop(turn);
    if let Some(other) = merged {
        return Ok(redirect(Links::PUBLIC.player(other)));
    }
    serve(site, headers, (paths::PLAYER.at(id), Lane::Pages), move |visit| page(visit, id)).await
}

async fn page(visit: Visit, id: PlayerId) -> Result<Rendered> {
    let (view, links) = (&players::player(&visit.app, id).await?, visit.links());
    let participations = view.participations.iter().map(|(one, division, games)| {
        let standings = division.derived.standings();
        let standing = standings.iter().find(|row| row.entrant == one.entrant && row.settled);
        let game = |(game, seat): &(RatedGame, usize)| {
            let result = [t("lost"), t("drawn"), t("won")][game.halves(*seat) as usize].clone();
            let other = 1 - seat;
            let opponent =
                division.entrants.display_player(game.entrants[other], game.members[other]);
            (game.match_id, opponent, result)
        };
        let place = standing.map(|standing| Row {
            has_medal: has_medal(&awards::podium(division), standing),
            ..Row::new(division, standing, false)
        });
        Participation { one, division, place, games: games.iter().map(game).collect() }
    });
    html(Scope::Everything, &PlayerPage { links, view, participations: participations.collect() })
}

pub async fn ranking(visit: Visit, (game, page): (Game, usize)) -> Result<Rendered> {
    let (view, links) = (&players::ranking(&visit.app, game).await?, visit.links());
    let pages = view.len().div_ceil(ROWS_A_PAGE).max(1);
    if !(1..=pages).contains(&page) {
        return Err(Error::NotFound);
    }
    let page = RankingPage {
        links,
        game,
        rows: view.chunks(ROWS_A_PAGE).nth(page - 1).unwrap_or_default(),
        higher: (page > 1).then(|| links.ranking(&game, page - 1)),
        lower: (page < pages).then(|| links.ranking(&game, page + 1)),
    };
    html(Scope::Everything, &page)
}
