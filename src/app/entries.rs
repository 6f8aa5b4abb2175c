//! Entering the result of a game, or a correction of one.

use super::corrections::may_change;
use super::views::DivisionView;
use super::{Actor, App, Error, Result, Subject, Version, VoidLater, input};
use crate::archive::Role;
use crate::game::{Outcome, Position, Record, Side};
use crate::store::entries::{self, Evidence};
use crate::store::fold;
use crate::text::{self, t};
use crate::tournament::judge::{Judged, Played, Refusal, judge};
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{Action, Ending, EntrantId, Entry, EntryId, MatchId, Report, Status};

#[derive(Clone, Debug)]
pub struct Submission {
    /// Who sat South and North. Left out, they are the match's entrants in its own order.
    pub seats: Option<[EntrantId; 2]>,
    pub board: u32,
    /// Left out, it is the game being corrected, or else the one that is due.
    pub game: Option<u32>,
    pub submitted: Submitted,
    pub correction: Option<Correction>,
    pub void_later: VoidLater,
    /// Whether to decline with [`Error::Doubtful`] what would be flagged or held.
    pub warn: bool,
}

#[derive(Clone, Debug)]
pub enum Submitted {
    Played(Played),
    /// A forfeit, resignation or disqualification of these entrants.
    Conceded(Ending, Vec<EntrantId>),
}

#[derive(Clone, Debug)]
pub struct Correction {
    pub replaces: EntryId,
    pub reason: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub entry: Entry,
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
            board: 1,
            game,
            submitted,
            correction: None,
            void_later: VoidLater::No,
            warn: false,
        }
    }
}

impl App {
    pub async fn submit(
        &self,
        actor: &Actor,
        id: MatchId,
        submission: &Submission,
    ) -> Result<Receipt> {
        let (mut change, view) =
            self.change_division(actor, Role::Scorer, Subject::Match(id)).await?;
        let state = view.progress.get(id).ok_or_else(|| Error::Conflict(t("match-taken-back")))?;
        let seats = seats(&view, state, submission)?;
        let history = entries::history(&mut change.db, id).await?;
        let game = game_number(state, &history, submission)?;
        let (judged, evidence) = examine(&view, seats, &submission.submitted)?;

        let standing = history.iter().find(|version| version.stands && version.entry.game == game);
        let replaces = submission.correction.as_ref().map(|correction| correction.replaces);
        match standing {
            Some(version) if is_repeat(version, replaces, seats, &judged, &evidence) => {
                return Ok(Receipt { entry: version.entry, repeated: true });
            }
            Some(version) if replaces == Some(version.entry.id) => {
                may_change(actor, &view, version, change.now)?;
            }
            Some(version) => return Err(view.stale(version)),
            None if replaces.is_some() => return Err(Error::Conflict(t("entry-voided"))),
            None if state.next_game != Some(game) => return Err(not_due(state)),
            None => {}
        }
        let reason =
            submission.correction.as_ref().map(|correction| input::reason(&correction.reason));
        let reason = reason.transpose()?;
        if submission.warn && judged.status != Status::Counted {
            return Err(Error::Doubtful(Box::new(judged)));
        }

        let entry = Entry {
            id: EntryId(0),
            match_id: id,
            board: submission.board,
            game,
            action: if replaces.is_some() { Action::Correct } else { Action::Enter },
            seats,
            status: judged.status,
            report: judged.report,
        };
        let entry = change
            .enter(&view, entry, &evidence, reason.as_deref(), &submission.void_later)
            .await?;
        change.commit().await?;
        Ok(Receipt { entry, repeated: false })
    }
}

fn seats(
    view: &DivisionView,
    state: &MatchState,
    submission: &Submission,
) -> Result<[EntrantId; 2]> {
    let pair @ [one, other] = state.pair().ok_or_else(|| not_due(state))?;
    let seats = submission.seats.unwrap_or(pair);
    let conceding: &[_] = match &submission.submitted {
        Submitted::Conceded(_, losers) => losers,
        Submitted::Played(_) => &[],
    };
    if (seats != pair && seats != [other, one]) || conceding.iter().any(|id| !pair.contains(id)) {
        let message = t("match-other-entrants");
        return Err(Error::Conflict(
            message.with("one", view.call(one)).with("other", view.call(other)),
        ));
    }
    Ok(seats)
}

fn game_number(state: &MatchState, history: &[Version], submission: &Submission) -> Result<u32> {
    if submission.board != 1 {
        return Err(Error::invalid("board", t("match-one-board")));
    }
    if submission.game == Some(0) {
        return Err(Error::invalid("number", t("game-number-zero")));
    }
    let Some(correction) = &submission.correction else {
        let last = state.entries.last().map(|entry| entry.game);
        return Ok(submission.game.or(state.next_game).or(last).unwrap_or(1));
    };
    let mut entries = history.iter().map(|version| version.entry);
    let replaced = entries.find(|entry| entry.id == correction.replaces);
    let game =
        replaced.map(|entry| entry.game).filter(|&game| submission.game.is_none_or(|n| n == game));
    game.ok_or_else(|| Error::Conflict(t("entry-of-other-game").with("entry", correction.replaces)))
}

fn not_due(state: &MatchState) -> Error {
    Error::Conflict(match (state.status, state.next_game) {
        (_, Some(game)) => t("match-next-game").with("game", game),
        (MatchStatus::Waiting, _) => t("match-not-ready"),
        (MatchStatus::Held, _) => t("match-is-held"),
        (MatchStatus::Done, _) => t("match-is-over"),
        _ => t("match-not-played"),
    })
}

/// Judges what was submitted, and gathers what must be kept to replay it.
fn examine(
    view: &DivisionView,
    seats: [EntrantId; 2],
    submitted: &Submitted,
) -> Result<(Judged, Evidence)> {
    let settings = &view.facts.settings;
    let set_up = Position::set_up(settings.rules.game);
    let (judged, typed) = match submitted {
        Submitted::Played(played) => {
            (judge(played, settings, set_up).map_err(refuse)?, played.record.clone())
        }
        Submitted::Conceded(ending, losers) => (concession(*ending, losers, seats)?, None),
    };
    if let Some(record) = &judged.record {
        check_sides(view, seats, record)?;
    }
    let moves = judged.record.as_ref().map(|record| record.bare().to_string());
    Ok((
        judged,
        Evidence { rules: settings.rules, set_up: set_up.to_string(), moves, record: typed },
    ))
}

fn refuse(refusal: Refusal) -> Error {
    let field = match refusal {
        Refusal::NothingEntered | Refusal::WinnerAgainstCount => "winner",
        Refusal::CountOver { .. } => "score",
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
fn check_sides(view: &DivisionView, seats: [EntrantId; 2], record: &Record) -> Result<()> {
    let tagged = [record.tag("South"), record.tag("North")].map(|tag| tag.map(input::tidy));
    let names = seats.map(|entrant| fold(&view.entrant(entrant).name));
    for side in Side::BOTH {
        let name = tagged[side].as_deref().map(fold);
        if names[0] != names[1] && name.as_ref() == Some(&names[side.other()]) {
            let message = t("record-sides-swapped").with("name", view.call(seats[side.other()]));
            return Err(Error::invalid("south", message.nest("side", text::game::side_name(side))));
        }
    }
    Ok(())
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
        && (kept.record != evidence.record || entry.status != judged.status);
    !amends
        && entry.seats == seats
        && entry.report == judged.report
        && unclaimed(kept) == unclaimed(evidence)
}
