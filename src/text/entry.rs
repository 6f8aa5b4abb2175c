//! Words for results, and for why one is refused or doubted.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::game::{Names, score, unreadable};
use super::{Language, Message, t};
use crate::game::{Outcome, Side, Verdict};
use crate::tournament::judge::{Doubt, Refusal};
use crate::tournament::{Action, Ending, Entry, Fouled, Report, Ruling, Status};

/// Whether a reason is, to the letter, one that the program offers or gives by itself, and so names nobody.
pub fn is_stock_reason(reason: &str) -> bool {
    static ALL: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let reasons = [
            t("reason-mistake"),
            t("reason-miscopied"),
            t("reason-recounted"),
            t("reason-added"),
            t("reason-swapped"),
            t("reason-withdrawn"),
            t("reason-reinstated"),
            t("reason-late-entry"),
            t("reason-line-up"),
            t("reason-foul-struck"),
            t("grounds-other"),
            t("grounds-confirmed"),
            t("grounds-not-borne-out"),
            t("grounds-not-in-doubt"),
            t("grounds-record-proves"),
            t("grounds-disturbed"),
            t("grounds-missown"),
            t("grounds-irreconcilable"),
            t("grounds-refused"),
            t("grounds-tampered"),
            t("grounds-helped"),
        ];
        reasons
            .iter()
            .flat_map(|reason| Language::ALL.map(|language| reason.in_language(language)))
            .collect()
    });
    ALL.contains(reason)
}

/// "Maria wins 58–40". The winner's count comes first.
pub fn result(report: &Report, names: &Names) -> Message {
    let winner = report.outcome.and_then(Outcome::winner);
    let message = match (report.ending, report.outcome, report.score) {
        (Ending::Played, None, None) => t("result-none"),
        (Ending::Played, None, Some(_)) => t("result-partial"),
        (Ending::Played, Some(Outcome::Draw), None) => t("result-draw"),
        (Ending::Played, Some(Outcome::Draw), Some(_)) => t("result-draw-count"),
        (Ending::Played, Some(_), None) => t("result-win"),
        (Ending::Played, Some(_), Some(_)) => t("result-win-count"),
        (Ending::Forfeit, None, _) => t("result-double-forfeit"),
        (Ending::Forfeit, Some(_), _) => t("result-forfeit"),
        (Ending::Fouls, ..) => t("result-fouls"),
        (Ending::Resignation, ..) => t("result-resignation"),
        (Ending::Disqualification, None, _) => t("result-double-disqualification"),
        (Ending::Disqualification, Some(_), _) => t("result-disqualification"),
    };
    let first = winner.unwrap_or(Side::South);
    let count = report.score.map(|count| score([count[first], count[first.other()]]));
    message
        .nest("name", names.of(first))
        .nest("other", names.of(first.other()))
        .with("score", count.unwrap_or_default())
}

/// "50–48 on the board, less 3: 47–51". The one who pays comes first.
pub fn arithmetic(report: &Report, names: &Names) -> Option<Message> {
    let Fouled { owed, on_board } = report.fouled?;
    let (before, after) = (on_board?, report.score?);
    let (payer, amount) = owed.payment(before);
    let [before, after] = [before, after].map(|count| score([count[payer], count[payer.other()]]));
    let words = if amount > 0 { t("fouls-arithmetic") } else { t("fouls-cancel") };
    let words = words.nest("name", names.of(payer)).with("amount", amount);
    Some(words.with("before", before).with("after", after))
}

/// How far an entry is borne out, as shown beside its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Held,
    Unconfirmed,
    Flagged,
    ByRuling,
    Unverified,
    WithGap,
    Decided,
    FromOpening,
    Verified,
}

impl Mark {
    /// Forfeits and the like have nothing to verify, and so no mark.
    pub fn of(entry: &Entry) -> Option<Mark> {
        let Report { ending, verdict, gaps, late_gaps, .. } = entry.report;
        let proven = verdict.is_some_and(Verdict::is_proof);
        Some(match entry.status {
            Status::Held if entry.pending.is_some() => Mark::Unconfirmed,
            Status::Held => Mark::Held,
            Status::Flagged => Mark::Flagged,
            Status::Counted if entry.action == Action::Rule && !entry.report.is_proven() => {
                Mark::ByRuling
            }
            Status::Counted if ending != Ending::Played => return None,
            Status::Counted if !proven => Mark::Unverified,
            Status::Counted if late_gaps > 0 => Mark::WithGap,
            Status::Counted if verdict == Some(Verdict::Decided) => Mark::Decided,
            Status::Counted if gaps > 0 => Mark::FromOpening,
            Status::Counted => Mark::Verified,
        })
    }

    /// On the pages an ordinary result has none.
    pub fn shown(entry: &Entry) -> Option<Mark> {
        Mark::of(entry).filter(|&mark| mark != Mark::Unverified)
    }

    pub fn words(self) -> Message {
        match self {
            Mark::Held => t("mark-held"),
            Mark::Unconfirmed => t("mark-unconfirmed"),
            Mark::Flagged => t("mark-flagged"),
            Mark::ByRuling => t("mark-by-ruling"),
            Mark::Unverified => t("mark-unverified"),
            Mark::WithGap => t("mark-with-gap"),
            Mark::Decided => t("mark-decided"),
            Mark::FromOpening => t("mark-from-opening"),
            Mark::Verified => t("mark-verified"),
        }
    }
}

/// Why a flagged or held entry is so, and what follows.
pub fn doubt(status: Status, report: &Report, total: u16) -> Option<Message> {
    Some(match (status, report.doubt(total)) {
        (Status::Counted, _) => return None,
        (Status::Flagged, _) => t("doubt-flagged"),
        (Status::Held, Doubt::Replay) => t("doubt-held-replay"),
        (Status::Held, Doubt::PartialCount) => t("doubt-held-partial"),
        (Status::Held, Doubt::Unproven) => t("doubt-held-strict"),
    })
}

/// "The result stands."
pub fn ruling(ruling: Ruling) -> Message {
    match ruling {
        Ruling::Stands => t("ruled-stands"),
        Ruling::Corrected => t("ruled-corrected"),
        Ruling::Replayed { from_move: 1 } => t("ruled-replayed"),
        Ruling::Replayed { from_move } => t("ruled-replayed-from").with("move", from_move),
        Ruling::Forfeited => t("ruled-forfeited"),
    }
}

pub fn refusal(refusal: &Refusal) -> Message {
    match refusal {
        Refusal::NothingEntered => t("refused-nothing"),
        Refusal::CountOver { total, expected } => {
            t("refused-count-over").with("total", total).with("expected", expected)
        }
        Refusal::CountUnder { total, expected } => {
            t("refused-count-under").with("total", total).with("expected", expected)
        }
        Refusal::CountBelowStore { count, store } => {
            t("refused-below-store").with("found", count).with("store", store)
        }
        Refusal::WinnerAsCount => t("refused-winner-as-count"),
        Refusal::WinnerAgainstCount => t("refused-winner"),
        &Refusal::WinnerAgainstPaidCount([before, after]) => t("refused-winner-after-fouls")
            .with("before", score(before))
            .with("after", score(after)),
        Refusal::AgainstResultTag(claim) => t("refused-result-tag").with("claim", claim),
        Refusal::Unreadable(error) => t("refused-unreadable").nest("reason", unreadable(error)),
        Refusal::NeedsFullCount => t("refused-needs-count"),
        Refusal::UnfinishedWithoutResult => t("refused-unfinished"),
    }
}

/// Who can read the reason that an official types.
pub fn reason_hint(youth: bool) -> Message {
    if youth { t("reason-hint-youth") } else { t("reason-hint") }
}
