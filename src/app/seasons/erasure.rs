//! Erasing someone from the rosters that came with received files. Their archives stay as they came.

use std::collections::HashSet;

use crate::app::Revisions;
use crate::app::prelude::*;
use crate::app::seasons::details::begin;
use crate::app::seasons::ranking::{Finish, Ranked, SeasonView};
use crate::app::seasons::season_view::load;
use crate::people::{Identity, Sameness, compare};
use crate::store::seasons::{self, Corrections, ResultId};
use crate::tournament::SeasonId;

/// For one who is known from files.
pub async fn erase_person(actor: &Actor, id: SeasonId, result: ResultId) -> Result<()> {
    let app = &actor.app;
    let mut db = begin(actor, id).await?;
    let view = load(app, &mut db, id, true).await?;
    let row = view.row_of(result).ok_or(Error::Conflict(t("season-result-gone")))?;
    let known = row
        .finishes()
        .map(|finish| view.entered(finish))
        .filter(|one| !one.is_erased && !one.is_short);
    let identities: Vec<_> = known.map(|one| one.identity.clone()).collect();
    let is_theirs = |other: &Identity| {
        identities.iter().any(|own| compare(own, other, false) == Sameness::Same)
    };
    let mut corrections = view.season.corrections.clone();
    erase_row(&mut db, &view, row, &mut corrections).await?;
    seasons::set_corrections(&mut db, id, &corrections).await?;
    // The others in their ranking are other people, whatever their names.
    let own = view.divisions.iter().filter(|division| division.has(row));
    let spared = own.flat_map(|division| &division.rows).flat_map(|row| view.result_ids(row));
    erase_everywhere(app, &mut db, is_theirs, &spared.collect()).await?;
    app.commit(db, Revisions::raise_beyond_events).await?;
    app.finish_erasing().await
}

/// In every season, as a player and as a member of a team. It must come before the player's own name is replaced.
pub(in crate::app) async fn erase_everywhere(
    app: &App,
    db: &mut Connection,
    is_theirs: impl Fn(&Identity) -> bool,
    spared: &HashSet<ResultId>,
) -> Result<()> {
    for season in seasons::find(db, None).await? {
        let view = load(app, db, season.id, true).await?;
        let mut corrections = season.corrections.clone();
        let of_players = view.divisions.iter().filter(|division| !division.has_teams);
        for row in of_players.flat_map(|division| &division.rows) {
            let finishes = row.finishes().filter(|&one| !spared.contains(&view.result_id(one)));
            let mut entered = finishes.map(|finish| view.entered(finish));
            if entered.any(|one| !one.is_erased && !one.is_short && is_theirs(&one.identity)) {
                erase_row(db, &view, row, &mut corrections).await?;
            }
        }
        if corrections != season.corrections {
            seasons::set_corrections(db, season.id, &corrections).await?;
        }
    }
    // This also reaches the divisions that are left out of their seasons.
    for id in seasons::files(db).await? {
        let (_, mut roster) = seasons::contents(db, id).await?;
        let before = roster.clone();
        roster.entrants.retain(|&entrant, input| {
            let count = input.roster.len();
            let delegation = input.details.delegation.as_deref().or(Some(&input.details.name));
            input.roster.retain(|one| {
                !is_theirs(&Identity::new(&one.name, delegation, &one.private_details))
            });
            let is_alone =
                count == 0 && !spared.contains(&(id, entrant)) && is_theirs(&input.identity());
            roster.erased.extend((is_alone || input.roster.len() < count).then_some(entrant));
            !is_alone
        });
        if roster != before {
            seasons::set_roster(db, id, &roster).await?;
        }
    }
    Ok(())
}

/// With no name to go by, their results are tied together, so that no rank changes.
async fn erase_row(
    db: &mut Connection,
    view: &SeasonView,
    row: &Ranked<Finish>,
    corrections: &mut Corrections,
) -> Result<()> {
    let ids: Vec<_> = view.result_ids(row).collect();
    corrections.same.extend(ids.windows(2).map(|pair| [pair[0], pair[1]]));
    for finish in row.finishes().filter(|finish| !view.events[finish.event].is_own) {
        let (event, entrant) = view.result_id(finish);
        let (_, mut roster) = seasons::contents(db, event).await?;
        roster.entrants.remove(&entrant);
        roster.erased.insert(entrant);
        seasons::set_roster(db, event, &roster).await?;
    }
    Ok(())
}
