//! Whether a submitted game counts, is flagged, is held or is refused.

use super::{Ending, Fouled, Report, Settings, Status};
use crate::game::record::Terms;
use crate::game::{Claim, Outcome, Owed, Position, ReadError, Record, Replay, Score, Verdict};

/// What an official sends for a game that was played. South comes first throughout.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub winner: Option<Outcome>,
    /// As it is on the board. The winner, and a record's result, are after any shells for fouls are paid.
    pub count: Option<Score>,
    /// The official knows that the count falls short, and keeps it.
    pub partial: bool,
    pub record: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub status: Status,
    pub report: Report,
    /// The record, claiming whatever was sent with it.
    pub record: Option<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingEntered,
    CountOver {
        total: u32,
        expected: u16,
    },
    CountUnder {
        total: u32,
        expected: u16,
    },
    /// A store only ever gains shells, and this side's began with more than its count.
    CountBelowStore {
        count: u16,
        store: u16,
    },
    WinnerAgainstCount,
    /// With the count on the board, and the count once the shells for fouls are paid.
    WinnerAgainstPaidCount([Score; 2]),
    /// The count is 1–0.
    WinnerAsCount,
    AgainstResultTag(Claim),
    Unreadable(ReadError),
    UnfinishedWithoutResult,
    /// The next game of a burnt-house series is set up from this one's count.
    NeedsFullCount,
}

/// Why an entry is not simply counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The record is illegal, or does not bear out the claim.
    Replay,
    /// The uncounted shells could change the outcome.
    PartialCount,
    /// The division is strict, and the record is missing, stops early or has a gap.
    Unproven,
}

impl Report {
    /// The reason for a flag or a hold on this report, in a game of `total` counters.
    pub fn doubt(&self, total: u16) -> Doubt {
        match (self.verdict, self.score) {
            (Some(Verdict::Illegal | Verdict::Mismatch), _) => Doubt::Replay,
            (_, Some(count)) if Outcome::certain(count, total).is_none() => Doubt::PartialCount,
            _ => Doubt::Unproven,
        }
    }
}

impl Judged {
    pub fn with_full_count(self, total: u16) -> Result<Judged, Refusal> {
        let full = self.report.score.is_some_and(|count| sum(count) == u32::from(total));
        if full || self.status == Status::Held { Ok(self) } else { Err(Refusal::NeedsFullCount) }
    }
}

pub fn judge(
    played: &Played,
    settings: &Settings,
    set_up: Position,
    owed: Owed,
) -> Result<Judged, Refusal> {
    let total = settings.rules.counters();
    let sent = sent_claim(played, total, owed)?;
    let terms = Terms { rules: settings.rules, set_up, owed };
    let record = played.record.as_deref().map(|text| read(text, sent, terms)).transpose()?;
    let replay = record.as_ref().map(Record::replay);
    let claim = record.as_ref().map_or(sent, Record::claim);

    let (status, outcome, score) = match (replay, claim) {
        (Some(replay), _) if replay.verdict.is_proof() => {
            let claimed = count_of(claim).filter(|&count| sum(count) == u32::from(total));
            let score = if replay.complete { Some(replay.score) } else { claimed };
            (Status::Counted, replay.proven_outcome(), score)
        }
        (None, None) => return Err(Refusal::NothingEntered),
        (Some(Replay { verdict: Verdict::Unfinished, .. }), None) => {
            return Err(Refusal::UnfinishedWithoutResult);
        }
        (Some(_), None) => (Status::Held, None, None),
        (_, Some(claim)) => weigh_claim(played, claim, replay.as_ref(), total)?,
    };
    let replayed = replay.filter(|replay| replay.complete).map(|replay| replay.on_board());
    // One who is left with nothing may have had less than they owed.
    let unpaid = score
        .filter(|&score| owed.is_nothing() || score[owed.payment(score).0] > 0)
        .map(|score| owed.unpaid(score));
    let mut on_board = [played.count, replayed, unpaid].into_iter().flatten();
    let on_board = on_board.find(|&count| Some(owed.paid(count)) == score);
    let is_proven = replay.is_some_and(|replay| replay.verdict.is_proof());
    if settings.rules.game.has_stores()
        && !is_proven
        && let Some(count) = on_board
        && let Some((count, store)) =
            count.into_iter().zip(set_up.score()).find(|(count, store)| count < store)
    {
        return Err(Refusal::CountBelowStore { count, store });
    }
    let report = Report {
        ending: Ending::Played,
        outcome,
        score,
        verdict: replay.map(|replay| replay.verdict),
        gaps: replay.map_or(0, |replay| replay.gaps),
        late_gaps: replay.map_or(0, |replay| replay.late_gaps),
        fouled: (!owed.is_nothing()).then_some(Fouled { owed, on_board }),
    };

    let status = if settings.strict && !report.is_proven() { Status::Held } else { status };
    Ok(Judged { status, report, record })
}

/// A result that no record proves: it rests on the official's word.
fn weigh_claim(
    played: &Played,
    claim: Claim,
    replay: Option<&Replay>,
    total: u16,
) -> Result<(Status, Option<Outcome>, Option<Score>), Refusal> {
    let faulty = replay.filter(|replay| replay.verdict != Verdict::Unfinished);
    let mut count = count_of(Some(claim));
    if let Some(count) = count.filter(|_| faulty.is_none()) {
        // It may have come from the Result tag, unchecked so far.
        check_total(count, total, played.partial)?;
    }
    count = count.filter(|&count| sum(count) <= u32::from(total));
    let certain = match count {
        Some(count) => Outcome::certain(count, total),
        None => Some(claim.outcome()),
    };
    let vouched = played.winner.is_some() || played.count.is_some();
    let status = match (certain, faulty) {
        (None, _) => Status::Held,
        (Some(_), None) => Status::Counted,
        (Some(outcome), Some(replay)) if vouched && !replay.rules_out(outcome) => Status::Flagged,
        (Some(_), Some(_)) => Status::Held,
    };
    Ok((status, certain.or(played.winner), count))
}

fn sent_claim(played: &Played, total: u16, owed: Owed) -> Result<Option<Claim>, Refusal> {
    let Some(count) = played.count else { return Ok(played.winner.map(Claim::Winner)) };
    if Claim::Count(count).as_written() != Claim::Count(count) {
        return Err(Refusal::WinnerAsCount);
    }
    check_total(count, total, played.partial)?;
    let (on_board, count) = (count, owed.paid(count));
    if played.winner.is_some_and(|winner| !winner.is_reachable(count, total)) {
        return Err(match count == on_board {
            true => Refusal::WinnerAgainstCount,
            false => Refusal::WinnerAgainstPaidCount([on_board, count]),
        });
    }
    Ok(Some(Claim::Count(count)))
}

fn read(text: &str, sent: Option<Claim>, terms: Terms) -> Result<Record, Refusal> {
    let mut record = Record::read_under(text, terms).map_err(Refusal::Unreadable)?;
    record.claim = match (record.claim, sent) {
        (Some(tag), Some(sent)) => Some(tag.merge(sent).ok_or(Refusal::AgainstResultTag(tag))?),
        (tag, sent) => tag.or(sent),
    };
    record.storable().map_err(Refusal::Unreadable)
}

fn check_total(count: Score, expected: u16, partial: bool) -> Result<(), Refusal> {
    let total = sum(count);
    if total > u32::from(expected) {
        Err(Refusal::CountOver { total, expected })
    } else if total < u32::from(expected) && !partial {
        Err(Refusal::CountUnder { total, expected })
    } else {
        Ok(())
    }
}

fn count_of(claim: Option<Claim>) -> Option<Score> {
    if let Some(Claim::Count(count)) = claim { Some(count) } else { None }
}

fn sum([south, north]: Score) -> u32 {
    u32::from(south) + u32::from(north)
}
