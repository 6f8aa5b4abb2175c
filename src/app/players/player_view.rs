//! What the public sees of players: one player's record, and the ranking.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use crate::app::prelude::*;
use crate::app::{Appearance, Ranking};
use crate::game::Game;
use crate::store::{appearances, players};
use crate::tournament::PlayerId;
use crate::tournament::rating::{RatedGame, Rating, Tally};

pub struct PlayerView {
    /// Their latest, which gives their name and delegation.
    pub latest: Appearance,
    pub ratings: Vec<(Game, Rating)>,
    /// Newest first.
    pub participations: Vec<Participation>,
    /// Those met most often first.
    pub rivals: Vec<Rival>,
}

/// One division, with their games in it and the seat that they had in each.
type Participation = (Appearance, DivisionView, Vec<(RatedGame, usize)>);

pub struct Rival {
    pub name: String,
    /// `None` if they have no page.
    pub player: Option<PlayerId>,
    pub tally: Tally,
}

/// Youth divisions and drafts are left out, so one who has played only in those is not found.
pub async fn player(app: &App, id: PlayerId) -> Result<PlayerView> {
    let mut db = app.store.read().await?;
    let id = players::resolve(&mut db, id).await?.ok_or(Error::NotFound)?;
    let history = app.caches.history.get(&mut db).await?;
    let own = history
        .games()
        .flat_map(|&game| [(game, 0), (game, 1)])
        .filter(|(game, seat)| game.players[*seat] == id);
    let own: Vec<_> = own.collect();
    let (mut participations, mut rivals) = (Vec::new(), HashMap::new());
    for one in appearances::of_players(&mut db, &[id]).await?.into_iter().rev() {
        let games = own.iter().filter(|(game, seat)| game.entrants[*seat] == one.entrant);
        let games: Vec<_> = games.copied().collect();
        if !one.is_public || !one.plays && games.is_empty() {
            continue;
        }
        let view = DivisionView::load_without_tables(app, &mut db, one.division).await?;
        for (game, seat) in &games {
            let (entrant, member) = (game.entrants[1 - seat], game.members[1 - seat]);
            let name = match member {
                Some(_) => view.entrants.display_player(entrant, member),
                None => view.entrants.get(entrant).label(),
            };
            let stranger = Rival {
                name,
                player: view.public_player(entrant, member),
                tally: Tally::default(),
            };
            rivals.entry(game.players[1 - seat]).or_insert(stranger).tally.add(game.halves(*seat));
        }
        participations.push((one, view, games));
    }
    let mut rivals: Vec<_> = rivals.into_values().collect();
    rivals.sort_by_cached_key(|rival| {
        (Reverse(rival.tally.games()), rival.name.clone(), rival.player)
    });
    let ratings =
        Game::ALL.into_iter().filter_map(|game| Some((game, *history.ratings.get(&(game, id))?)));
    let latest = participations.first().ok_or(Error::NotFound)?.0.clone();
    Ok(PlayerView { latest, ratings: ratings.collect(), participations, rivals })
}

pub async fn ranking(app: &App, game: Game) -> Result<Arc<Ranking>> {
    Ok(app.caches.history.get(&mut *app.store.read().await?).await?.ranking(game))
}
