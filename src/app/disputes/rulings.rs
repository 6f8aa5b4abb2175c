//! An arbiter's ruling on a game, and the preview of what it would change.

use std::collections::HashMap;

use crate::app::events::event_view::is_in_knockout;
use crate::app::prelude::*;
use crate::app::results::corrections::standing_version;
use crate::app::results::entries::{examine, refuse};
use crate::app::results::line_ups::{require_empty_board_lost, teams_absent_from};
use crate::app::results::voiding::{agree_to_void, enter_versions};
use crate::app::{Submitted, Version, VoidLater};
use crate::game::Record;
use crate::store::entries::Evidence;
use crate::store::protests;
use crate::tournament::judge::{Judged, Played, Refusal};
use crate::tournament::progress::MatchState;
use crate::tournament::{
    Action, Ending, Entry, EntryId, Protest, ProtestId, Ruling, Status, WHOLE_MATCH,
};

#[derive(Clone, Debug)]
pub enum Decision {
    Stands,
    /// With no record of its own, the entry's is kept. A winner or count overrides the record's claim.
    Corrected(Played),
    Replayed {
        from_move: usize,
    },
    Forfeited(Vec<EntrantId>),
}

/// What a ruling would change.
#[derive(Clone, Debug)]
pub struct Effects {
    pub entry: Entry,
    pub voids: Vec<Entry>,
    /// Each match whose recording would be stopped.
    pub recordings: Vec<(MatchId, Message)>,
    pub protests_closed: Vec<ProtestId>,
    /// The division with the ruling.
    pub after: DivisionView,
    /// Each match, as it would be, whose entrants or winner would change.
    pub matches: Vec<MatchState>,
    /// Each entrant whose place would change, with their place before and after.
    pub places: Vec<(EntrantId, [Place; 2])>,
    /// Whether later games of a burnt-house series were set up from a count that would change.
    pub unsettles_series: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Ranked(u32),
    /// In a knockout, and not out yet.
    StillIn,
    Unplaced,
}

pub async fn preview_ruling(
    actor: &Actor,
    id: EntryId,
    decision: &Decision,
    reason: &str,
) -> Result<Effects> {
    let (mut change, view) = actor.change_division(Role::Arbiter, id).await?;
    let (entry, _) = decide(&view, &standing_version(&mut change, &view, id).await?, decision)?;
    input::reason(reason)?;
    let mut after = view.facts.as_ref().clone();
    after.enter(entry);
    let voids = agree_to_void(&change, &view, &after, &VoidLater::Any)?;
    drop(change);

    voids.iter().for_each(|&lost| after.enter(Entry { action: Action::Void, ..lost }));
    let after = view.clone().supposing(after);
    let pairs = view.progress.matches.iter().zip(&after.progress.matches);
    let changed = pairs.filter(|(old, new)| (old.seats, old.winner) != (new.seats, new.winner));
    let before: HashMap<_, _> = places(&view).collect();
    let places = places(&after)
        .map(|(id, new)| (id, [before.get(&id).copied().unwrap_or(Place::Unplaced), new]));
    let series = after.progress.get(entry.match_id).filter(|state| state.length.burnt_houses);
    let goes_on = series.is_some_and(|state| {
        state.entries.iter().any(|later| later.board == entry.board && later.game > entry.game)
    });
    let count = |view: &DivisionView| {
        view.facts.entries.iter().find(|old| old.is_same_game(&entry)).map(|old| old.report.score)
    };
    Ok(Effects {
        entry,
        voids,
        recordings: view.words().recordings_stopped_by(&after.progress),
        unsettles_series: goes_on && count(&view) != count(&after),
        protests_closed: closed(&view, &after.facts.protests),
        matches: changed.map(|(_, new)| new.clone()).collect(),
        places: places.filter(|(_, [old, new])| old != new).collect(),
        after,
    })
}

/// Rules on the game that a standing entry is for, which closes the protests against it.
/// If `seen` is given, it closes no protest but those.
pub async fn rule(
    actor: &Actor,
    id: EntryId,
    decision: &Decision,
    reason: &str,
    consent: &VoidLater,
    seen: Option<&[ProtestId]>,
) -> Result<Entry> {
    let (mut change, view) = actor.change_division(Role::Arbiter, id).await?;
    let version = standing_version(&mut change, &view, id).await?;
    let (entry, evidence) = decide(&view, &version, decision)?;
    let reason = input::reason(reason)?;
    let entry =
        enter_versions(&mut change, &view, entry, &evidence, Some(&reason), consent).await?;
    let closed = closed(&view, &protests::open(&mut change.db, view.id).await?);
    if seen.is_some_and(|seen| closed.iter().any(|id| !seen.contains(id))) {
        return Err(Error::Conflict(t("ruling-new-protest")));
    }
    change.commit(FollowUp::Calls).await?;
    Ok(entry)
}

fn closed(before: &DivisionView, still_open: &[Protest]) -> Vec<ProtestId> {
    let protests = before.facts.protests.iter();
    protests.filter(|protest| !still_open.contains(protest)).map(|protest| protest.id).collect()
}

fn places(view: &DivisionView) -> impl Iterator<Item = (EntrantId, Place)> {
    let is_knockout = is_in_knockout(view);
    view.derived.standings().iter().map(move |row| match row.rank {
        Some(_) if is_knockout && !row.settled => (row.entrant, Place::StillIn),
        rank => (row.entrant, rank.map_or(Place::Unplaced, Place::Ranked)),
    })
}

/// The version that a decision adds to the game.
fn decide(
    view: &DivisionView,
    version: &Version,
    decision: &Decision,
) -> Result<(Entry, Evidence)> {
    let Version { entry, evidence, .. } = version;
    let state = view.progress.get(entry.match_id).ok_or(Error::Conflict(t("match-taken-back")))?;
    let weigh = |submitted| examine(view, state, entry.playing(), version.set_up(), &submitted);
    let (ruling, (Judged { report, .. }, evidence)) = match decision {
        Decision::Stands if entry.status == Status::Counted && !view.facts.is_protested(entry) => {
            return Err(Error::Conflict(t("ruling-not-needed")));
        }
        Decision::Stands => (
            Ruling::Stands,
            (Judged { status: entry.status, report: entry.report, record: None }, evidence.clone()),
        ),
        Decision::Corrected(_) if entry.board == WHOLE_MATCH => {
            return Err(Error::Conflict(t("match-conceded")));
        }
        Decision::Corrected(played) => {
            (Ruling::Corrected, weigh(Submitted::Played(overriding(version, played)?))?)
        }
        Decision::Forfeited(losers) if losers.iter().any(|loser| !entry.seats.contains(loser)) => {
            return Err(Error::invalid("absent", t("concession-who")));
        }
        Decision::Forfeited(losers) => {
            (Ruling::Forfeited, weigh(Submitted::Conceded(Ending::Forfeit, losers.clone()))?)
        }
        &Decision::Replayed { from_move } => {
            check_resumable(version, from_move)?;
            let ruling = Some(Ruling::Replayed { from_move });
            return Ok((Entry { action: Action::Void, ruling, ..*entry }, evidence.clone()));
        }
    };
    if report.ending == Ending::Played {
        if report.outcome.is_none() {
            return Err(Error::invalid("winner", t("ruling-needs-winner")));
        }
        // Without a count to set the next game up from, the ruling would end the whole series.
        let total = evidence.rules.counters();
        if state.length.burnt_houses
            && report.score.is_none_or(|[south, north]| south + north != total)
        {
            return Err(Error::Conflict(t("ruling-needs-count")));
        }
    }
    let absent = teams_absent_from(view, entry.match_id, entry.board, entry.seats);
    require_empty_board_lost(&view.entrants, &absent, entry.seats, &report)?;
    let ruled = Entry {
        action: Action::Rule,
        status: Status::Counted,
        pending: None,
        report,
        ruling: Some(ruling),
        ..*entry
    };
    Ok((ruled, evidence))
}

/// The result that the arbiter gives, with the record less any claim that would contradict it.
fn overriding(version: &Version, played: &Played) -> Result<Played> {
    let read = |text| Record::read_under(text, version.terms());
    let given = played.record.as_deref().map(read).transpose();
    let given = given.map_err(|error| refuse(Refusal::Unreadable(error)))?;
    let has_result = played.winner.is_some() || played.count.is_some();
    if given.is_none() && !has_result {
        return Err(refuse(Refusal::NothingEntered));
    }
    let record = given.or_else(|| version.record());
    let record =
        record.map(|record| Record { claim: record.claim.filter(|_| !has_result), ..record });
    Ok(Played { record: record.map(|record| record.to_string()), ..played.clone() })
}

/// A game can be taken up again only where its record shows the board.
fn check_resumable(version: &Version, from_move: usize) -> Result<()> {
    if from_move == 1 {
        return Ok(());
    }
    let refuse = |message| Error::invalid("from_move", message);
    let record = version.record().ok_or_else(|| refuse(t("ruling-no-moves")))?;
    let replay = record.replay();
    let last = replay.moves + usize::from(!replay.position.is_over());
    if !(1..=last).contains(&from_move) {
        return Err(refuse(t("ruling-move-range").with("limit", last)));
    }
    let kept = record.up_to(from_move - 1).1.moves().count();
    if kept + 1 < from_move { Err(refuse(t("ruling-inside-opening"))) } else { Ok(()) }
}
