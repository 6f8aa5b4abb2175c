//! An event's log: a page of it to read, or all of it as the public archive.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::app::disputes::advice::with_log;
use crate::app::error::broken;
use crate::app::{App, DivisionView, Error, EventView, Reader, Result, Subject};
use crate::archive::{Archive, Divisions, Fact, Register, Row, Sealed, read_chain};
use crate::store::{divisions, entries, events, log, users};
use crate::tournament::{DivisionId, EventId, MatchId, Protest, ProtestId, TextId, UserId};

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
    pub rows: Vec<Row>,
    pub pages: usize,
    /// Everyone who has acted in the event.
    pub actors: Vec<UserId>,
    accounts: BTreeMap<UserId, String>,
    /// Only the public ones.
    texts: HashMap<TextId, String>,
    protests: HashMap<ProtestId, Protest>,
    /// The rows that create something which later rows of the same kind edit.
    firsts: HashSet<i64>,
}

/// Pages count from 1, which is the newest. A match's log is all on one.
pub async fn log_view(
    app: &App,
    reader: Reader<'_>,
    scope: LogScope,
    page: usize,
) -> Result<LogView> {
    let mut db = app.store.read().await?;
    let id = match scope {
        LogScope::Event(id) | LogScope::Official(id, _) => id,
        LogScope::Match(id) => {
            events::locate(&mut db, Subject::Match(id)).await?.ok_or(Error::NotFound)?.0
        }
    };
    let event = EventView::read(&mut db, reader, id).await?;
    let (stored, mut texts) = (log::rows(&mut db, id).await?, log::texts(&mut db, id).await?);
    let accounts = users::names(&mut db).await?;
    drop(db);

    let mut rows = with_log(app, move || read_chain(&stored)).await?.map_err(broken)?;
    let public: HashSet<_> = Register::of(&rows).public_texts().map(|sealed| sealed.text).collect();
    texts.retain(|text| public.contains(&text.id));
    let mut actors: Vec<_> = rows.iter().map(|row| row.actor).collect();
    actors.sort_unstable();
    actors.dedup();
    let protests = rows.iter().filter_map(|row| match row.fact {
        Fact::Protest { protest, .. } => Some((protest.id, protest)),
        _ => None,
    });
    let (protests, texts) =
        (protests.collect(), texts.into_iter().map(|text| (text.id, text.text)).collect());
    let mut view = LogView {
        event,
        rows: Vec::new(),
        firsts: firsts(&rows),
        pages: 1,
        actors,
        accounts,
        texts,
        protests,
    };

    let mut size = ROWS_A_PAGE;
    match scope {
        LogScope::Event(_) => {}
        LogScope::Official(_, user) => rows.retain(|row| row.actor == user),
        LogScope::Match(id) => (rows, size) = (view.of_match(rows, id), usize::MAX),
    }
    view.pages = rows.len().div_ceil(size);
    if !(1..=view.pages).contains(&page) {
        return Err(Error::NotFound);
    }
    view.rows = rows.into_iter().rev().skip((page - 1) * size).take(size).collect();
    Ok(view)
}

/// The public archive, as JSON.
pub async fn archive(app: &App, reader: Reader<'_>, id: EventId) -> Result<String> {
    let mut db = app.store.read().await?;
    let view = EventView::read(&mut db, reader, id).await?;
    // Straight from the tables, so that an audit sees any that have drifted from the log.
    let mut divisions = Divisions::new();
    for division in &view.divisions {
        divisions.insert(division.id, divisions::load(&mut db, division.id).await?.facts);
    }
    let (stored, texts) = (log::rows(&mut db, id).await?, log::texts(&mut db, id).await?);
    let (moves, accounts) =
        (entries::moves_of_event(&mut db, id).await?, users::names(&mut db).await?);
    drop(db);
    with_log(app, move || {
        let views: Vec<_> = view.divisions.into_iter().map(DivisionView::for_public).collect();
        let is_private =
            |id, text: &str| views.iter().any(|view| view.id == id && !view.shows_reason(text));
        let archive = Archive::new(stored, &divisions, &moves, texts, accounts, is_private)
            .map_err(broken)?;
        Ok(serde_json::to_string_pretty(&archive).map_err(Error::internal)? + "\n")
    })
    .await?
}

fn firsts(rows: &[Row]) -> HashSet<i64> {
    let mut seen = HashSet::new();
    let is_first = |row: &&Row| match row.fact {
        Fact::Event { .. } => seen.insert((None, None)),
        Fact::Division { division, .. } => seen.insert((Some(division), None)),
        Fact::Entrant { entrant, .. } => seen.insert((None, Some(entrant))),
        _ => false,
    };
    rows.iter().filter(is_first).map(|row| row.number).collect()
}

impl LogView {
    pub fn creates(&self, row: &Row) -> bool {
        self.firsts.contains(&row.number)
    }

    pub fn account(&self, id: UserId) -> &str {
        self.accounts.get(&id).map_or("", String::as_str)
    }

    /// `None` if it is private, or has been erased.
    pub fn open(&self, sealed: &Sealed) -> Option<&str> {
        self.texts.get(&sealed.text).map(String::as_str)
    }

    /// `None` if it has been removed.
    pub fn division(&self, id: DivisionId) -> Option<&DivisionView> {
        self.event.divisions.iter().find(|division| division.id == id)
    }

    pub fn protest(&self, id: ProtestId) -> Option<&Protest> {
        self.protests.get(&id)
    }

    /// The match that a fact is about, if it is about one.
    pub fn match_of(&self, fact: &Fact) -> Option<MatchId> {
        match fact {
            Fact::Entry { entry, .. } => Some(entry.match_id),
            Fact::LineUp { line_up, .. } => Some(line_up.match_id),
            Fact::Protest { protest, .. } => Some(protest.match_id),
            Fact::Suspension { protest, .. } | Fact::ProtestWithdrawn { protest, .. } => {
                Some(self.protest(*protest)?.match_id)
            }
            _ => None,
        }
    }

    /// Its own rows, those of its draw, and its entrants' withdrawals, which can make it a walkover.
    fn of_match(&self, mut rows: Vec<Row>, id: MatchId) -> Vec<Row> {
        let state = self.event.divisions.iter().find_map(|division| division.progress.get(id));
        let plays = |entrant| {
            state
                .is_some_and(|state| state.seats.iter().any(|seat| seat.entrant() == Some(entrant)))
        };
        let mut own_draw = None;
        rows.retain(|row| match &row.fact {
            Fact::Draw { draw, .. } if draw.matches.iter().any(|drawn| drawn.id == id) => {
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
            Fact::Withdrawal { withdrawal, .. } => plays(withdrawal.entrant),
            Fact::Reinstated { entrant, .. } => plays(*entrant),
            fact => self.match_of(fact) == Some(id),
        });
        rows
    }
}
