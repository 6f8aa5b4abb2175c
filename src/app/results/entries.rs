//! Entering the result of a game, or a correction of one.

use crate::app::draws::leaving::record_withdrawals;
use crate::app::prelude::*;
use crate::app::results::corrections::{may_change, stale};
use crate::app::results::line_ups::{fix_line_ups, require_empty_board_lost, teams_absent_from};
use crate::app::results::recording::recording_mark;
use crate::app::results::voiding::enter_versions;
use crate::app::{Entrants, Resumed, Version, VoidLater};
use crate::game::comparison::parting;
use crate::game::{Outcome, Position, Record, Side};
use crate::store::entries::{self, Evidence};
use crate::store::{calls, fold, recordings};
use crate::text;
use crate::text::game::Names;
use crate::tournament::judge::{Judged, Played, Refusal, judge};
use crate::tournament::progress::{MatchState, MatchStatus, set_up};
use crate::tournament::{Action, Ending, Entry, EntryId, Playing, Report, Status, WHOLE_MATCH};

#[derive(Clone, Debug)]
pub struct Submission {
    /// Who sat South and North. Left out, they are the match's entrants in its own order.
    pub seats: Option<[EntrantId; 2]>,
    /// Left out, it is the board being corrected; or else board 1, or for a team's forfeit the whole match.
    pub board: Option<u32>,
    /// Left out, it is the game being corrected, or else the one that is due.
    pub game: Option<u32>,
    pub submitted: Submitted,
    pub correction: Option<Correction>,
    pub void_later: VoidLater,
    /// Whether to decline with [`Error::Doubtful`] what would be flagged or held.
    pub warn: bool,
    /// The [`recording_mark`] of the taps that it was made from, which are then done with.
    pub recording: Option<String>,
    /// Whether those who concede are disqualified from the whole division.
    pub from_division: bool,
}

#[derive(Clone, Debug)]
pub enum Submitted {
    Played(Played),
    /// These entrants lose it without a count.
    Conceded(Ending, Vec<EntrantId>),
}

#[derive(Clone, Debug)]
pub struct Correction {
    pub replaces: EntryId,
    pub reason: String,
}

#[derive(Clone, Debug)]
pub struct Receipt {
    /// The one that now stands.
    pub version: Version,
    /// Of those who sat South and North.
    pub names: Names,
    /// The same entry already stood, and nothing was written.
    pub repeated: bool,
}

impl Submission {
    pub fn new(
        seats: Option<[EntrantId; 2]>,
        game: Option<u32>,
        submitted: Submitted,
    ) -> Submission {
        Submission {
            seats,
            board: None,
            game,
            submitted,
            correction: None,
            void_later: VoidLater::No,
            warn: false,
            recording: None,
            from_division: false,
        }
    }
}

pub async fn submit(actor: &Actor, id: MatchId, submission: &Submission) -> Result<Receipt> {
    let (mut change, view) = actor.change_division(Role::Scorer, id).await?;
    let (receipt, is_changed) = enter(&mut change, &view, id, submission).await?;
    if is_changed {
        change.commit(FollowUp::Calls).await?;
    }
    Ok(receipt)
}

/// Also returns whether it wrote anything.
pub(super) async fn enter(
    change: &mut Change,
    view: &DivisionView,
    id: MatchId,
    submission: &Submission,
) -> Result<(Receipt, bool)> {
    let state = view.progress.get(id).ok_or_else(|| Error::Conflict(t("match-taken-back")))?;
    if submission.from_division {
        change.actor.require(Role::Arbiter, view.event.id)?;
    }
    let seats = seats(view, state, submission)?;
    let history = entries::history(&mut change.db, id).await?;
    let (board, game) = locate(view, state, &history, submission)?;
    let standing = history.iter().find(|version| {
        version.stands && (version.entry.board, version.entry.game) == (board, game)
    });
    // A correction keeps the set-up that its game was really played from.
    let kept = standing.filter(|version| version.entry.seats == seats).map(Version::set_up);
    let set_up =
        kept.unwrap_or_else(|| set_up(state, view.facts.settings.rules, (board, game), seats));
    let playing = Playing { match_id: id, board, game, seats };
    let (judged, evidence) = examine(view, state, playing, set_up, &submission.submitted)?;

    let replaces = submission.correction.as_ref().map(|correction| correction.replaces);
    let absent = teams_absent_from(view, id, board, seats);
    match standing {
        Some(version) if is_repeat(version, replaces, seats, &judged, &evidence) => {
            let is_changed = disqualify_conceders(change, view.id, submission).await?;
            let names = view.entrants.names(seats, version.entry.members);
            return Ok((Receipt { version: version.clone(), names, repeated: true }, is_changed));
        }
        Some(version) if replaces == Some(version.entry.id) => {
            may_change(&change.actor, view, version, change.now)?;
        }
        Some(version) => return Err(stale(view, version)),
        None if replaces.is_some() => return Err(Error::Conflict(t("entry-voided"))),
        None if view.facts.closed => return Err(Error::Conflict(t("division-is-closed"))),
        // The board is lost already, and an entry may say so too.
        None if !absent.is_empty()
            && game <= state.length.games
            && state.status != MatchStatus::Bye => {}
        None if board == WHOLE_MATCH && !state.status.is_over() && !state.suspended => {}
        None if state.next_game(board) != Some(game) => return Err(not_due(state, board)),
        None => {}
    }
    require_empty_board_lost(&view.entrants, &absent, seats, &judged.report)?;
    if standing.is_none() {
        check_kept_moves(&history, (board, game), seats, &judged)?;
    }
    let reason = submission.correction.as_ref().map(|correction| input::reason(&correction.reason));
    let reason = reason.transpose()?;
    if submission.warn && judged.status != Status::Counted {
        return Err(Error::Doubtful(Box::new(judged)));
    }

    // An arbiter's correction is already a second look, and holding it would strand later results.
    let is_checked = replaces.is_some() && change.actor.is(Role::Arbiter, view.event.id);
    let waits = view.facts.settings.confirmed && judged.status != Status::Held && !is_checked;
    let entry = Entry {
        id: EntryId(0),
        match_id: id,
        board,
        members: view.on_board(id, board, seats),
        game,
        action: if replaces.is_some() { Action::Correct } else { Action::Enter },
        seats,
        status: if waits { Status::Held } else { judged.status },
        pending: waits.then_some(judged.status),
        report: judged.report,
        ruling: None,
    };
    calls::start(&mut change.db, id, change.now).await?;
    let lined_up = fix_line_ups(change, view, id, seats).await?;
    let mut consent = submission.void_later.clone();
    if let Some(mark) = &submission.recording
        && is_current(change, &entry, mark).await?
    {
        recordings::finish(&mut change.db, &entry).await?;
        if let VoidLater::These { recordings, .. } = &mut consent {
            recordings.push(id);
        }
    }
    let lined_up = lined_up.as_ref().unwrap_or(view);
    let entry =
        enter_versions(change, lined_up, entry, &evidence, reason.as_deref(), &consent).await?;
    disqualify_conceders(change, view.id, submission).await?;
    let (user, user_name) = (change.actor.id, change.actor.name.clone());
    let version =
        Version { entry, stands: true, evidence, reason, user, user_name, entered_at: change.now };
    let names = view.entrants.names(seats, entry.members);
    Ok((Receipt { version, names, repeated: false }, true))
}

/// Another phone may have gone on with the game since its summary was shown.
async fn is_current(change: &mut Change, entry: &Entry, mark: &str) -> Result<bool> {
    let mut stored = recordings::of_match(&mut change.db, entry.match_id).await?;
    stored.retain(|one| {
        (one.board, one.game) == (entry.board, entry.game) && entry.is_between(one.pair)
    });
    Ok(stored.iter().all(|one| !one.is_begun() || recording_mark(&one.tap_log) == mark))
}

/// Returns whether that changed anything.
async fn disqualify_conceders(
    change: &mut Change,
    division: DivisionId,
    submission: &Submission,
) -> Result<bool> {
    let (true, Submitted::Conceded(_, losers)) = (submission.from_division, &submission.submitted)
    else {
        return Ok(false);
    };
    let view = change.division(division).await?;
    Ok(!record_withdrawals(change, &view, losers, true, &submission.void_later).await?.is_empty())
}

fn seats(
    view: &DivisionView,
    state: &MatchState,
    submission: &Submission,
) -> Result<[EntrantId; 2]> {
    let pair @ [one, other] = state.pair().ok_or_else(|| not_due(state, 1))?;
    let seats = submission.seats.unwrap_or(pair);
    let conceding: &[_] = match &submission.submitted {
        Submitted::Conceded(_, losers) => losers,
        Submitted::Played(_) => &[],
    };
    if (seats != pair && seats != [other, one]) || conceding.iter().any(|id| !pair.contains(id)) {
        let [one, other] = pair.map(|id| view.entrants.display_name(id));
        return Err(Error::Conflict(
            t("match-other-entrants").with("one", one).with("other", other),
        ));
    }
    Ok(seats)
}

/// The board and the game that a submission is for.
fn locate(
    view: &DivisionView,
    state: &MatchState,
    history: &[Version],
    submission: &Submission,
) -> Result<(u32, u32)> {
    let Submission { board, game, .. } = *submission;
    let boards = view.facts.settings.boards;
    if board.is_some_and(|board| !(1..=boards).contains(&board)) {
        return Err(Error::invalid("board", t("match-boards").count(boards as usize)));
    }
    if game == Some(0) {
        return Err(Error::invalid("number", t("game-number-zero")));
    }
    let ends_match =
        matches!(submission.submitted, Submitted::Conceded(ending, _) if ending.ends_match());
    let Some(Correction { replaces, .. }) = submission.correction else {
        if board.is_none() && ends_match && boards > 1 {
            return Ok((WHOLE_MATCH, 1));
        }
        let board = board.unwrap_or(1);
        let last = state.entries.iter().rfind(|entry| entry.board == board).map(|entry| entry.game);
        return Ok((board, game.or(state.next_game(board)).or(last).unwrap_or(1)));
    };
    let fits = |entry: &Entry| {
        board.is_none_or(|n| n == entry.board) && game.is_none_or(|n| n == entry.game)
    };
    match history.iter().map(|version| version.entry).find(|entry| entry.id == replaces) {
        Some(entry) if entry.board == WHOLE_MATCH && !ends_match => {
            Err(Error::Conflict(t("match-conceded")))
        }
        Some(entry) if fits(&entry) => Ok((entry.board, entry.game)),
        _ => Err(Error::Conflict(t("entry-of-other-game").with("entry", replaces))),
    }
}

fn not_due(state: &MatchState, board: u32) -> Error {
    let series = (board as usize).checked_sub(1).and_then(|index| state.boards.get(index));
    let status = series.map_or(state.status, |series| series.status);
    Error::Conflict(match (status, state.next_game(board)) {
        (_, Some(game)) => t("match-next-game").with("game", game),
        (MatchStatus::Waiting, _) => t("match-not-ready"),
        (MatchStatus::Held, _) if state.suspended => t("match-is-suspended"),
        (MatchStatus::Held, _) if state.entries.iter().any(|entry| entry.pending.is_some()) => {
            t("match-is-unconfirmed")
        }
        (MatchStatus::Held, _) => t("match-is-held"),
        (MatchStatus::Done, _) => t("match-is-over"),
        _ if state.forfeited => t("match-is-walkover"),
        _ => t("match-not-played"),
    })
}

/// Judges what was submitted, and gathers what must be kept to replay it.
pub(in crate::app) fn examine(
    view: &DivisionView,
    state: &MatchState,
    playing: Playing,
    set_up: Position,
    submitted: &Submitted,
) -> Result<(Judged, Evidence)> {
    let (settings, seats) = (&view.facts.settings, playing.seats);
    let (judged, typed) = match submitted {
        Submitted::Played(played) => {
            let mut judged = judge(played, settings, set_up, view.facts.owed_in(playing));
            if state.length.burnt_houses {
                judged =
                    judged.and_then(|judged| judged.with_full_count(settings.rules.counters()));
            }
            (judged.map_err(refuse)?, played.record.clone())
        }
        Submitted::Conceded(ending, losers) => (concession(*ending, losers, seats)?, None),
    };
    if let Some(record) = &judged.record {
        check_sides(&view.entrants, seats, record)?;
    }
    let moves = judged.record.as_ref().map(|record| record.bare().to_string());
    let evidence =
        Evidence { rules: settings.rules, set_up: set_up.to_string(), moves, record: typed };
    Ok((judged, evidence))
}

pub(in crate::app) fn refuse(refusal: Refusal) -> Error {
    let field = match refusal {
        Refusal::NothingEntered
        | Refusal::WinnerAgainstCount
        | Refusal::WinnerAgainstPaidCount(_) => "winner",
        Refusal::CountOver { .. }
        | Refusal::CountBelowStore { .. }
        | Refusal::NeedsFullCount
        | Refusal::WinnerAsCount => "score",
        Refusal::CountUnder { .. } => "partial",
        Refusal::AgainstResultTag(_)
        | Refusal::Unreadable(_)
        | Refusal::UnfinishedWithoutResult => "record",
    };
    Error::invalid(field, text::entry::refusal(&refusal))
}

fn concession(ending: Ending, losers: &[EntrantId], seats: [EntrantId; 2]) -> Result<Judged> {
    let outcome = match seats.map(|entrant| losers.contains(&entrant)) {
        [false, true] => Some(Outcome::South),
        [true, false] => Some(Outcome::North),
        [true, true] if ending.ends_match() => None,
        _ => return Err(Error::invalid("absent", t("concession-who"))),
    };
    Ok(Judged { status: Status::Counted, report: Report::bare(ending, outcome), record: None })
}

/// Swapped seats would give the game to the loser, so a record that names its players is checked.
fn check_sides(entrants: &Entrants, seats: [EntrantId; 2], record: &Record) -> Result<()> {
    let tagged = [record.tag("South"), record.tag("North")].map(|tag| tag.map(input::tidy));
    let names = seats.map(|entrant| fold(&entrants.get(entrant).name));
    for side in Side::BOTH {
        let name = tagged[side].as_deref().map(fold);
        if names[0] != names[1] && name.as_ref() == Some(&names[side.other()]) {
            let message =
                t("record-sides-swapped").with("name", entrants.display_name(seats[side.other()]));
            return Err(Error::invalid("south", message.nest("side", text::game::side_name(side))));
        }
    }
    Ok(())
}

/// A game that is replayed from a move must go on from the moves that the ruling kept.
fn check_kept_moves(
    history: &[Version],
    at: (u32, u32),
    seats: [EntrantId; 2],
    judged: &Judged,
) -> Result<()> {
    let last = history.iter().rfind(|version| (version.entry.board, version.entry.game) == at);
    let resumed = last.filter(|last| last.entry.is_between(seats)).and_then(Version::resumed);
    let Some((Resumed { kept, seats: sat, .. }, record)) = resumed.zip(judged.record.as_ref())
    else {
        return Ok(());
    };
    if sat == seats && parting([&kept, record]).is_none_or(|parting| parting.written[0].is_none()) {
        return Ok(());
    }
    Err(Error::invalid("record", t("record-not-resumed").with("move", kept.moves().count() + 1)))
}

fn is_repeat(
    standing: &Version,
    replaces: Option<EntryId>,
    seats: [EntrantId; 2],
    judged: &Judged,
    evidence: &Evidence,
) -> bool {
    let Version { entry, evidence: kept, .. } = standing;
    let unclaimed = |evidence: &Evidence| {
        let record = evidence.moves.as_deref()?.parse::<Record>().ok()?;
        Some(Record { claim: None, ..record })
    };
    // A deliberate correction may change nothing but a comment, or lift a hold.
    let amends = replaces == Some(entry.id)
        && (kept.record != evidence.record
            || entry.pending.unwrap_or(entry.status) != judged.status);
    !amends
        && entry.seats == seats
        && entry.report == judged.report
        && unclaimed(kept) == unclaimed(evidence)
}
