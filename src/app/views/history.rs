//! A match, with every entry ever made for it.

use super::{DivisionView, Reader};
use crate::app::{App, Error, Filed, Result, Subject, Version};
use crate::game::{Position, Record};
use crate::store::{Connection, entries, protests};
use crate::tournament::progress::MatchState;
use crate::tournament::{Action, EntryId, MatchId, Ruling};

#[derive(Clone, Debug)]
pub struct MatchView {
    pub division: DivisionView,
    pub id: MatchId,
    /// Oldest first. Only an official's view has their statements.
    pub protests: Vec<Filed>,
    history: Vec<Version>,
}

/// What has become of an entry.
#[derive(Clone, Copy, Debug)]
pub enum Fate<'a> {
    Stands,
    Replaced(&'a Version),
    Voided(&'a Version),
}

impl App {
    pub async fn match_view(&self, reader: Reader<'_>, id: MatchId) -> Result<MatchView> {
        let mut db = self.store.read().await?;
        let division = DivisionView::read(&mut db, reader, Subject::Match(id)).await?;
        MatchView::load(&mut db, reader, division, id).await
    }

    /// An entry, and the match that it was made for.
    pub async fn entry_view(
        &self,
        reader: Reader<'_>,
        id: EntryId,
    ) -> Result<(MatchView, Version)> {
        let view = self.match_of(reader, id).await?;
        let version = view.entries().find(|version| version.entry.id == id).cloned();
        Ok((view, version.ok_or(Error::NotFound)?))
    }

    /// The match that a version belongs to, even one that is a voiding.
    pub async fn match_of(&self, reader: Reader<'_>, id: EntryId) -> Result<MatchView> {
        let mut db = self.store.read().await?;
        let division = DivisionView::read(&mut db, reader, Subject::Entry(id)).await?;
        let match_id = entries::match_of(&mut db, id).await?;
        MatchView::load(&mut db, reader, division, match_id).await
    }
}

impl MatchView {
    async fn load(
        db: &mut Connection,
        reader: Reader<'_>,
        division: DivisionView,
        id: MatchId,
    ) -> Result<MatchView> {
        let mut protests = protests::of_match(db, id).await?;
        if !matches!(reader, Reader::Official(..)) {
            protests.iter_mut().for_each(|filed| (filed.statement, filed.record) = (None, None));
        }
        Ok(MatchView { division, id, protests, history: entries::history(db, id).await? })
    }

    /// The version that a ruling was made on, and the ruling.
    pub fn ruling(&self, id: EntryId) -> Option<[&Version; 2]> {
        let ruled = self
            .history
            .iter()
            .find(|version| version.entry.id == id && version.entry.ruling.is_some())?;
        let is_before =
            |earlier: &&Version| earlier.entry.id < id && earlier.entry.is_same_game(&ruled.entry);
        Some([self.history.iter().rfind(is_before)?, ruled])
    }

    /// If the last word on a game is that it be replayed: that ruling, and the move to start from.
    pub fn to_replay(&self, board: u32, game: u32) -> Option<(&Version, usize)> {
        let last = self
            .history
            .iter()
            .rfind(|version| (version.entry.board, version.entry.game) == (board, game))?;
        let is_theirs = self.state()?.pair().is_some_and(|pair| last.entry.is_between(pair));
        match last.entry.ruling? {
            Ruling::Replayed { from_move } if is_theirs => Some((last, from_move)),
            _ => None,
        }
    }

    /// `None` if its draw has been taken back.
    pub fn state(&self) -> Option<&MatchState> {
        self.division.progress.get(self.id)
    }

    /// Oldest first. A voiding is not an entry of its own, but the fate of one.
    pub fn entries(&self) -> impl Iterator<Item = &Version> {
        self.history.iter().filter(|version| version.entry.action != Action::Void)
    }

    pub fn fate(&self, version: &Version) -> Fate<'_> {
        let follows = |next: &&Version| {
            next.entry.id > version.entry.id && next.entry.is_same_game(&version.entry)
        };
        match self.history.iter().find(follows) {
            None => Fate::Stands,
            Some(next) if next.entry.action == Action::Void => Fate::Voided(next),
            Some(next) => Fate::Replaced(next),
        }
    }
}

impl Version {
    /// The board that its game started from.
    pub fn set_up(&self) -> Position {
        self.evidence.set_up.parse().unwrap_or(Position::set_up(self.evidence.rules.game))
    }

    /// The record with its comments if its typed text is still kept, and the claim as entered.
    pub fn record(&self) -> Option<Record> {
        let bare: Record = self.evidence.moves.as_deref()?.parse().ok()?;
        let typed = self.evidence.record.as_deref();
        let typed = typed.and_then(|text| Record::read_under(text, bare.rules, bare.set_up).ok());
        Some(typed.map_or(bare.clone(), |typed| Record { claim: bare.claim, ..typed }))
    }
}

impl Filed {
    /// The protester's record, with nothing in it that is not public.
    pub fn sheet(&self) -> Option<Record> {
        self.moves.as_deref()?.parse().ok()
    }
}
