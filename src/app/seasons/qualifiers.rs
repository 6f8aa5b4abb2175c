//! Registering a season's best into the divisions of the next level.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Deserialize;

use crate::app::prelude::*;
use crate::app::registration::admission::{self, AdmissionList, Known, enrol};
use crate::app::registration::entrant_input::require_undrawn;
use crate::app::registration::entrants::remove_entrants;
use crate::app::seasons::ranking::{Finish, Ranked, SeasonDivision, SeasonView};
use crate::app::seasons::season_view::load;
use crate::app::{BulkAction, Qualification, QualificationNote, ResultId};
use crate::people::{Admitted, Identification, Refusal, Request, Sameness, Way};
use crate::store::qualifications;
use crate::tournament::season::{Side, cut};
use crate::tournament::{MAX_ENTRANTS, SeasonId};

#[derive(Clone, Debug)]
pub struct Selection {
    pub season: SeasonId,
    /// Each of the season's divisions, by name, with the one that it fills. They are all of one event.
    pub targets: Vec<(String, DivisionId)>,
    pub basis: Basis,
    pub top: usize,
    /// Whether each declines. Any others do if they have before.
    pub declines: BTreeMap<ResultId, bool>,
    pub ties: Ties,
    pub exception: Option<String>,
    /// Whether children may go into a division that shows full names.
    pub in_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    Season,
    EachEvent,
    EachDelegation,
}

/// What becomes of those who are level across the cut.
#[derive(Clone, Debug)]
pub enum Ties {
    /// A tie from which nobody is taken stops it.
    Take(BTreeSet<ResultId>),
    All,
    None,
}

pub struct Shortlist {
    pub name: String,
    pub target: DivisionView,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The events in which this division has no places yet.
    pub unfinished: Vec<String>,
    /// Those who came from these events, and whom the places now leave out.
    pub lapsed: Vec<EntrantId>,
    /// The first tie from which nobody has been taken.
    pub open_tie: Option<Vec<String>>,
}

pub struct Candidate {
    pub id: ResultId,
    pub label: String,
    pub note: QualificationNote,
    pub is_provisional: bool,
    pub is_tied: bool,
    pub outcome: Qualifying,
    finish: Finish,
    before: Option<Qualification>,
}

pub enum Qualifying {
    New(Box<Admitted<Known>>),
    Already(Option<EntrantId>),
    Declined,
    /// Level across the cut, and not taken.
    Left,
    Refused(Message),
}

impl Candidate {
    pub fn declines(&self) -> bool {
        matches!(self.outcome, Qualifying::Declined)
    }

    pub fn is_left(&self) -> bool {
        matches!(self.outcome, Qualifying::Left)
    }
}

pub async fn preview_qualifiers(actor: &Actor, selection: &Selection) -> Result<Vec<Shortlist>> {
    let app = &actor.app;
    actor.require_administrator()?;
    let (mut db, mut lists) = (app.store.read().await?, Vec::new());
    let season = load(app, &mut db, selection.season, true).await?;
    for (name, id) in &selection.targets {
        let target = actor.read_division(&mut db, Role::Organiser, *id).await?;
        lists.push(shortlist(&mut db, &season, selection, name, target).await?);
    }
    Ok(lists)
}

/// All of them or none. Returns those who are new, in each division.
pub async fn qualify(
    actor: &Actor,
    selection: &Selection,
) -> Result<Vec<(DivisionId, Vec<EntrantId>)>> {
    actor.require_administrator()?;
    let &(_, first) =
        selection.targets.first().ok_or(Error::invalid("division", t("qualifiers-no-target")))?;
    let (mut change, _) = actor.change_division(Role::Organiser, first).await?;
    let season = match load(&actor.app, &mut change.db, selection.season, true).await {
        Err(Error::NotFound) => return Err(Error::invalid("season", t("season-unknown"))),
        loaded => loaded?,
    };
    let mut added = Vec::new();
    for (name, id) in &selection.targets {
        if !change.has(*id).await? {
            return Err(Error::invalid("division", t("move-elsewhere")));
        }
        let target = change.division(*id).await?;
        let list = shortlist(&mut change.db, &season, selection, name, target).await?;
        added.push((*id, register(&mut change, &season, selection, list).await?));
    }
    change.record_undo(BulkAction::Registered(added.clone())).await?;
    change.commit(FollowUp::PlacesAndCalls).await.map(|()| added)
}

async fn register(
    change: &mut Change,
    season: &SeasonView,
    selection: &Selection,
    list: Shortlist,
) -> Result<Vec<EntrantId>> {
    let Shortlist { target, candidates, open_tie, name, .. } = list;
    if season.division(&name).is_some_and(|from| from.youth)
        && !target.facts.settings.youth
        && !selection.in_full
    {
        let message = t("qualifiers-in-full").with("division", &target.name);
        return Err(Error::invalid("in_full", message));
    }
    if let Some(names) = open_tie {
        return Err(Error::Conflict(t("qualifiers-tied").with("names", names.join(", "))));
    }
    let (mut admitted, mut leaving) = (Vec::new(), Vec::new());
    for one in &candidates {
        match &one.outcome {
            Qualifying::Refused(why) => {
                let message = t("qualifiers-refused").nest("reason", why.clone());
                return Err(Error::invalid("exception", message));
            }
            Qualifying::New(new) => admitted.push(&**new),
            Qualifying::Declined => {
                leaving.extend(one.before.as_ref().and_then(|before| before.entrant))
            }
            Qualifying::Already(_) | Qualifying::Left => {}
        }
    }
    leaving.retain(|&id| target.facts.withdrawal(id).is_none());
    remove_entrants(change, &target, &leaving).await?;
    let exception = admission::exception(selection.exception.as_deref())?;
    let ids = enrol(change, &target, &admitted, exception.as_deref()).await?;
    let mut new_ids = ids.iter().copied();
    for Candidate { outcome, note, finish, before, .. } in candidates {
        let entrant = match outcome {
            Qualifying::New(_) => new_ids.next(),
            Qualifying::Already(Some(id))
                if before.as_ref().is_none_or(|before| before.entrant != Some(id)) =>
            {
                Some(id)
            }
            Qualifying::Declined if before.is_none() => None,
            Qualifying::Already(_)
            | Qualifying::Declined
            | Qualifying::Left
            | Qualifying::Refused(_) => continue,
        };
        if let Some(before) = before {
            qualifications::remove(&mut change.db, target.id, &before).await?;
        }
        let event = &season.events[finish.event];
        let earned_by = season.placed(finish).entrant;
        let place = note.place;
        let kept =
            Qualification { origin: event.origin.clone(), earned_by, entrant, note, source: None };
        qualifications::save(&mut change.db, target.id, selection.season, &kept).await?;
        if let Some(entrant) = entrant {
            let (origin, fingerprint) = (kept.origin, event.places.fingerprint.clone());
            let division = target.id;
            let fact = Fact::Qualified { division, entrant, origin, fingerprint, earned_by, place };
            change.record(fact).await?;
        }
    }
    Ok(ids)
}

/// One who is in the running: their place among those with whom they compete, their row, and the result that stands for them.
type Runner<'a> = (u32, &'a Ranked<Finish>, Finish);

fn groups<'a>(
    season: &'a SeasonView,
    from: &'a SeasonDivision,
    basis: Basis,
) -> Vec<Vec<Runner<'a>>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in &from.rows {
        let Some(best) = row.finishes().min_by_key(|&finish| season.placed(finish).place) else {
            continue;
        };
        let delegation = season
            .best_known(row.finishes())
            .and_then(|known| season.entered(known).delegation_key.as_ref());
        let mut add =
            |key, place, finish| groups.entry(key).or_default().push((place, row, finish));
        let own_division = |finish: Finish| (Some((finish.event, finish.division)), None);
        match basis {
            Basis::Season => add((None, None), row.rank, best),
            // A school's own contest often names no school.
            Basis::EachDelegation if delegation.is_none() => {
                add(own_division(best), row.rank, best)
            }
            Basis::EachDelegation => add((None, delegation), row.rank, best),
            Basis::EachEvent => {
                for finish in row.finishes() {
                    add(own_division(finish), season.placed(finish).place, finish);
                }
            }
        }
    }
    groups.values_mut().for_each(|group| group.sort_by_key(|&(place, ..)| place));
    groups.into_values().collect()
}

async fn shortlist(
    db: &mut Connection,
    season: &SeasonView,
    selection: &Selection,
    name: &str,
    target: DivisionView,
) -> Result<Shortlist> {
    let from = source(season, selection, name, &target)?;
    let stored = qualifications::of_division(db, target.id).await?;
    let before = |row: &Ranked<Finish>| {
        let is_of = |one: &Qualification, finish: Finish| {
            one.earned_by == season.placed(finish).entrant
                && one.origin == season.events[finish.event].origin
        };
        stored.iter().find(|one| row.finishes().any(|finish| is_of(one, finish)))
    };
    let registered_as =
        |row: &Ranked<Finish>| before(row)?.entrant.filter(|&id| target.entrants.is_registered(id));
    let is_in = |row: &Ranked<Finish>| registered_as(row).is_some();
    let declines = |row: &Ranked<Finish>| {
        let said = season.result_ids(row).find_map(|id| selection.declines.get(&id)).copied();
        match registered_as(row) {
            Some(id) => target.facts.withdrawal(id).is_some() || said == Some(true),
            None => {
                row.finishes().any(|finish| season.entered(finish).is_erased)
                    || said.unwrap_or(before(row).is_some())
            }
        }
    };
    let (mut chosen, mut open_tie) = (Vec::new(), None);
    for group in groups(season, from, selection.basis) {
        let (out, running): (Vec<_>, Vec<_>) =
            group.into_iter().partition(|(_, row, _)| declines(row));
        let sides =
            cut(&running.iter().map(|&(place, ..)| place).collect::<Vec<_>>(), selection.top);
        let reached: Vec<_> =
            running.iter().zip(sides).filter(|(_, side)| *side != Side::Out).collect();
        let lowest = reached
            .last()
            .filter(|_| reached.len() >= selection.top)
            .map_or(u32::MAX, |((place, ..), _)| *place);
        let is_taken = |row: &Ranked<Finish>| {
            is_in(row)
                || match &selection.ties {
                    Ties::Take(all) => season.result_ids(row).any(|id| all.contains(&id)),
                    Ties::All => true,
                    Ties::None => false,
                }
        };
        let tied: Vec<_> = reached
            .iter()
            .filter(|(_, side)| *side == Side::Tied)
            .map(|((_, row, _), _)| *row)
            .collect();
        if !tied.is_empty()
            && !matches!(selection.ties, Ties::None)
            && !tied.iter().any(|row| is_taken(row))
        {
            open_tie.get_or_insert(tied.iter().map(|row| row.name.clone()).collect());
        }
        let is_left =
            |row, side| (side == Side::Tied && !is_taken(row)).then_some(Qualifying::Left);
        chosen.extend(reached.iter().enumerate().map(|(at, &(&runner, side))| {
            (at, runner, side == Side::Tied, is_left(runner.1, side))
        }));
        chosen.extend(
            out.into_iter()
                .filter(|&(place, ..)| place <= lowest)
                .map(|runner| (0, runner, false, Some(Qualifying::Declined))),
        );
    }
    // Every winner is seeded above every runner-up. One who qualifies twice is listed once.
    chosen.sort_by_key(|(at, (_, row, finish), _, outcome)| {
        (outcome.is_some(), *at, row.rank, *finish)
    });
    let mut seen = HashSet::new();
    chosen.retain(|(_, (_, row, _), ..)| seen.insert(row.results[0].0));

    let leaving =
        chosen.iter().filter(|(.., outcome)| matches!(outcome, Some(Qualifying::Declined)));
    let leaving: Vec<_> = leaving.filter_map(|(_, (_, row, _), ..)| before(row)?.entrant).collect();
    let mut list = AdmissionList::without(db, &target, &leaving).await?;
    let has_exception = admission::exception(selection.exception.as_deref())?.is_some();
    let mut seed =
        target.entrants.iter().filter_map(|entrant| entrant.details.seed).max().unwrap_or(0);
    let mut claimed: HashSet<_> = chosen
        .iter()
        .filter_map(|(_, (_, row, _), ..)| before(row)?.entrant)
        .map(Known::Entrant)
        .collect();
    let mut candidates = Vec::new();
    for (at, (_, (_, row, finish), is_tied, outcome)) in chosen.into_iter().enumerate() {
        let mut input =
            season.entered(season.best_known(row.finishes()).unwrap_or(finish)).input.clone();
        input.details.seed = Some(seed + 1).filter(|&seed| seed as usize <= MAX_ENTRANTS);
        // Two rows of the ranking are two people, whatever their names.
        let is_namesake = list
            .admissions
            .find(&input)
            .is_some_and(|(sameness, known)| sameness == Sameness::Same && !claimed.insert(known));
        claimed.insert(Known::Row((0, at)));
        let request = Request {
            way: Way::Api,
            identification: is_namesake.then_some(Identification::Another),
            has_exception,
        };
        let outcome = outcome.unwrap_or_else(|| match list.admissions.check(&input, request) {
            _ if is_in(row) => Qualifying::Already(registered_as(row)),
            Ok(admitted) => {
                list.admissions.admit(Known::Row((0, at)), &admitted);
                seed += 1;
                Qualifying::New(Box::new(admitted))
            }
            Err(Refusal::Registered(Known::Entrant(id))) => Qualifying::Already(Some(id)),
            Err(Refusal::Registered(_)) => Qualifying::Already(None),
            Err(refusal) => Qualifying::Refused(list.explain(&refusal, &input)),
        });
        let (event, placed) = (&season.events[finish.event].places, season.placed(finish));
        let ranked = (selection.basis != Basis::EachEvent)
            .then(|| (season.season.details.name.clone(), row.rank));
        candidates.push(Candidate {
            id: season.result_id(finish),
            label: input.details.label(),
            note: QualificationNote {
                event: event.name.clone(),
                event_id: event.id,
                place: placed.place,
                ranked,
                is_handed_on: false,
            },
            is_provisional: row.finishes().any(|finish| season.placed(finish).provisional),
            before: before(row).cloned(),
            is_tied,
            outcome,
            finish,
        });
    }
    let unfinished = from.parts.iter().filter(|&&(event, division)| {
        season.events[event].places.divisions[division].is_unfinished()
    });
    let unfinished =
        unfinished.map(|&(event, _)| season.events[event].places.name.clone()).collect();
    let is_listed =
        |one: &&Qualification| candidates.iter().any(|known| known.before.as_ref() == Some(one));
    let is_from_here = |one: &&Qualification| {
        from.parts.iter().any(|&(event, _)| season.events[event].origin == one.origin)
    };
    let lapsed = stored
        .iter()
        .filter(|one| is_from_here(one) && !is_listed(one))
        .filter_map(|one| one.entrant);
    let lapsed = lapsed
        .filter(|&id| target.entrants.is_registered(id) && target.facts.withdrawal(id).is_none())
        .collect();
    Ok(Shortlist { name: from.name.clone(), lapsed, candidates, unfinished, open_tie, target })
}

fn source<'a>(
    season: &'a SeasonView,
    selection: &Selection,
    name: &str,
    target: &DivisionView,
) -> Result<&'a SeasonDivision> {
    if !(1..=MAX_ENTRANTS).contains(&selection.top) {
        return Err(Error::invalid("top", t("settings-range").with("limit", MAX_ENTRANTS)));
    }
    let from = season
        .division(name)
        .ok_or_else(|| Error::invalid("division", season.no_such_division(name)))?;
    if from.has_teams != target.facts.settings.has_teams() {
        let message = t("qualifiers-teams").with("from", &from.name).with("to", &target.name);
        return Err(Error::invalid("division", message));
    }
    require_undrawn(target).map(|()| from)
}

impl SeasonView {
    pub fn no_such_division(&self, name: &str) -> Message {
        let names: Vec<_> =
            self.divisions.iter().take(20).map(|division| &*division.name).collect();
        t("season-no-division").with("name", name).with("names", names.join(", "))
    }
}
