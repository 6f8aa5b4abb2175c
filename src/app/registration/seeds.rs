//! Seeding entrants, by hand or by rating.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::app::BulkAction;
use crate::app::prelude::*;
use crate::app::registration::entrant_input::{checked_seed, require_undrawn};
use crate::app::registration::entrants_view::ratings;

type Seeds = HashMap<EntrantId, Option<u32>>;

/// Sets the seeds of those entrants who are still in the division.
pub async fn seed(actor: &Actor, id: DivisionId, given: &Seeds) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let before = record_seeds(&mut change, &view, given).await?;
    change.record_undo(BulkAction::Seeded(id, before)).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

/// Seeds the rated from the highest down, and leaves the rest unseeded. Returns how many are rated.
pub async fn seed_by_rating(actor: &Actor, id: DivisionId) -> Result<usize> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let mut rated: Vec<_> = ratings(&actor.app, &mut change.db, &view).await?.into_iter().collect();
    if rated.is_empty() {
        return Err(Error::Conflict(t("seed-no-ratings")));
    }
    rated.sort_by_key(|&(entrant, rating)| (Reverse(rating), entrant));
    let mut seeds: Seeds = view.entrants.iter().map(|entrant| (entrant.id, None)).collect();
    seeds.extend(rated.iter().zip(1..).map(|(&(entrant, _), seed)| (entrant, Some(seed))));
    let before = record_seeds(&mut change, &view, &seeds).await?;
    change.record_undo(BulkAction::Seeded(id, before)).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(rated.len())
}

/// Returns those whose seed changed, each with the one that they had.
pub async fn record_seeds(
    change: &mut Change,
    view: &DivisionView,
    given: &Seeds,
) -> Result<Vec<(EntrantId, Option<u32>)>> {
    require_undrawn(view)?;
    let (mut seeds, mut before) = (Vec::new(), Vec::new());
    for entrant in view.entrants.iter() {
        if let Some(&seed) = given.get(&entrant.id).filter(|&&seed| seed != entrant.details.seed) {
            seeds.push((entrant.id, checked_seed(&format!("seed-{}", entrant.id), seed)?));
            before.push((entrant.id, entrant.details.seed));
        }
    }
    if !seeds.is_empty() {
        change.record(Fact::Seeds { division: view.id, seeds }).await?;
    }
    Ok(before)
}
