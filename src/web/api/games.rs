//! Entering games, and reading their entries.

use chrono::{DateTime, Utc};

use super::prelude::*;
use crate::app::{Correction, Fate, MatchView, Submission, Submitted, Version};
use crate::game::{Outcome, Verdict};
use crate::text::game::{Names, explain};
use crate::tournament::judge::Played;
use crate::tournament::{Action, Ending, Status};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The entrants as they sat.
    south: i64,
    north: i64,
    /// Which game of the match. The default is 1, or for a correction the game that it replaces.
    number: Option<u32>,
    board: Option<u32>,
    /// The count on the board, South first. The server takes from it any shells that fouls cost.
    score: Option<[u16; 2]>,
    /// Keep a count that falls short of all the counters.
    partial: Option<bool>,
    record: Option<String>,
    winner: Option<Winner>,
    /// For a correction: the id of the standing entry.
    replaces: Option<i64>,
    reason: Option<String>,
    /// Consent to the voiding of later results.
    void_later: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewForfeit {
    /// One entrant of the match, or both.
    absent: Vec<i64>,
    /// `forfeit` (the default), `resignation` or `disqualification`.
    ending: Option<Ending>,
    /// For teams: the one board that is conceded. Without it a forfeit loses the whole match.
    board: Option<u32>,
    /// Which game of the match. The default is the one that is due, or for a resignation 1.
    number: Option<u32>,
    replaces: Option<i64>,
    reason: Option<String>,
    void_later: Option<bool>,
}

/// An entrant's id, or `"draw"`.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected an entrant's id or \"draw\"")]
pub(super) enum Winner {
    Entrant(i64),
    Draw(NoWinner),
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum NoWinner {
    Draw,
}

#[derive(Serialize, ToSchema)]
pub struct Entry {
    id: i64,
    status: Status,
    /// What the replay found; null with no record.
    verdict: Option<Verdict>,
    message: Option<String>,
    at_move: Option<usize>,
    /// The path of its replay.
    url: Option<String>,
    number: u32,
    /// 0 for a team match as a whole.
    board: u32,
    south: i64,
    north: i64,
    /// For teams, the members who played, South first.
    members: [Option<i64>; 2],
    /// The position that the game started from.
    set_up: String,
    ending: Ending,
    winner: Option<Winner>,
    score: Option<[u16; 2]>,
    /// The count before shells for fouls were paid, which `score` has.
    on_board: Option<[u16; 2]>,
    /// In the clean form.
    record: Option<String>,
    /// Whether it is `held` only until a second official confirms it.
    unconfirmed: bool,
    by_ruling: bool,
    /// The path of the ruling that made this entry, or that had its game replayed.
    ruling_url: Option<String>,
    reason: Option<String>,
    entered_by: String,
    entered_at: DateTime<Utc>,
    /// False once it has been replaced or voided.
    standing: bool,
    replaced_by: Option<i64>,
    voided: bool,
}

impl Winner {
    pub(super) fn outcome(self, [south, north]: [i64; 2]) -> Result<Outcome, Error> {
        match self {
            Winner::Draw(_) => Ok(Outcome::Draw),
            Winner::Entrant(id) if id == south => Ok(Outcome::South),
            Winner::Entrant(id) if id == north => Ok(Outcome::North),
            Winner::Entrant(_) => Err(Error::invalid("winner", t("api-winner"))),
        }
    }
}

impl Entry {
    fn new(view: &MatchView, version: &Version) -> Entry {
        let names = view.division.entrants.names(version.entry.seats, version.entry.members);
        Entry::of(version, &names, view.fate(version))
    }

    fn of(version: &Version, names: &Names, fate: Fate<'_>) -> Entry {
        let (entry, record) = (version.entry, version.record());
        let replay = record.as_ref().map(|record| record.replay());
        let winner =
            |_| entry.winner().map_or(Winner::Draw(NoWinner::Draw), |id| Winner::Entrant(id.0));
        let voiding = if let Fate::Voided(next) = fate { Some(next) } else { None };
        let ruled = voiding.into_iter().chain([version]).find(|one| one.entry.ruling.is_some());
        Entry {
            id: entry.id.0,
            status: entry.status,
            verdict: entry.report.verdict,
            message: replay.map(|replay| explain(&replay, names).to_string()),
            at_move: replay.and_then(|replay| replay.fault).map(|fault| fault.at_move),
            url: replay.map(|_| paths::REPLAY.at(entry.id)),
            number: entry.game,
            board: entry.board,
            south: entry.seats[0].0,
            north: entry.seats[1].0,
            members: entry.members.map(|member| Some(member?.0)),
            set_up: version.evidence.set_up.clone(),
            ending: entry.report.ending,
            winner: entry.report.outcome.map(winner),
            score: entry.report.score,
            on_board: entry.report.on_board(),
            record: record.map(|record| record.to_string()),
            unconfirmed: entry.pending.is_some(),
            by_ruling: entry.action == Action::Rule,
            ruling_url: ruled.map(|ruled| paths::RULING_PAGE.at(ruled.entry.id)),
            reason: version.reason.clone(),
            entered_by: version.user_name.clone(),
            entered_at: version.entered_at,
            standing: version.stands,
            replaced_by: if let Fate::Replaced(next) = fate { Some(next.entry.id.0) } else { None },
            voided: voiding.is_some(),
        }
    }
}

/// List a match's entries, oldest first, replaced and voided ones included
#[utoipa::path(get, path = "/matches/{id}/games",
    responses((status = OK, description = "The entries", body = [Entry])))]
pub async fn list(caller: Caller, Id(id): Id<MatchId>) -> Reply<Json<Vec<Entry>>> {
    let view = caller.match_view(id).await?;
    Ok(Json(view.entries().map(|version| Entry::new(&view, version)).collect()))
}

/// Enter or correct a game
#[utoipa::path(post, path = "/matches/{id}/games", request_body = NewGame,
    responses(
        (status = CREATED, description = "The entry", body = Entry),
        (status = OK, description = "The standing entry, which this repeats", body = Entry)))]
pub async fn enter(
    caller: Caller,
    Id(id): Id<MatchId>,
    Body(new): Body<NewGame>,
) -> Reply<Created<Entry>> {
    let winner = new.winner.map(|winner| winner.outcome([new.south, new.north]));
    let (count, partial) = (new.score, new.partial.unwrap_or(false));
    let record = new.record.filter(|text| !text.trim().is_empty());
    let played = Played { winner: winner.transpose()?, count, partial, record };
    let game = new.number.or(new.replaces.is_none().then_some(1));
    let seats = Some([new.south, new.north].map(EntrantId));
    let submitted = Submitted::Played(played);
    let submission = Submission { board: new.board, ..Submission::new(seats, game, submitted) };
    submit(&caller, id, correcting(submission, new.replaces, new.reason, new.void_later)).await
}

/// Enter or correct a forfeit, a resignation or a disqualification
#[utoipa::path(post, path = "/matches/{id}/forfeit", request_body = NewForfeit,
    responses(
        (status = CREATED, description = "The entry", body = Entry),
        (status = OK, description = "The standing entry, which this repeats", body = Entry)))]
pub async fn forfeit(
    caller: Caller,
    Id(id): Id<MatchId>,
    Body(new): Body<NewForfeit>,
) -> Reply<Created<Entry>> {
    if matches!(new.ending, Some(Ending::Played | Ending::Fouls)) {
        return Err(Error::invalid("ending", t("api-ending")).into());
    }
    // A resignation leaves another game due, which a repeat of it must not lose too.
    let resigns = new.ending == Some(Ending::Resignation) && new.replaces.is_none();
    let game = new.number.or(resigns.then_some(1));
    let absent = new.absent.into_iter().map(EntrantId).collect();
    let submitted = Submitted::Conceded(new.ending.unwrap_or(Ending::Forfeit), absent);
    let submission = Submission { board: new.board, ..Submission::new(None, game, submitted) };
    submit(&caller, id, correcting(submission, new.replaces, new.reason, new.void_later)).await
}

/// Confirm another official's entry, where the division asks for that
#[utoipa::path(post, path = "/entries/{id}/confirmation",
    responses((status = CREATED, description = "The entry that now stands", body = Entry)))]
pub async fn confirm(caller: Caller, Id(id): Id<EntryId>) -> Reply<Created<Entry>> {
    let confirmed = results::confirm(caller.actor()?, id).await?;
    let (view, version) = results::entry_view(&caller.app, caller.reader(), confirmed.id).await?;
    Ok((StatusCode::CREATED, Json(Entry::new(&view, &version))))
}

/// Void an entry, so that its game has no result
#[utoipa::path(delete, path = "/entries/{id}", params(Undoing),
    responses((status = NO_CONTENT, description = "Voided")))]
pub async fn remove(caller: Caller, Id(id): Id<EntryId>, undoing: Undoing) -> Reply<StatusCode> {
    results::remove_entry(caller.actor()?, id, undoing.reason(), &undoing.consent()).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn correcting(
    submission: Submission,
    replaces: Option<i64>,
    reason: Option<String>,
    void_later: Option<bool>,
) -> Submission {
    Submission {
        correction: replaces
            .map(|id| Correction { replaces: EntryId(id), reason: reason.unwrap_or_default() }),
        void_later: consent(void_later),
        ..submission
    }
}

async fn submit(caller: &Caller, id: MatchId, submission: Submission) -> Reply<Created<Entry>> {
    let receipt = results::submit(caller.actor()?, id, &submission).await?;
    let status = created_if(!receipt.repeated);
    Ok((status, Json(Entry::of(&receipt.version, &receipt.names, Fate::Stands))))
}
