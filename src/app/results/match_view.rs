//! A match, with every entry ever made for it.

use crate::app::division::tables::is_due;
use crate::app::prelude::*;
use crate::app::{Filed, NotedFoul, Version};
use crate::game::record::Terms;
use crate::game::{Position, Record, Side};
use crate::store::recordings::{self, Playing, Recording};
use crate::store::{entries, fouls, protests};
use crate::tournament::progress::MatchState;
use crate::tournament::{Action, Entry, EntryId, Ruling};

#[derive(Clone, Debug)]
pub struct MatchView {
    pub division: DivisionView,
    pub id: MatchId,
    /// Oldest first. Only an official's view has their statements.
    pub protests: Vec<Filed>,
    /// Oldest first, struck out or not. Only an official's view has any.
    pub fouls: Vec<NotedFoul>,
    pub(in crate::app) history: Vec<Version>,
    pub(in crate::app) playings: Vec<Playing>,
    /// Those of the games that are due, begun or not.
    pub(in crate::app) recordings: Vec<Recording>,
}

/// A game that is taken up again, by ruling, from one of its moves.
pub struct Resumed {
    pub seats: [EntrantId; 2],
    pub kept: Record,
    pub position: Position,
    pub mover: Side,
}

/// What has become of an entry.
#[derive(Clone, Copy, Debug)]
pub enum Fate<'a> {
    Stands,
    Replaced(&'a Version),
    Voided(&'a Version),
}

pub async fn match_view(app: &App, reader: Reader<'_>, id: MatchId) -> Result<MatchView> {
    let mut db = app.store.read().await?;
    let division = DivisionView::read(app, &mut db, reader, Subject::Match(id)).await?;
    MatchView::load(&mut db, reader, division, id).await
}

/// For a caller who has read its division already.
pub async fn match_in(app: &App, division: DivisionView, id: MatchId) -> Result<MatchView> {
    MatchView::load(&mut *app.store.read().await?, Reader::Public, division, id).await
}

/// An entry, and the match that it was made for.
pub async fn entry_view(
    app: &App,
    reader: Reader<'_>,
    id: EntryId,
) -> Result<(MatchView, Version)> {
    let view = match_of(app, reader, id).await?;
    let version = view.entries().find(|version| version.entry.id == id).cloned();
    Ok((view, version.ok_or(Error::NotFound)?))
}

/// The later results that were voided by the same change as this version.
pub async fn voided_with(app: &App, reader: Reader<'_>, id: EntryId) -> Result<Vec<Entry>> {
    let mut db = app.store.read().await?;
    reader.admit_to(&mut db, Subject::Entry(id)).await?;
    Ok(entries::voided_with(&mut db, id).await?)
}

/// The match that a version belongs to, even one that is a voiding.
pub async fn match_of(app: &App, reader: Reader<'_>, id: EntryId) -> Result<MatchView> {
    let mut db = app.store.read().await?;
    let division = DivisionView::read(app, &mut db, reader, Subject::Entry(id)).await?;
    let match_id = entries::match_of(&mut db, id).await?;
    MatchView::load(&mut db, reader, division, match_id).await
}

impl MatchView {
    pub(in crate::app) async fn load(
        db: &mut Connection,
        reader: Reader<'_>,
        division: DivisionView,
        id: MatchId,
    ) -> Result<MatchView> {
        let is_official = matches!(reader, Reader::Official(..));
        let mut protests = protests::of_match(db, id).await?;
        if !is_official {
            protests.iter_mut().for_each(|filed| (filed.statement, filed.record) = (None, None));
        }
        let mut history = entries::history(db, id).await?;
        history.iter_mut().for_each(|version| division.redact(version));
        let mut recordings = recordings::of_match(db, id).await?;
        recordings.retain(|one| is_due(&division.progress, id, one.pair, (one.board, one.game)));
        Ok(MatchView {
            fouls: if is_official { fouls::of_match(db, id).await? } else { Vec::new() },
            recordings,
            division,
            id,
            protests,
            history,
            playings: recordings::playings(db, id).await?,
        })
    }

    /// The version that a ruling was made on, and the ruling.
    pub fn ruling(&self, id: EntryId) -> Option<[&Version; 2]> {
        let is_ruling = |one: &&Version| one.entry.id == id && one.entry.ruling.is_some();
        let ruled = self.history.iter().find(is_ruling)?;
        let is_before =
            |earlier: &&Version| earlier.entry.id < id && earlier.entry.is_same_game(&ruled.entry);
        Some([self.history.iter().rfind(is_before)?, ruled])
    }

    /// The ruling that a game be replayed, unless the game has been entered again since.
    pub fn to_replay(&self, board: u32, game: u32) -> Option<&Version> {
        let last =
            self.history.iter().rfind(|one| (one.entry.board, one.entry.game) == (board, game))?;
        let is_theirs = self.state()?.pair().is_some_and(|pair| last.entry.is_between(pair));
        (is_theirs && matches!(last.entry.ruling?, Ruling::Replayed { .. })).then_some(last)
    }

    /// `None` if its draw has been taken back.
    pub fn state(&self) -> Option<&MatchState> {
        self.division.progress.get(self.id)
    }

    /// `None` until both are known.
    pub fn pair(&self) -> Option<[EntrantId; 2]> {
        self.state()?.pair()
    }

    /// Oldest first. A voiding is not an entry of its own, but the fate of one.
    pub fn entries(&self) -> impl Iterator<Item = &Version> {
        self.history.iter().filter(|version| version.entry.action != Action::Void)
    }

    /// The entry that stands for the same game as this one, which may be itself.
    pub fn standing(&self, entry: &Entry) -> Option<&Version> {
        self.history.iter().find(|version| version.stands && version.entry.is_same_game(entry))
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
    /// `None` unless this is a ruling that its game be replayed from a move after the first.
    pub fn resumed(&self) -> Option<Resumed> {
        let Ruling::Replayed { from_move: from_move @ 2.. } = self.entry.ruling? else {
            return None;
        };
        let record = self.record()?;
        let (play, kept) =
            Record { owed: Default::default(), ..record.clone() }.up_to(from_move - 1);
        // After a toss or a set position, only the record says whose move it was.
        let written = record.moves().nth(from_move - 1).and_then(|written| written.side);
        let mover = play.next().or(written).unwrap_or(play.presumed_next());
        Some(Resumed { seats: self.entry.seats, kept, position: play.position(), mover })
    }

    /// The board that its game started from.
    pub fn set_up(&self) -> Position {
        Position::read(&self.evidence.set_up, self.evidence.rules)
            .unwrap_or(self.evidence.rules.set_up())
    }

    pub fn terms(&self) -> Terms {
        let owed = self.entry.report.fouled.map(|fouled| fouled.owed).unwrap_or_default();
        Terms { rules: self.evidence.rules, set_up: self.set_up(), owed }
    }

    /// The record with its comments if its typed text is still kept, and the claim as entered.
    pub fn record(&self) -> Option<Record> {
        let bare: Record = self.evidence.moves.as_deref()?.parse().ok()?;
        Some(self.evidence.record.as_deref().and_then(|text| bare.as_typed(text)).unwrap_or(bare))
    }
}

impl Filed {
    /// The protester's record, with nothing in it that is not public.
    pub fn sheet(&self) -> Option<Record> {
        self.moves.as_deref()?.parse().ok()
    }
}
