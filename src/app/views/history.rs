//! A match, with every entry ever made for it.

use super::{DivisionView, Reader};
use crate::app::{App, Error, Result, Subject, Version};
use crate::game::Record;
use crate::store::entries;
use crate::tournament::progress::MatchState;
use crate::tournament::{Action, EntryId, MatchId};

#[derive(Clone, Debug)]
pub struct MatchView {
    pub division: DivisionView,
    pub id: MatchId,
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
        Ok(MatchView { division, id, history: entries::history(&mut db, id).await? })
    }

    /// An entry, and the match that it was made for.
    pub async fn entry_view(
        &self,
        reader: Reader<'_>,
        id: EntryId,
    ) -> Result<(MatchView, Version)> {
        let mut db = self.store.read().await?;
        let division = DivisionView::read(&mut db, reader, Subject::Entry(id)).await?;
        let match_id = entries::match_of(&mut db, id).await?;
        let view = MatchView {
            division,
            id: match_id,
            history: entries::history(&mut db, match_id).await?,
        };
        let version = view.entries().find(|version| version.entry.id == id).cloned();
        Ok((view, version.ok_or(Error::NotFound)?))
    }
}

impl MatchView {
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
    /// The record with its comments if its typed text is still kept, and the claim as entered.
    pub fn record(&self) -> Option<Record> {
        let bare: Record = self.evidence.moves.as_deref()?.parse().ok()?;
        let typed = self.evidence.record.as_deref();
        let typed = typed.and_then(|text| Record::read_under(text, bare.rules, bare.set_up).ok());
        Some(typed.map_or(bare.clone(), |typed| Record { claim: bare.claim, ..typed }))
    }
}
