//! The organiser's word on which divisions, and which people, are the same.

use crate::app::Revisions;
use crate::app::prelude::*;
use crate::app::seasons::details::begin;
use crate::app::seasons::ranking::{Finish, Ranked, SeasonDivision, SeasonView, share_a_division};
use crate::app::seasons::season_view::load;
use crate::people::words::plain;
use crate::people::{Difference, Sameness, alike_pairs, compare, unnumbered};
use crate::store::seasons::{self, Corrections, ResultId};
use crate::tournament::{SeasonEventId, SeasonId};

const MOST_DOUBLES: usize = 20;

/// Each counts under the name given. A blank leaves it out.
pub async fn name_divisions(
    actor: &Actor,
    id: SeasonId,
    event: SeasonEventId,
    names: &[(DivisionId, String)],
) -> Result<()> {
    correct(actor, id, |view, corrections| {
        let counted = view.events.iter().find(|one| one.id == event).ok_or(Error::NotFound)?;
        let parts = &counted.places.divisions;
        for (division, name) in names {
            let Some(part) = parts.iter().find(|part| part.id == *division) else { continue };
            let name = input::optional_name(&format!("counts-as-{division}"), Some(name))?;
            corrections.divisions.retain(|(of, id, _)| (*of, id) != (event, division));
            if name.as_ref() != Some(&part.name) {
                corrections.divisions.push((event, *division, name));
            }
        }
        Ok(())
    })
    .await
}

/// For a school's own contest, whose entrants have their classes for delegations, or none. A blank takes it back.
pub async fn name_school(
    actor: &Actor,
    id: SeasonId,
    event: SeasonEventId,
    school: &str,
) -> Result<()> {
    let mut db = begin(actor, id).await?;
    if !seasons::events(&mut db, id).await?.iter().any(|kept| kept.id == event) {
        return Err(Error::NotFound);
    }
    let school = input::optional_name("school", Some(school))?;
    seasons::set_school(&mut db, event, school.as_deref()).await?;
    actor.app.commit(db, Revisions::raise_beyond_events).await
}

/// `are_same` is false to say that two who look alike are two people.
pub async fn join_people(
    actor: &Actor,
    id: SeasonId,
    pair: [ResultId; 2],
    are_same: bool,
) -> Result<()> {
    correct(actor, id, |view, corrections| {
        let [Some(one), Some(other)] = pair.map(|id| view.row_of(id)) else {
            return Err(Error::Conflict(t("season-result-gone")));
        };
        if !are_same {
            corrections.different.insert(pair);
        } else if !std::ptr::eq(one, other) {
            let in_one_table =
                view.divisions.iter().any(|table| table.has(one) && table.has(other));
            if !in_one_table || cannot_be_one(view, one, other) {
                return Err(Error::Conflict(
                    t("season-not-one").with("one", &one.name).with("other", &other.name),
                ));
            }
            corrections.same.push(pair);
        }
        Ok(())
    })
    .await
}

/// Takes one result away from the person whom it was counted for.
pub async fn separate(actor: &Actor, id: SeasonId, result: ResultId) -> Result<()> {
    correct(actor, id, |view, corrections| {
        let row = view.row_of(result).ok_or(Error::Conflict(t("season-result-gone")))?;
        let rest: Vec<_> = view.result_ids(row).filter(|&id| id != result).collect();
        corrections.same.retain(|pair| !pair.contains(&result));
        corrections.same.extend(rest.windows(2).map(|pair| [pair[0], pair[1]]));
        corrections.different.extend(rest.iter().map(|&other| [other, result]));
        corrections.apart.insert(result);
        Ok(())
    })
    .await
}

async fn correct(
    actor: &Actor,
    id: SeasonId,
    change: impl FnOnce(&SeasonView, &mut Corrections) -> Result<()>,
) -> Result<()> {
    let mut db = begin(actor, id).await?;
    let view = load(&actor.app, &mut db, id, true).await?;
    let mut corrections = view.season.corrections.clone();
    change(&view, &mut corrections)?;
    seasons::set_corrections(&mut db, id, &corrections).await?;
    actor.app.commit(db, Revisions::raise_beyond_events).await
}

fn cannot_be_one(view: &SeasonView, one: &Ranked<Finish>, other: &Ranked<Finish>) -> bool {
    let [one, other] = [one, other].map(|row| row.finishes().collect::<Vec<_>>());
    let differ = |&one: &Finish, &other: &Finish| {
        compare(&view.entered(one).identity, &view.entered(other).identity, false)
            == Sameness::Different(Difference::BirthDates)
    };
    share_a_division(&one, &other)
        || one.iter().any(|one| other.iter().any(|other| differ(one, other)))
}

/// Pairs who may be one person: by a slip, a change of school, or a short name that came with no roster.
pub fn possible_doubles<'a>(
    view: &SeasonView,
    division: &'a SeasonDivision,
) -> Vec<[&'a Ranked<Finish>; 2]> {
    let (rows, different) = (&division.rows, &view.season.corrections.different);
    let known: Vec<_> = rows.iter().filter_map(|row| view.best_known(row.finishes())).collect();
    let is_open = |one: usize, other: usize| {
        let ids = |at: usize| view.result_ids(&rows[at]);
        let is_settled = ids(one).any(|one| {
            ids(other)
                .any(|other| different.contains(&[one, other]) || different.contains(&[other, one]))
        });
        ![one, other].iter().any(|&at| view.entered(known[at]).is_erased)
            && !is_settled
            && !cannot_be_one(view, &rows[one], &rows[other])
    };
    let identities: Vec<_> = known.iter().map(|&finish| &view.entered(finish).identity).collect();
    let fits = |one: usize, other: usize| {
        compare(identities[one], identities[other], false)
            <= Sameness::Different(Difference::Delegations)
            && is_open(one, other)
    };
    let mut pairs = alike_pairs(&identities, MOST_DOUBLES, fits);
    let label = |at: usize| {
        (plain(unnumbered(&view.placed(known[at]).name)), &view.entered(known[at]).delegation_key)
    };
    let (short, full): (Vec<_>, Vec<_>) =
        (0..known.len()).partition(|&at| view.entered(known[at]).is_short);
    let full: std::collections::HashMap<_, _> =
        full.into_iter().filter(|_| !short.is_empty()).map(|at| (label(at), at)).collect();
    pairs.extend(
        short
            .into_iter()
            .filter_map(|at| Some([*full.get(&label(at))?, at]))
            .filter(|&[one, other]| is_open(one, other)),
    );
    pairs.into_iter().take(MOST_DOUBLES).map(|pair| pair.map(|at| &rows[at])).collect()
}
