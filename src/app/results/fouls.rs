//! Noting a foul in the game that is due, and striking one out.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::prelude::*;
use crate::app::results::corrections::SCORER_MINUTES;
use crate::app::results::entries::{enter, examine};
use crate::app::results::voiding::{enter_versions, stored_version};
use crate::app::{MatchView, NotedFoul, Receipt, Submission, Submitted, Version, VoidLater};
use crate::game::{Owed, Record, Verdict};
use crate::store::entries::Evidence;
use crate::store::fouls;
use crate::tournament::judge::Played;
use crate::tournament::{Action, Ending, Entry, Foul, FoulId, Status};

const MOST_IN_A_MATCH: usize = 500;
const LONGEST_MARK: usize = 100;

#[derive(Clone, Debug)]
pub struct NewFoul {
    pub entrant: EntrantId,
    pub reason: String,
    /// Left out, it is the first on which a game is due.
    pub board: Option<u32>,
    /// The [`DueGame::key`](crate::app::DueGame::key) of the game that it was seen in.
    pub key: Option<String>,
    /// A foul with the mark of one that the match has already is that same foul.
    pub mark: Option<String>,
    /// Whether its sender knows that it may lose the game.
    pub may_lose: bool,
}

#[derive(Clone, Debug)]
pub enum FoulNoted {
    /// With the entry by which it lost the game, if it did.
    New(Foul, Option<Box<Receipt>>),
    Repeated(Foul),
    /// Nothing was written, since it would lose the game.
    WouldLose,
}

pub async fn note_foul(actor: &Actor, id: MatchId, new: &NewFoul) -> Result<FoulNoted> {
    let (mut change, division) = actor.change_division(Role::Scorer, id).await?;
    let reader = Reader::Official(actor, Role::Scorer);
    let view = MatchView::load(&mut change.db, reader, division, id).await?;
    let known = &view.fouls;
    if let Some(same) = known.iter().find(|one| one.mark.is_some() && one.mark == new.mark) {
        return Ok(FoulNoted::Repeated(same.foul));
    }
    let reason = input::reason(&new.reason)?;
    if known.len() >= MOST_IN_A_MATCH
        || new.mark.as_ref().is_some_and(|mark| mark.len() > LONGEST_MARK)
    {
        return Err(Error::Conflict(t("fouls-limit").with("limit", MOST_IN_A_MATCH)));
    }
    let board = new.board.or(view.state().and_then(|state| Some(state.due()?.0)));
    let due = board.and_then(|board| view.due_game(board));
    let due = due.filter(|due| new.key.as_ref().is_none_or(|key| *key == due.key));
    let playing = due.ok_or(Error::Conflict(t("foul-not-due")))?.playing(false);
    let side = playing.seats.iter().position(|&one| one == new.entrant);
    let side = side.ok_or(Error::invalid("entrant", t("foul-who")))?;
    let facts = &view.division.facts;
    let loses = facts.foul_costs().lose_the_game(facts.fouls_in(playing)[side] + 1);
    if loses && !new.may_lose {
        return Ok(FoulNoted::WouldLose);
    }

    let foul = Foul {
        id: fouls::next_id(&mut change.db).await?,
        match_id: id,
        board: playing.board,
        game: playing.game,
        entrant: new.entrant,
        opponent: playing.seats[1 - side],
    };
    let (division, reason) = (view.division.id, change.seal(&reason).await?);
    change.record(Fact::Foul { division, foul, reason }).await?;
    fouls::set_mark(&mut change.db, foul.id, new.mark.as_deref()).await?;
    let mut lost = None;
    if loses {
        let conceded = Submitted::Conceded(Ending::Fouls, vec![foul.entrant]);
        let submission = Submission {
            board: Some(foul.board),
            ..Submission::new(None, Some(foul.game), conceded)
        };
        let view = change.division(division).await?;
        lost = Some(Box::new(enter(&mut change, &view, id, &submission).await?.0));
    }
    change.commit(FollowUp::Calls).await?;
    Ok(FoulNoted::New(foul, lost))
}

/// An arbiter may strike out any; a scorer their own, for a short while, until its game has a result.
pub fn may_strike(
    actor: &Actor,
    view: &DivisionView,
    noted: &NotedFoul,
    now: DateTime<Utc>,
) -> bool {
    actor.is(Role::Arbiter, view.event.id)
        || noted.user == actor.id
            && now - noted.noted_at <= TimeDelta::minutes(SCORER_MINUTES)
            && entry_with(view, &noted.foul).is_none()
}

/// A result that rests on the foul is worked out again, or removed if the foul lost the game.
pub async fn strike_foul(
    actor: &Actor,
    id: MatchId,
    foul: FoulId,
    consent: &VoidLater,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let known = fouls::of_match(&mut change.db, id).await?;
    let noted = known.iter().find(|one| one.foul.id == foul).ok_or(Error::NotFound)?;
    if noted.is_struck {
        return Ok(());
    }
    if !may_strike(actor, &view, noted, change.now) {
        return Err(Error::Forbidden(t("needs-arbiter")));
    }
    change.record(Fact::FoulStruck { division: view.id, foul: noted.foul }).await?;
    if let Some(entry) = entry_with(&view, &noted.foul) {
        let view = change.division(view.id).await?;
        work_out_again(&mut change, &view, entry, consent).await?;
    }
    change.commit(FollowUp::Calls).await
}

fn entry_with(view: &DivisionView, foul: &Foul) -> Option<Entry> {
    view.facts.entries.iter().find(|entry| foul.is_in(entry.playing())).copied()
}

/// `view` is without the foul.
async fn work_out_again(
    change: &mut Change,
    view: &DivisionView,
    entry: Entry,
    consent: &VoidLater,
) -> Result<()> {
    let version = stored_version(change, entry.id).await?;
    let of_loser =
        view.facts.fouls_in(entry.playing())[usize::from(entry.winner() == Some(entry.seats[0]))];
    let (entry, evidence) = match (entry.report.ending, entry.report.fouled) {
        (Ending::Fouls, _) if !view.facts.foul_costs().lose_the_game(of_loser) => {
            (Entry { action: Action::Void, ruling: None, ..entry }, version.evidence)
        }
        (Ending::Played, Some(_)) => recounted(view, &version)?,
        _ => return Ok(()),
    };
    let reason = t("reason-foul-struck").in_english();
    enter_versions(change, view, entry, &evidence, Some(&reason), consent).await.map(drop)
}

/// The same game, with what is owed now. A hold or a ruling that it has is for something else, and stays.
fn recounted(view: &DivisionView, version: &Version) -> Result<(Entry, Evidence)> {
    let (entry, report) = (version.entry, version.entry.report);
    let state = view.progress.get(entry.match_id).ok_or(Error::NotFound)?;
    let (count, total) = (report.on_board(), view.facts.settings.rules.counters());
    let unclaimed = |record| Record { claim: None, owed: Owed::default(), ..record }.to_string();
    let weigh = |winner| {
        let partial = count.is_some_and(|[south, north]| south + north < total);
        let played = Played { winner, count, partial, record: version.record().map(unclaimed) };
        examine(view, state, entry.playing(), version.set_up(), &Submitted::Played(played))
    };
    let is_by_moves = count.is_none() && report.verdict.is_some_and(Verdict::is_proof);
    let (judged, evidence, is_open) =
        match weigh(report.outcome.filter(|_| count.is_none() && !is_by_moves)) {
            Ok((judged, evidence)) => (judged, evidence, false),
            // The moves proved the winner only with the foul.
            Err(_) if is_by_moves => {
                weigh(report.outcome).map(|(judged, evidence)| (judged, evidence, true))?
            }
            Err(error) => return Err(error),
        };
    let again = Entry {
        action: Action::Correct,
        pending: None,
        report: judged.report,
        ruling: None,
        ..entry
    };
    let again = match entry.status {
        _ if is_open || judged.report.outcome.is_none() => Entry { status: Status::Held, ..again },
        _ if entry.ruling.is_some() && view.facts.is_protested(&entry) => {
            return Err(Error::Conflict(t("foul-protested")));
        }
        _ if entry.ruling.is_some() => {
            Entry { action: Action::Rule, ruling: entry.ruling, ..again }
        }
        Status::Held if entry.pending.is_some() => {
            Entry { pending: Some(judged.status).filter(|&status| status != Status::Held), ..again }
        }
        Status::Held if judged.status == Status::Flagged => again,
        Status::Counted | Status::Flagged | Status::Held => {
            Entry { status: judged.status, ..again }
        }
    };
    Ok((again, evidence))
}
