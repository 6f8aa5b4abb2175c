//! One player's record, and the ranking.

use askama::Template;

use crate::app::{Appearance, DivisionView, Error, PlayerView, RankingView, Result};
use crate::game::Game;
use crate::text::game::game_name;
use crate::text::{self, Message, t};
use crate::tournament::MatchId;
use crate::tournament::rating::{RatedGame, Rating};
use crate::web::links::Links;
use crate::web::parts::table::{Row, has_medal};
use crate::web::{Words, render};

const ROWS_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "public/player.html")]
struct PlayerPage<'a> {
    links: Links,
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
    links: Links,
    game: Game,
    rows: &'a [(usize, Appearance, Rating)],
    higher: Option<String>,
    lower: Option<String>,
}

pub fn page(view: &PlayerView, links: Links) -> Result<String> {
    let participations = view.participations.iter().map(|(one, division, games)| {
        let standing =
            division.standings().into_iter().find(|row| row.entrant == one.entrant && row.settled);
        let game = |(game, seat): &(RatedGame, usize)| {
            let result = [t("lost"), t("drawn"), t("won")][game.halves(*seat) as usize].clone();
            (
                game.match_id,
                division.display_player(game.entrants[1 - seat], game.members[1 - seat]),
                result,
            )
        };
        let place = standing.map(|standing| Row {
            has_medal: has_medal(&division.podium(), &standing),
            ..Row::new(division, &standing, false)
        });
        Participation { one, division, place, games: games.iter().map(game).collect() }
    });
    render(&PlayerPage { links, view, participations: participations.collect() })
}

pub fn ranking(view: &RankingView, page: usize, links: Links) -> Result<String> {
    let (game, pages) = (view.game, view.rows.len().div_ceil(ROWS_A_PAGE).max(1));
    if !(1..=pages).contains(&page) {
        return Err(Error::NotFound);
    }
    render(&RankingPage {
        links,
        game,
        rows: view.rows.chunks(ROWS_A_PAGE).nth(page - 1).unwrap_or_default(),
        higher: (page > 1).then(|| links.ranking(&game, page - 1)),
        lower: (page < pages).then(|| links.ranking(&game, page + 1)),
    })
}
