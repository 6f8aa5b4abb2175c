//! A division's entrants as its organiser sees them, with what is private.

use std::collections::{HashMap, HashSet};

use crate::app::draws::joining::latecomer;
use crate::app::{
    Actor, App, Appearance, DivisionView, EntrantInput, Outline, Person, PrivateDetails, Result,
};
use crate::archive::Role;
use crate::people::{Naming, alike_pairs, compare};
use crate::store::{Connection, appearances, divisions, entrants, players};
use crate::tournament::draw::late;
use crate::tournament::rating::Rating;
use crate::tournament::{DivisionId, EntrantId, EventId, MemberId, PlayerId};

const MOST_DOUBLES: usize = 10;

/// It is apart from [`DivisionView`], so that no public page can reach it.
#[derive(Clone, Debug, Default)]
pub struct PrivateList(HashMap<(EntrantId, Option<MemberId>), Appearance>);

pub struct EntrantsView {
    pub division: DivisionView,
    pub private_list: PrivateList,
    pub ratings: HashMap<EntrantId, i64>,
    /// Until the draw: pairs who may be one person, registered twice.
    pub doubles: Vec<[Appearance; 2]>,
    /// Outside a youth division, the players whom the event has in one.
    pub children: HashSet<PlayerId>,
}

/// One entrant in full.
pub struct EntrantView {
    pub division: DivisionView,
    pub private_list: PrivateList,
    /// The reason for the exception that they have.
    pub exception: Option<String>,
    /// The event's other divisions that are of teams if this one is.
    pub alternatives: Vec<Outline>,
    /// If they joined a Swiss after its draw.
    pub late: Option<late::Terms>,
}

pub async fn entrants(actor: &Actor, id: DivisionId) -> Result<EntrantsView> {
    let app = &actor.app;
    let mut db = app.store.read().await?;
    let division = actor.read_division(&mut db, Role::Organiser, id).await?;
    let private_list = PrivateList::of_division(&mut db, id).await?;
    let ratings = ratings(app, &mut db, &division).await?;
    let mut children = HashSet::new();
    for other in divisions::outlines(&mut db, division.event.id).await? {
        if other.youth && !division.facts.settings.youth {
            let all = appearances::of_division(&mut db, other.id).await?.into_iter();
            children.extend(all.filter(|one| one.plays).map(|one| one.player));
        }
    }
    let doubles = match division.is_drawn() {
        true => Vec::new(),
        false => private_list.doubles(&players::told_apart(&mut db).await?),
    };
    Ok(EntrantsView { children, doubles, division, private_list, ratings })
}

pub async fn entrant(actor: &Actor, id: EntrantId) -> Result<EntrantView> {
    let mut db = actor.app.store.read().await?;
    let division = actor.read_division(&mut db, Role::Organiser, id).await?;
    let others = divisions::outlines(&mut db, division.event.id).await?.into_iter();
    let others = others.filter(|other| {
        other.id != division.id && other.has_teams == division.facts.settings.has_teams()
    });
    Ok(EntrantView {
        alternatives: others.collect(),
        late: latecomer(&mut db, &division, id).await?.and_then(|late| late.terms(&division.facts)),
        private_list: PrivateList::of_division(&mut db, division.id).await?,
        exception: entrants::exception(&mut db, id).await?,
        division,
    })
}

impl PrivateList {
    pub(in crate::app) async fn of_division(
        db: &mut Connection,
        id: DivisionId,
    ) -> Result<PrivateList> {
        Ok(PrivateList::new(appearances::of_division(db, id).await?))
    }

    pub(in crate::app) async fn of_event(db: &mut Connection, id: EventId) -> Result<PrivateList> {
        Ok(PrivateList::new(appearances::of_event(db, id).await?))
    }

    fn new(all: Vec<Appearance>) -> PrivateList {
        PrivateList(all.into_iter().map(|one| ((one.entrant, one.member), one)).collect())
    }

    pub fn get(&self, entrant: EntrantId, member: Option<MemberId>) -> Option<&Appearance> {
        self.0.get(&(entrant, member))
    }

    pub fn private_details(&self, entrant: EntrantId, member: Option<MemberId>) -> PrivateDetails {
        self.get(entrant, member).map(|one| one.private_details.clone()).unwrap_or_default()
    }

    fn naming(&self, entrant: EntrantId, member: Option<MemberId>) -> Naming {
        self.get(entrant, member).map(|one| one.naming.clone()).unwrap_or_default()
    }

    /// An entrant as they would be registered.
    pub fn entrant_input(&self, view: &DivisionView, id: EntrantId) -> EntrantInput {
        let roster = view.entrants.roster(id).map(|member| Person {
            name: member.name.clone(),
            private_details: self.private_details(id, Some(member.id)),
            naming: self.naming(id, Some(member.id)),
        });
        EntrantInput {
            details: view.entrants.get(id).clone(),
            private_details: self.private_details(id, None),
            naming: self.naming(id, None),
            roster: roster.collect(),
        }
    }

    fn doubles(&self, told_apart: &HashSet<[PlayerId; 2]>) -> Vec<[Appearance; 2]> {
        let mut all: Vec<_> =
            self.0.values().filter(|one| one.plays && one.key.is_some()).collect();
        all.sort_by_key(|one| (one.entrant, one.member));
        let identities: Vec<_> = all.iter().map(|one| one.identity()).collect();
        let fits = |one: usize, other: usize| {
            let players =
                [all[one].player.min(all[other].player), all[one].player.max(all[other].player)];
            all[one].entrant != all[other].entrant
                && !told_apart.contains(&players)
                && compare(&identities[one], &identities[other], false).is_worth_a_look()
        };
        alike_pairs(&identities, MOST_DOUBLES, fits)
            .into_iter()
            .map(|pair| pair.map(|at| all[at].clone()))
            .collect()
    }
}

/// Of those who have one. A team's is the mean of its boards', with the unrated as beginners.
pub(in crate::app) async fn ratings(
    app: &App,
    db: &mut Connection,
    view: &DivisionView,
) -> Result<HashMap<EntrantId, i64>> {
    let settings = &view.facts.settings;
    let history = app.caches.history.get(db).await?;
    let rating = |&id: &PlayerId| history.ratings.get(&(settings.rules.game, id));
    let rated = view.entrants.iter().filter_map(|entrant| {
        let boards = view
            .entrants
            .roster(entrant.id)
            .take(settings.boards as usize)
            .map(|member| member.player);
        let players: Vec<_> =
            if settings.has_teams() { boards.collect() } else { vec![entrant.player] };
        let points = players.iter().map(|id| rating(id).unwrap_or(&Rating::default()).points());
        players
            .iter()
            .any(|id| rating(id).is_some())
            .then(|| (entrant.id, points.sum::<i64>() / players.len() as i64))
    });
    Ok(rated.collect())
}
