//! Filing a protest, withdrawing it, and suspending the play that depends on its game.

use crate::app::prelude::*;
use crate::app::results::corrections::standing_version;
use crate::app::results::entries;
use crate::game::Record;
use crate::game::record::MAX_MOVES;
use crate::store::protests;
use crate::tournament::judge::Refusal;
use crate::tournament::{Entry, EntryId, Protest, ProtestId};

#[derive(Clone, Debug, serde::Deserialize)]
pub struct Complaint {
    pub entrant: EntrantId,
    pub at_move: Option<usize>,
    pub statement: String,
    /// The protester's own record of the game.
    pub record: Option<String>,
}

/// Files a protest against the game that a standing entry is for. Sent twice, it is one protest.
pub async fn file_protest(actor: &Actor, id: EntryId, complaint: &Complaint) -> Result<Protest> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let version = standing_version(&mut change, &view, id).await?;
    let (entry, &Complaint { entrant, at_move, .. }) = (version.entry, complaint);
    if !entry.seats.contains(&entrant) {
        return Err(Error::invalid("entrant", t("protest-who")));
    }
    let read = |text| Record::read_under(text, version.terms())?.storable();
    let record = complaint.record.as_deref().map(read).transpose();
    let record = record.map_err(|error| entries::refuse(Refusal::Unreadable(error)))?;
    // One past the end can be the move that a sheet lacks.
    let lengths = [version.record(), record.clone()]
        .into_iter()
        .flatten()
        .map(|sheet| sheet.moves().count() + 1);
    let last = lengths.max().unwrap_or(MAX_MOVES);
    if at_move.is_some_and(|at| !(1..=last).contains(&at)) {
        return Err(Error::invalid("at_move", t("settings-range").with("limit", last)));
    }
    let statement = input::statement(&complaint.statement)?;

    let Entry { match_id, board, game, .. } = entry;
    let id = protests::next_id(&mut change.db).await?;
    let protest = Protest { id, match_id, board, game, entrant, at_move, suspends: false };
    let moves = record.map(|record| record.bare().to_string());
    let filed = protests::of_match(&mut change.db, match_id).await?;
    let twin = filed.iter().find(|old| {
        let same = Protest { id: protest.id, suspends: false, ..old.protest } == protest;
        old.is_open() && same && old.statement.as_ref() == Some(&statement) && old.moves == moves
    });
    if let Some(twin) = twin {
        return Ok(twin.protest);
    }
    let statement = change.seal(&statement).await?;
    let record = change.seal_if_any(complaint.record.as_deref()).await?;
    change.record(Fact::Protest { division: view.id, protest, statement, moves, record }).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(protest)
}

pub async fn withdraw_protest(actor: &Actor, id: ProtestId) -> Result<Protest> {
    let (mut change, view, protest) = change_protest(actor, Role::Scorer, id).await?;
    // Withdrawing it would lift the suspension, which is the arbiter's.
    if protest.suspends {
        actor.require(Role::Arbiter, view.event.id)?;
    }
    change.record(Fact::ProtestWithdrawn { division: view.id, protest: id }).await?;
    change.commit(FollowUp::Calls).await?;
    Ok(protest)
}

pub async fn suspend(actor: &Actor, id: ProtestId, suspends: bool) -> Result<Protest> {
    let (mut change, view, protest) = change_protest(actor, Role::Arbiter, id).await?;
    if protest.suspends != suspends {
        change.record(Fact::Suspension { division: view.id, protest: id, suspends }).await?;
    }
    change.commit(FollowUp::Calls).await?;
    Ok(Protest { suspends, ..protest })
}

async fn change_protest(
    actor: &Actor,
    role: Role,
    id: ProtestId,
) -> Result<(Change, DivisionView, Protest)> {
    let (change, view) = actor.change_division(role, id).await?;
    let open = view.facts.protests.iter().copied().find(|protest| protest.id == id);
    Ok((change, view, open.ok_or(Error::Conflict(t("protest-not-open")))?))
}
