//! Checking an archive with nothing but the archive.

use std::collections::HashMap;

use super::difference::differences;
use super::results::Results;
use super::{
    Archive, BrokenChain, Difference, Fact, Fingerprint, Register, Row, Text, read_chain, rebuild,
    salted_hash,
};
use crate::game::record::Terms;
use crate::game::{Claim, Position, Record, Rules, Verdict, burnt};
use crate::tournament::progress::Progress;
use crate::tournament::{
    Action, DivisionId, Ending, Entry, EntryId, Facts, Settings, Status, TextId,
};

const SALT_DIGITS: usize = 40;

#[derive(Debug, Default)]
pub struct Audit {
    /// Empty if the archive is consistent.
    pub flaws: Vec<Flaw>,
    /// Of the log's last row.
    pub fingerprint: Option<Fingerprint>,
    pub replayed: usize,
    pub divisions: usize,
}

#[derive(Debug, PartialEq)]
pub enum Flaw {
    Chain(BrokenChain),
    /// The log does not end in the row that the archive says it does.
    Ending {
        rows: usize,
    },
    /// A fingerprint noted earlier is of a row that the log lacks.
    TooShort {
        noted: Fingerprint,
        rows: usize,
    },
    /// Its row has another hash now.
    Rewritten {
        noted: Fingerprint,
        found: Fingerprint,
    },
    /// It is not the text that was sealed.
    Text(TextId),
    /// In this row, the entry's moves do not bear out what it says of them.
    Replay {
        row: i64,
        entry: EntryId,
        verdict: Verdict,
    },
    /// In this row, the entry was not played under its division's rules and from its set-up.
    Terms {
        row: i64,
        entry: EntryId,
    },
    /// In this row, the entry does not follow from the fouls that stood, at what its division says they cost.
    Fouls {
        row: i64,
        entry: EntryId,
    },
    /// The division's facts are such as no event can have.
    Impossible(DivisionId),
    Differs(Difference),
}

pub fn audit(archive: &Archive, noted: &[Fingerprint]) -> Audit {
    let fingerprint = |number: i64| {
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        Some(Fingerprint::of(number, archive.log.get(index)?))
    };
    let rows = archive.log.len();
    let mut audit = Audit { fingerprint: fingerprint(rows as i64), ..Audit::default() };
    let chain = read_chain(&archive.log);
    audit.flaws.extend(chain.as_ref().err().copied().map(Flaw::Chain));
    if audit.fingerprint.is_none() || archive.fingerprint.parse().ok() != audit.fingerprint {
        audit.flaws.push(Flaw::Ending { rows });
    }
    audit.flaws.extend(noted.iter().cloned().filter_map(|noted| match fingerprint(noted.number) {
        None => Some(Flaw::TooShort { noted, rows }),
        Some(found) => {
            (!found.hash.starts_with(&noted.hash)).then_some(Flaw::Rewritten { noted, found })
        }
    }));
    if let Ok(rows) = chain {
        audit.check_results(archive, rows);
    }
    audit
}

impl Audit {
    fn check_results(&mut self, archive: &Archive, rows: Vec<Row>) {
        let Some(event) = rows.first().map(|row| row.event) else { return };
        let register = Register::of(&rows);
        let sealed: HashMap<_, _> =
            register.public_texts().map(|sealed| (sealed.text, &sealed.hash)).collect();
        // With a salt of any length, the start of a text could be moved into it unnoticed.
        let is_sealed = |text: &&Text| {
            text.salt.len() == SALT_DIGITS
                && sealed.get(&text.id) == Some(&&salted_hash(&text.salt, &text.text))
        };
        let altered = archive.texts.iter().filter(|text| !is_sealed(text));
        self.flaws.extend(altered.map(|text| Flaw::Text(text.id)));

        let moves = self.replay_games(&rows);
        let divisions = rebuild(rows);
        self.divisions = divisions.len();
        let impossible: Vec<_> =
            divisions.iter().filter(|(_, facts)| !is_possible(facts)).collect();
        if !impossible.is_empty() {
            return self.flaws.extend(impossible.into_iter().map(|(&id, _)| Flaw::Impossible(id)));
        }
        let results = Results::new(&register, &archive.texts, &moves);
        let event = differences("event", &archive.event, &results.event(event));
        let derived = serde_json::json!(results.divisions(&divisions));
        let divisions = differences("divisions", &archive.divisions, &derived);
        self.flaws.extend(event.into_iter().chain(divisions).map(Flaw::Differs));
    }

    /// Replays every version of every game, and returns the moves of each.
    fn replay_games(&mut self, rows: &[Row]) -> HashMap<EntryId, String> {
        let (mut all, mut in_force) = (HashMap::new(), HashMap::<_, Facts>::new());
        for row in rows {
            if let Fact::Division { division, .. }
            | Fact::Foul { division, .. }
            | Fact::FoulStruck { division, .. } = &row.fact
            {
                row.fact.clone().apply(in_force.entry(division).or_default());
            }
            let Fact::Entry { division, entry, rules, set_up, moves, .. } = &row.fact else {
                continue;
            };
            let facts = in_force.get(division);
            let owed = entry.report.fouled.map(|fouled| fouled.owed).unwrap_or_default();
            let set_up =
                if rules.has_a_board() { Position::read(set_up, *rules).ok() } else { None };
            if !facts.zip(set_up).is_some_and(|(facts, set_up)| {
                are_its_terms(&facts.settings, entry, *rules, set_up)
            }) {
                self.flaws.push(Flaw::Terms { row: row.number, entry: entry.id });
            }
            if entry.action != Action::Void
                && facts.is_some_and(|facts| !follows_from_fouls(facts, entry))
            {
                self.flaws.push(Flaw::Fouls { row: row.number, entry: entry.id });
            }
            let terms = set_up.map(|set_up| Terms { rules: *rules, set_up, owed });
            let read = |moves: &str| Record::read_under(moves, terms?).ok();
            let record = moves.as_deref().and_then(read);
            let holds = match &record {
                Some(record) => bears_out(record, entry),
                None => moves.is_none() && entry.report.verdict.is_none(),
            };
            if !holds {
                let verdict = record.map_or(Verdict::Unreadable, |record| record.replay().verdict);
                self.flaws.push(Flaw::Replay { row: row.number, entry: entry.id, verdict });
            }
            self.replayed += usize::from(moves.is_some() && entry.action != Action::Void);
            all.extend(moves.clone().map(|moves| (entry.id, moves)));
        }
        all
    }
}

/// After a correction a burnt-house game keeps the set-up that it was played from, so any will do
/// that some count leads to.
fn are_its_terms(settings: &Settings, entry: &Entry, rules: Rules, set_up: Position) -> bool {
    let follows = entry.game > 1
        && settings.has_burnt_houses()
        && burnt::next_set_up(set_up.score_on_time(), rules) == Some(set_up);
    rules == settings.rules && (follows || set_up == rules.set_up())
}

fn follows_from_fouls(facts: &Facts, entry: &Entry) -> bool {
    let (report, owed) = (entry.report, facts.owed_in(entry.playing()));
    match (report.ending, report.fouled) {
        (Ending::Played, Some(fouled)) => {
            fouled.owed == owed
                && fouled.on_board.is_none_or(|count| Some(owed.paid(count)) == report.score)
        }
        (Ending::Played, None) => owed.is_nothing(),
        (Ending::Fouls, _) => {
            report.outcome.and_then(|outcome| outcome.winner()).is_some_and(|winner| {
                facts.foul_costs().lose_the_game(facts.fouls_in(entry.playing())[winner.other()])
            })
        }
        (Ending::Forfeit | Ending::Resignation | Ending::Disqualification, fouled) => {
            fouled.is_none()
        }
    }
}

/// Whether an entry has its record's verdict, and the result and status that go with that verdict.
fn bears_out(record: &Record, entry: &Entry) -> bool {
    let (replay, report) = (record.replay(), entry.report);
    let counted = match replay.claim {
        _ if replay.complete && replay.verdict.is_proof() => Some(replay.score),
        Some(Claim::Count(count)) => Some(count),
        _ => None,
    };
    let is_ruled = entry.ruling.is_some() || entry.action == Action::Void;
    (report.verdict, report.gaps, report.late_gaps)
        == (Some(replay.verdict), replay.gaps, replay.late_gaps)
        && (report.score.is_none() || report.score == counted)
        && (!replay.verdict.is_proof() || report.outcome == replay.proven_outcome())
        && (!replay.verdict.is_faulty() || entry.status != Status::Counted || is_ruled)
        && (entry.status != Status::Flagged
            || report.outcome.is_some_and(|won| !replay.rules_out(won)))
}

/// The rest of the crate relies on what the use cases guarantee, which a forged log need not keep.
fn is_possible(facts: &Facts) -> bool {
    let Settings { stages, boards, rules, .. } = &facts.settings;
    let total = if rules.has_a_board() { rules.counters() } else { return false };
    let fits = |entry: &Entry| {
        let Entry { board, members, report, .. } = entry;
        let counted = report.score.is_none_or(|[south, north]| {
            south.saturating_add(north) <= total
                && report.outcome.is_none_or(|outcome| outcome.is_reachable([south, north], total))
        });
        counted && (*board > 0 || *members == [None; 2]) && board <= boards
    };
    facts.settings.clone().checked().as_ref() == Ok(&facts.settings)
        && facts.draws.iter().all(|draw| (1..=stages.len()).contains(&(draw.stage as usize)))
        && facts.draws.is_sorted_by_key(|draw| draw.stage)
        && facts.entries.iter().all(fits)
        && facts.entries.iter().all(|entry| follows_from_fouls(facts, entry))
        && Progress::of(facts).stranded.is_empty()
}
