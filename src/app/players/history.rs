//! The rated games of every published event, and the ratings that follow. All readers share them, and a
//! result has only its own event read again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use tokio::sync::Mutex;

use crate::app::{Appearance, Result};
use crate::game::Game;
use crate::store::{Connection, appearances, players, stamps};
use crate::tournament::EventId;
use crate::tournament::rating::{RatedGame, Rating, Ratings, rate};

/// The ratings from before at least this many of the latest events are kept, since changes are nearly all in those.
const RECENT_EVENTS: usize = 8;

#[derive(Default)]
pub(in crate::app) struct HistoryCache(Mutex<Arc<History>>);

#[derive(Default)]
pub(in crate::app) struct History {
    /// By date.
    events: Vec<Arc<PastEvent>>,
    /// The ratings after so many of the events.
    settled: (usize, Arc<Ratings>),
    pub ratings: Ratings,
    rankings: [OnceLock<Arc<Ranking>>; Game::ALL.len()],
}

/// Best first. Equal ratings share a rank.
pub type Ranking = Vec<(usize, Arc<Appearance>, Rating)>;

struct PastEvent {
    id: EventId,
    stamp: String,
    games: Vec<RatedGame>,
    /// Those that a ranking may show.
    appearances: Vec<Arc<Appearance>>,
}

impl HistoryCache {
    pub async fn get(&self, db: &mut Connection) -> Result<Arc<History>> {
        let stamps = stamps::of_published(db).await?;
        let mut kept = self.0.lock().await;
        let known: HashMap<_, _> = kept.events.iter().map(|one| (one.id, one)).collect();
        let mut events = Vec::new();
        for (id, stamp) in stamps {
            events.push(match known.get(&id).filter(|one| one.stamp == stamp) {
                Some(&one) => one.clone(),
                None => Arc::new(PastEvent::load(db, id, stamp).await?),
            });
        }
        // One with no games yet is likely to be the next to have some.
        events.sort_by_key(|one| {
            (one.games.is_empty(), one.games.first().map(|game| game.date), one.id)
        });
        let same =
            events.iter().zip(&kept.events).take_while(|(new, old)| Arc::ptr_eq(new, old)).count();
        if same < events.len().max(kept.events.len()) {
            let settled = Some(kept.settled.clone()).filter(|&(count, _)| count <= same);
            *kept = Arc::new(History::new(events, settled.unwrap_or_default()));
        }
        Ok(kept.clone())
    }
}

impl PastEvent {
    async fn load(db: &mut Connection, id: EventId, stamp: String) -> Result<PastEvent> {
        let all = appearances::of_event(db, id).await?.into_iter();
        let appearances = all.filter(|one| one.is_public && one.plays).map(Arc::new).collect();
        Ok(PastEvent { id, stamp, games: players::rated_games(db, id).await?, appearances })
    }
}

impl History {
    fn new(events: Vec<Arc<PastEvent>>, (done, mut settled): (usize, Arc<Ratings>)) -> History {
        let played = events.iter().filter(|one| !one.games.is_empty()).count();
        let count = played.saturating_sub(RECENT_EVENTS).max(done);
        events[done..count].iter().for_each(|one| rate(Arc::make_mut(&mut settled), &one.games));
        let mut ratings = Ratings::clone(&settled);
        events[count..].iter().for_each(|one| rate(&mut ratings, &one.games));
        History { events, settled: (count, settled), ratings, rankings: Default::default() }
    }

    pub fn games(&self) -> impl Iterator<Item = &RatedGame> {
        self.events.iter().flat_map(|one| &one.games)
    }

    /// Each player goes by their latest appearance.
    pub fn ranking(&self, game: Game) -> Arc<Ranking> {
        let rank = || {
            let mut latest = HashMap::new();
            for one in self.events.iter().flat_map(|one| &one.appearances) {
                let kept = latest.entry(one.player).or_insert(one);
                if (one.entrant, one.member) > (kept.entrant, kept.member) {
                    *kept = one;
                }
            }
            let rated = latest
                .into_iter()
                .filter_map(|(id, one)| Some((0, one.clone(), *self.ratings.get(&(game, id))?)));
            let mut rows: Ranking = rated.collect();
            rows.sort_by_cached_key(|(_, one, rating)| (Reverse(rating.points()), one.player));
            for at in 0..rows.len() {
                let is_level = at > 0 && rows[at - 1].2.points() == rows[at].2.points();
                rows[at].0 = if is_level { rows[at - 1].0 } else { at + 1 };
            }
            Arc::new(rows)
        };
        self.rankings[game as usize].get_or_init(rank).clone()
    }
}
