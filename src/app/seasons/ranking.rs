//! Adding a season up: which divisions are one, who is the same person, and their points.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::app::seasons::counted_event::{CountedEvent, Entered, sent_by};
use crate::archive::places::{DivisionPlaces, Placed};
use crate::people::words::{plain, words};
use crate::people::{Difference, EntrantDetails, Sameness, compare, unnumbered};
use crate::store::seasons::{ResultId, Season};
use crate::tournament::season::{counted, points_for, ranks};
use crate::tournament::{EventId, SeasonEventId};

/// How many of one name a result is compared with, or a season of namesakes would take for ever.
const MOST_NAMESAKES: usize = 300;

#[derive(Debug, PartialEq)]
pub struct SeasonView {
    pub season: Season,
    pub events: Vec<Arc<CountedEvent>>,
    pub divisions: Vec<SeasonDivision>,
    pub delegations: Vec<Ranked<EventPoints>>,
    /// The files that name in full those who count as children here. The public does not get their pages.
    pub withheld: BTreeSet<SeasonEventId>,
}

#[derive(Debug, Default, PartialEq)]
pub struct SeasonDivision {
    pub name: String,
    /// If it is for children in any event, it is in all.
    pub youth: bool,
    pub has_teams: bool,
    /// Each event's own, by the event's index and the division's there.
    pub parts: Vec<(usize, usize)>,
    pub rows: Vec<Ranked<Finish>>,
}

impl SeasonDivision {
    /// Whether this very row is one of its own.
    pub(in crate::app) fn has(&self, row: &Ranked<Finish>) -> bool {
        self.rows.iter().any(|own| std::ptr::eq(own, row))
    }
}

#[derive(Debug, PartialEq)]
pub struct Ranked<T> {
    pub rank: u32,
    pub name: String,
    pub delegation: Option<String>,
    pub points: u64,
    /// Each with its points, and whether they count. There is at least one.
    pub results: Vec<(T, u64, bool)>,
}

/// One place in one event, by the indexes of the event, the division and the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Finish {
    pub event: usize,
    pub division: usize,
    pub at: usize,
}

/// What a delegation earned in the event with this index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventPoints(pub usize);

pub fn division_key(name: &str) -> String {
    words(name).join(" ")
}

impl SeasonView {
    /// Unless `in_full`, children have their short names.
    pub(in crate::app) fn of(
        season: Season,
        events: Vec<Arc<CountedEvent>>,
        in_full: bool,
    ) -> SeasonView {
        let mut view = SeasonView {
            season,
            events,
            divisions: Vec::new(),
            delegations: Vec::new(),
            withheld: BTreeSet::new(),
        };
        let mut divisions = view.match_divisions();
        for division in &mut divisions {
            let people = view.match_people(division).into_iter();
            division.rows =
                rank(people.map(|own| view.row(own, division.youth && !in_full)).collect());
        }
        for &(event, at) in
            divisions.iter().filter(|division| division.youth).flat_map(|division| &division.parts)
        {
            let event = &view.events[event];
            if !event.is_own && !event.places.divisions[at].youth {
                view.withheld.insert(event.id);
            }
        }
        view.divisions = divisions;
        view.delegations = view.rank_delegations();
        view
    }

    pub fn division(&self, name: &str) -> Option<&SeasonDivision> {
        let key = division_key(name);
        self.divisions.iter().find(|division| division_key(&division.name) == key)
    }

    /// A division that only one of several events has, and so may be another under a different name.
    pub fn lone_division(&self) -> Option<(SeasonEventId, &str)> {
        if self.events.len() < 2 || self.divisions.len() < 2 {
            return None;
        }
        let lone = self.divisions.iter().find(|division| division.parts.len() == 1)?;
        Some((self.events[lone.parts[0].0].id, &lone.name))
    }

    /// Whether the season has this event of our own database.
    pub fn counts(&self, event: EventId) -> bool {
        self.events.iter().any(|one| one.is_own && one.places.id == event)
    }

    pub fn placed(&self, finish: Finish) -> &Placed {
        &self.part(finish).placed[finish.at]
    }

    pub fn result_id(&self, finish: Finish) -> ResultId {
        (self.events[finish.event].id, self.placed(finish).entrant)
    }

    /// All of one person's results.
    pub(in crate::app) fn result_ids(
        &self,
        row: &Ranked<Finish>,
    ) -> impl Iterator<Item = ResultId> {
        row.finishes().map(|finish| self.result_id(finish))
    }

    /// The person who has this result.
    pub fn row_of(&self, id: ResultId) -> Option<&Ranked<Finish>> {
        let mut rows = self.divisions.iter().flat_map(|division| &division.rows);
        rows.find(|row| self.result_ids(row).any(|own| own == id))
    }

    /// The name that an event's division counts under. `None` if it is left out.
    pub fn counted_as<'a>(
        &'a self,
        event: &CountedEvent,
        division: &'a DivisionPlaces,
    ) -> Option<&'a str> {
        let mut said = self.season.corrections.divisions.iter();
        said.find(|(of, id, _)| (*of, *id) == (event.id, division.id))
            .map_or(Some(&division.name), |(.., name)| name.as_deref())
    }

    pub(in crate::app) fn entered(&self, finish: Finish) -> &Entered {
        &self.events[finish.event].people[finish.division][finish.at]
    }

    /// The result that says most about them: the latest with a full name.
    pub(in crate::app) fn best_known(&self, own: impl Iterator<Item = Finish>) -> Option<Finish> {
        own.max_by_key(|&finish| {
            let one = self.entered(finish);
            (one.is_erased, !one.is_short, self.events[finish.event].places.starts_on)
        })
    }

    fn part(&self, finish: Finish) -> &DivisionPlaces {
        &self.events[finish.event].places.divisions[finish.division]
    }

    fn finishes(
        &self,
        &(event, division): &(usize, usize),
    ) -> impl Iterator<Item = Finish> + use<> {
        (0..self.events[event].people[division].len()).map(move |at| Finish { event, division, at })
    }

    fn points(&self, finish: Finish) -> u64 {
        points_for(&self.season.details.points, self.placed(finish).place).into()
    }

    fn match_divisions(&self) -> Vec<SeasonDivision> {
        let (mut all, mut known) = (Vec::<SeasonDivision>::new(), HashMap::new());
        for (event_at, event) in self.events.iter().enumerate() {
            for (at, part) in event.places.divisions.iter().enumerate() {
                let Some(name) = self.counted_as(event, part) else { continue };
                let index = *known.entry(division_key(name)).or_insert(all.len());
                if index == all.len() {
                    all.push(SeasonDivision {
                        name: name.into(),
                        has_teams: part.has_teams,
                        ..SeasonDivision::default()
                    });
                }
                all[index].youth |= part.youth;
                all[index].parts.push((event_at, at));
            }
        }
        all
    }

    /// Each person's results. Two entrants of one division are never taken for one.
    fn match_people(&self, division: &SeasonDivision) -> Vec<Vec<Finish>> {
        let corrections = &self.season.corrections;
        let mut people = Vec::<Vec<Finish>>::new();
        let mut by_name = HashMap::<&str, Vec<usize>>::new();
        let mut person_of = HashMap::new();
        for finish in division.parts.iter().flat_map(|part| self.finishes(part)) {
            let (id, one) = (self.result_id(finish), self.entered(finish));
            let is_theirs = |own: &[Finish]| {
                let found = || {
                    own.iter()
                        .map(|&other| compare(&one.identity, &self.entered(other).identity, false))
                };
                !share_a_division(own, &[finish])
                    && (!division.has_teams
                        || own.iter().any(|&other| {
                            could_be_one_team(self.placed(finish), self.placed(other))
                        }))
                    && found().any(|found| found == Sameness::Same)
                    && found().all(|found| found != Sameness::Different(Difference::BirthDates))
            };
            let namesakes = (!one.is_erased && !corrections.apart.contains(&id))
                .then(|| by_name.entry(&one.name_key).or_default());
            let known = namesakes
                .iter()
                .flat_map(|all| all.iter().take(MOST_NAMESAKES))
                .find(|&&at| is_theirs(&people[at]));
            let at = known.copied().unwrap_or(people.len());
            if at == people.len() {
                people.push(Vec::new());
                namesakes.into_iter().for_each(|all| all.push(at));
            }
            people[at].push(finish);
            person_of.extend((!corrections.same.is_empty()).then_some((id, at)));
        }
        for pair in &corrections.same {
            let [Some(one), Some(other)] = pair.map(|id| person_of.get(&id).copied()) else {
                continue;
            };
            if !share_a_division(&people[one], &people[other]) {
                let moved = std::mem::take(&mut people[other]);
                person_of.extend(moved.iter().map(|&finish| (self.result_id(finish), one)));
                people[one].extend(moved);
                people[one].sort();
            }
        }
        people.retain(|own| !own.is_empty());
        people
    }

    fn row(&self, own: Vec<Finish>, in_short: bool) -> Ranked<Finish> {
        let known = self.best_known(own.iter().copied()).unwrap_or(own[0]);
        let (one, placed, part) = (self.entered(known), self.placed(known), self.part(known));
        let name = match in_short && !one.is_erased {
            true if part.youth || part.has_teams => unnumbered(&placed.name).to_owned(),
            true => one.input.naming.public(&one.input.details.name).text,
            false => one.input.details.name.clone(),
        };
        let points = own.iter().map(|&finish| (finish, self.points(finish))).collect();
        self.add_up(name, placed.delegation.clone(), points)
    }

    fn rank_delegations(&self) -> Vec<Ranked<EventPoints>> {
        let mut all = HashMap::<&str, (&str, Vec<(EventPoints, u64)>)>::new();
        let mut parts: Vec<_> =
            self.divisions.iter().flat_map(|division| &division.parts).collect();
        parts.sort();
        for finish in parts.into_iter().flat_map(|part| self.finishes(part)) {
            let Some(key) = self.entered(finish).delegation_key.as_deref() else { continue };
            let Some(name) = sent_by(self.part(finish), self.placed(finish)) else { continue };
            let (_, events) = all.entry(key).or_insert((name, Vec::new()));
            match events.last_mut().filter(|(last, _)| last.0 == finish.event) {
                Some((_, points)) => *points += self.points(finish),
                None => events.push((EventPoints(finish.event), self.points(finish))),
            }
        }
        let rows = all.into_values().map(|(name, events)| self.add_up(name.into(), None, events));
        rank(rows.collect())
    }

    fn add_up<T>(&self, name: String, delegation: Option<String>, all: Vec<(T, u64)>) -> Ranked<T> {
        let earned: Vec<_> = all.iter().map(|(_, points)| *points).collect();
        let counts = counted(&earned, self.season.details.best);
        let results: Vec<_> = all
            .into_iter()
            .zip(counts)
            .map(|((one, points), counts)| (one, points, counts))
            .collect();
        let points =
            results.iter().filter(|(.., counts)| *counts).map(|(_, points, _)| points).sum();
        Ranked { rank: 0, name, delegation, points, results }
    }
}

impl Ranked<Finish> {
    pub fn label(&self) -> String {
        EntrantDetails { name: self.name.clone(), delegation: self.delegation.clone(), seed: None }
            .label()
    }

    pub fn finishes(&self) -> impl Iterator<Item = Finish> {
        self.results.iter().map(|&(finish, ..)| finish)
    }
}

pub(in crate::app) fn share_a_division(one: &[Finish], other: &[Finish]) -> bool {
    one.iter().any(|one| {
        other.iter().any(|other| (one.event, one.division) == (other.event, other.division))
    })
}

/// Every school has a "Team A".
fn could_be_one_team(one: &Placed, other: &Placed) -> bool {
    one.delegation.is_some() || one.members.iter().any(|member| other.members.contains(member))
}

fn rank<T>(mut rows: Vec<Ranked<T>>) -> Vec<Ranked<T>> {
    rows.sort_by_cached_key(|row| (Reverse(row.points), plain(&row.name)));
    let totals: Vec<_> = rows.iter().map(|row| row.points).collect();
    rows.iter_mut().zip(ranks(&totals)).for_each(|(row, rank)| row.rank = rank);
    rows
}
