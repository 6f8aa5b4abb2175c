//! A division's entrants as its organiser sees them, with what is private.

use std::collections::HashMap;

use super::{DivisionView, Reader};
use crate::app::{Actor, App, Appearance, Newcomer, Particulars, Person, Result, Subject};
use crate::archive::Role;
use crate::store::{Connection, appearances, entrants, players};
use crate::tournament::rating::{Rating, rate};
use crate::tournament::{DivisionId, EntrantId, EventId, MemberId, names};

const MOST_DOUBLES: usize = 10;

/// It is apart from [`DivisionView`], so that no public page can reach it.
#[derive(Clone, Debug, Default)]
pub struct Dossier(HashMap<(EntrantId, Option<MemberId>), Appearance>);

pub struct EntrantsView {
    pub division: DivisionView,
    pub dossier: Dossier,
    pub ratings: HashMap<EntrantId, i64>,
    /// Pairs who may be one person, registered twice.
    pub doubles: Vec<[Appearance; 2]>,
}

impl App {
    pub async fn entrants(&self, actor: &Actor, id: DivisionId) -> Result<EntrantsView> {
        let mut db = self.store.read().await?;
        let division = DivisionView::read(
            &mut db,
            Reader::Official(actor, Role::Organiser),
            Subject::Division(id),
        )
        .await?;
        let (dossier, ratings) =
            (Dossier::of_division(&mut db, id).await?, division.ratings(&mut db).await?);
        Ok(EntrantsView { doubles: dossier.doubles(), division, dossier, ratings })
    }

    /// One entrant in full, with the reason for any exception.
    pub async fn entrant(
        &self,
        actor: &Actor,
        id: EntrantId,
    ) -> Result<(DivisionView, Newcomer, Option<String>)> {
        let mut db = self.store.read().await?;
        let view = DivisionView::read(
            &mut db,
            Reader::Official(actor, Role::Organiser),
            Subject::Entrant(id),
        )
        .await?;
        let newcomer = Dossier::of_division(&mut db, view.id).await?.newcomer(&view, id);
        Ok((view, newcomer, entrants::exception(&mut db, id).await?))
    }
}

impl Dossier {
    pub(in crate::app) async fn of_division(
        db: &mut Connection,
        id: DivisionId,
    ) -> Result<Dossier> {
        Ok(Dossier::new(appearances::of_division(db, id).await?))
    }

    pub(in crate::app) async fn of_event(db: &mut Connection, id: EventId) -> Result<Dossier> {
        Ok(Dossier::new(appearances::of_event(db, id).await?))
    }

    fn new(all: Vec<Appearance>) -> Dossier {
        Dossier(all.into_iter().map(|one| ((one.entrant, one.member), one)).collect())
    }

    pub fn get(&self, entrant: EntrantId, member: Option<MemberId>) -> Option<&Appearance> {
        self.0.get(&(entrant, member))
    }

    pub fn particulars(&self, entrant: EntrantId, member: Option<MemberId>) -> Particulars {
        self.get(entrant, member).map(|one| one.particulars.clone()).unwrap_or_default()
    }

    /// An entrant as they would be registered.
    pub fn newcomer(&self, view: &DivisionView, id: EntrantId) -> Newcomer {
        let roster = view.roster(id).map(|member| Person {
            name: member.name.clone(),
            particulars: self.particulars(id, Some(member.id)),
        });
        Newcomer {
            details: view.entrant(id).clone(),
            particulars: self.particulars(id, None),
            roster: roster.collect(),
        }
    }

    fn doubles(&self) -> Vec<[Appearance; 2]> {
        let mut all: Vec<_> =
            self.0.values().filter(|one| one.plays && one.key.is_some()).collect();
        all.sort_by_key(|one| (one.entrant, one.member));
        let keys: Vec<_> = all.iter().filter_map(|one| one.key.as_deref()).collect();
        let fits = |one: usize, other: usize| {
            all[one].could_be(all[other]) && all[one].could_be_double(all[other])
        };
        names::alike(&keys, MOST_DOUBLES, fits)
            .into_iter()
            .map(|pair| pair.map(|at| all[at].clone()))
            .collect()
    }
}

impl Appearance {
    /// False if their birth dates or genders differ.
    pub(super) fn could_be(&self, other: &Appearance) -> bool {
        let (own, theirs) = (&self.particulars, &other.particulars);
        own.born_on.zip(theirs.born_on).is_none_or(|(one, other)| one == other)
            && own.gender.zip(theirs.gender).is_none_or(|(one, other)| one == other)
    }

    /// Of two in one division. A number after a name says that they are known to be two people.
    pub(super) fn could_be_double(&self, other: &Appearance) -> bool {
        self.entrant != other.entrant
            && self.shares_delegation(other)
            && [self, other].iter().all(|one| names::unnumbered(&one.name) == one.name)
    }

    /// Or either has none.
    pub(super) fn shares_delegation(&self, other: &Appearance) -> bool {
        let both = self.delegation.as_ref().zip(other.delegation.as_ref());
        both.is_none_or(|(one, other)| names::words(one) == names::words(other))
    }
}

impl DivisionView {
    /// Of those who have one. A team's is the mean of its boards', with the unrated as beginners.
    pub(in crate::app) async fn ratings(
        &self,
        db: &mut Connection,
    ) -> Result<HashMap<EntrantId, i64>> {
        let settings = &self.facts.settings;
        let ratings = rate(&players::rated_games(db).await?, settings.rules.game);
        let rated = self.entrants().filter_map(|entrant| {
            let boards =
                self.roster(entrant.id).take(settings.boards as usize).map(|member| member.player);
            let players: Vec<_> =
                if settings.has_teams() { boards.collect() } else { vec![entrant.player] };
            let points =
                players.iter().map(|id| ratings.get(id).unwrap_or(&Rating::default()).points());
            players
                .iter()
                .any(|id| ratings.contains_key(id))
                .then(|| (entrant.id, points.sum::<i64>() / players.len() as i64))
        });
        Ok(rated.collect())
    }
}
