//! An event's log, checked once and arranged so that a page of it costs only its own rows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZero;
use std::sync::Arc;

use lru::LruCache;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use crate::app::Result;
use crate::app::error::broken;
use crate::archive::{Fact, Fingerprint, Row, read_on};
use crate::store::{Store, log};
use crate::tournament::{DivisionId, EntrantId, EventId, MatchId, Protest, ProtestId, UserId};

const MOST_LOGS: NonZero<usize> = NonZero::new(3).unwrap();

pub(in crate::app) struct LogIndexes(Mutex<LruCache<EventId, LogIndex>>);

#[derive(Default)]
pub(super) struct LogIndex {
    last: Option<Fingerprint>,
    /// Oldest first, as in each list here.
    pub lines: Vec<Arc<LogLine>>,
    pub of_actor: BTreeMap<UserId, Vec<Arc<LogLine>>>,
    of_match: HashMap<MatchId, Vec<Arc<LogLine>>>,
    /// Those about draws and withdrawals, which can bear on many matches.
    general: Vec<Arc<LogLine>>,
    protests: HashMap<ProtestId, Protest>,
    created: HashSet<(Option<DivisionId>, Option<EntrantId>)>,
}

/// A row, with what earlier ones say about it.
pub struct LogLine {
    pub row: Row,
    /// Whether it makes something that later rows of the same kind edit.
    pub creates: bool,
    pub protest: Option<Protest>,
    pub match_id: Option<MatchId>,
}

impl Default for LogIndexes {
    fn default() -> LogIndexes {
        LogIndexes(Mutex::new(LruCache::new(MOST_LOGS)))
    }
}

impl LogIndexes {
    /// It reaches at least to the row numbered `reach`.
    pub(super) async fn get(
        &self,
        store: &Store,
        id: EventId,
        reach: i64,
    ) -> Result<MappedMutexGuard<'_, LogIndex>> {
        let mut index = MutexGuard::map(self.0.lock().await, |all| {
            all.get_or_insert_mut(id, LogIndex::default)
        });
        let known = index.lines.len() as i64;
        if reach > known {
            let stored = log::rows_after(&mut *store.read().await?, id, known).await?;
            let mut last = index.last.clone();
            read_on(&mut last, &stored).map_err(broken)?.into_iter().for_each(|row| index.add(row));
            index.last = last;
        }
        Ok(index)
    }
}

impl LogIndex {
    fn add(&mut self, mut row: Row) {
        let (mut creates, mut protest, mut match_id, mut is_general) = (false, None, None, false);
        match &mut row.fact {
            Fact::Event { .. } => creates = self.created.insert((None, None)),
            Fact::Division { division, .. } => {
                creates = self.created.insert((Some(*division), None))
            }
            Fact::Entrant { entrant, .. } => creates = self.created.insert((None, Some(*entrant))),
            Fact::Entry { entry, moves, .. } => {
                // No page of the log shows them, and they are most of its size.
                *moves = None;
                match_id = Some(entry.match_id);
            }
            Fact::Foul { foul, .. } | Fact::FoulStruck { foul, .. } => {
                match_id = Some(foul.match_id)
            }
            Fact::LineUp { line_up, .. } => match_id = Some(line_up.match_id),
            Fact::Protest { protest: filed, .. } => {
                self.protests.insert(filed.id, *filed);
                protest = Some(*filed);
            }
            Fact::Suspension { protest: id, .. } | Fact::ProtestWithdrawn { protest: id, .. } => {
                protest = self.protests.get(id).copied();
            }
            Fact::Draw { .. }
            | Fact::Amendment { .. }
            | Fact::DrawTakenBack { .. }
            | Fact::Withdrawal { .. }
            | Fact::Reinstated { .. } => is_general = true,
            Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::DivisionRemoved { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Exception { .. }
            | Fact::Qualified { .. }
            | Fact::ShortNames { .. }
            | Fact::Anonymised { .. }
            | Fact::Seeds { .. }
            | Fact::Settlement { .. }
            | Fact::Roster { .. }
            | Fact::Penalty { .. }
            | Fact::PenaltiesLifted { .. }
            | Fact::BookedBye { .. }
            | Fact::AwardGranted { .. }
            | Fact::Closed { .. } => {}
        }
        let match_id = match_id.or(protest.map(|protest| protest.match_id));
        let line = Arc::new(LogLine { row, creates, protest, match_id });
        self.of_actor.entry(line.row.actor).or_default().push(line.clone());
        if let Some(id) = match_id {
            self.of_match.entry(id).or_default().push(line.clone());
        }
        self.general.extend(is_general.then(|| line.clone()));
        self.lines.push(line);
    }

    /// Its own rows, those of its draw, and its entrants' withdrawals, which can make it a walkover.
    #[expect(clippy::wildcard_enum_match_arm, reason = "others name their match")]
    pub fn of_match(&self, id: MatchId, entrants: &[EntrantId]) -> Vec<Arc<LogLine>> {
        let mut own_draw = None;
        let bears_on_it = |line: &&Arc<LogLine>| match &line.row.fact {
            Fact::Draw { draw, .. }
                if draw.matches.binary_search_by_key(&id, |drawn| drawn.id).is_ok() =>
            {
                own_draw = Some(draw.id);
                true
            }
            Fact::Amendment { amendment, .. }
                if amendment.matches.iter().any(|drawn| drawn.id == id) =>
            {
                own_draw = Some(amendment.draw);
                true
            }
            Fact::DrawTakenBack { draw, .. } => own_draw == Some(*draw),
            Fact::Withdrawal { withdrawal, .. } => entrants.contains(&withdrawal.entrant),
            Fact::Reinstated { entrant, .. } => entrants.contains(entrant),
            _ => false,
        };
        let own = self.of_match.get(&id).into_iter().flatten();
        let mut lines: Vec<_> =
            self.general.iter().filter(bears_on_it).chain(own).cloned().collect();
        lines.sort_by_key(|line| line.row.number);
        lines
    }
}
