//! A page of an event's log.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::app::events::log_index::LogLine;
use crate::app::prelude::*;
use crate::archive::Sealed;
use crate::store::{log, users};
use crate::tournament::{TextId, UserId};

pub const ROWS_A_PAGE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LogScope {
    Event(EventId),
    /// What one person did in the event.
    Official(EventId, UserId),
    Match(MatchId),
}

pub struct LogView {
    pub event: EventView,
    /// Newest first.
    pub lines: Vec<Arc<LogLine>>,
    pub pages: usize,
    /// Everyone who has acted in the event.
    pub actors: Vec<UserId>,
    accounts: BTreeMap<UserId, String>,
    /// Those given for this page's entries.
    reasons: HashMap<TextId, String>,
}

/// Of the log as far as `event` had it. Pages count from 1, which is the newest. A match's log is all on one.
pub async fn log_view(
    app: &App,
    event: EventView,
    scope: LogScope,
    page: usize,
) -> Result<LogView> {
    let last = event.fingerprint.as_ref().map_or(0, |last| last.number);
    let index = app.caches.log_indexes.get(&app.store, event.event.id, last).await?;
    let of_match;
    let (all, size): (&[_], _) = match scope {
        LogScope::Event(_) => (&index.lines, ROWS_A_PAGE),
        LogScope::Official(_, user) => {
            (index.of_actor.get(&user).ok_or(Error::NotFound)?, ROWS_A_PAGE)
        }
        LogScope::Match(id) => {
            let seats = event.find_match(id).into_iter().flat_map(|(_, state)| state.seats);
            let entrants: Vec<_> = seats.filter_map(|seat| seat.entrant()).collect();
            of_match = index.of_match(id, &entrants);
            (&of_match, usize::MAX)
        }
    };
    let mut pages = all[..all.partition_point(|line| line.row.number <= last)].rchunks(size);
    let count = pages.len();
    let lines = page.checked_sub(1).and_then(|at| pages.nth(at)).ok_or(Error::NotFound)?;
    let lines: Vec<_> = lines.iter().rev().cloned().collect();
    let actors = index.of_actor.iter().filter(|(_, lines)| lines[0].row.number <= last);
    let actors = actors.map(|(&user, _)| user).collect();
    drop(index);

    let reasons = lines.iter().filter_map(|line| {
        let Fact::Entry { reason, .. } = &line.row.fact else { return None };
        Some(reason.as_ref()?.text)
    });
    let (reasons, mut db) = (reasons.collect::<Vec<_>>(), app.store.read().await?);
    let reasons = match reasons.is_empty() {
        true => HashMap::new(),
        false => log::some_texts(&mut db, &reasons).await?.into_iter().collect(),
    };
    let accounts = users::names(&mut db).await?;
    Ok(LogView { event, lines, pages: count, actors, accounts, reasons })
}

impl LogView {
    pub fn account(&self, id: UserId) -> &str {
        self.accounts.get(&id).map_or("", String::as_str)
    }

    /// `None` if it is private, or has been erased.
    pub fn reason(&self, division: DivisionId, sealed: &Sealed) -> Option<&str> {
        let (division, reason) = (self.event.division(division)?, self.reasons.get(&sealed.text)?);
        division.shows_reason(reason).then_some(reason)
    }
}
