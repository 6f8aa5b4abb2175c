//! The list of events, and one event with its divisions.

use futures_util::FutureExt;

use crate::app::{Actor, App, Call, DivisionView, Entrant, Error, Event, Reader, Result, Subject};
use crate::archive::{Fingerprint, Role};
use crate::store::{Connection, calls, entries, events, log, recordings, stamps};
use crate::tournament::draw::Next;
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{DivisionId, Entry, EntryId, EventId, Format, MatchId};

#[derive(Clone, Debug)]
pub struct EventView {
    pub event: Event,
    pub divisions: Vec<DivisionView>,
    pub fingerprint: Option<Fingerprint>,
}

/// How far a division has come.
#[derive(Clone, Copy, Debug)]
pub struct DivisionSummary {
    /// Matches drawn so far that are or will be played, so not byes.
    pub matches: usize,
    pub played: usize,
    pub ready: usize,
    pub finished: bool,
    /// The draw that play now waits for.
    pub next: Option<Next>,
    /// How many rounds are paired, and how many there will be. Only a Swiss has more than one of each.
    pub paired: usize,
    pub rounds: usize,
}

/// The events that the reader may see, newest first.
pub async fn events(app: &App, reader: Reader<'_>) -> Result<Vec<Event>> {
    let mut events = events::all(&mut *app.store.read().await?).await?;
    events.retain(|event| reader.admit(event).is_ok());
    Ok(events)
}

pub async fn event(app: &App, reader: Reader<'_>, id: EventId) -> Result<EventView> {
    EventView::read(app, &mut *app.store.read().await?, reader, id).await
}

/// With every entry that a ruling made.
pub async fn event_and_rulings(
    app: &App,
    reader: Reader<'_>,
    id: EventId,
) -> Result<(EventView, Vec<Entry>)> {
    let mut db = app.store.read().await?;
    Ok((EventView::read(app, &mut db, reader, id).await?, entries::ruled(&mut db, id).await?))
}

/// Without its divisions.
pub async fn event_alone(app: &App, reader: Reader<'_>, id: EventId) -> Result<Event> {
    reader.admit_to_event(&mut *app.store.read().await?, id).await
}

pub async fn is_published(app: &App, id: EventId) -> Result<bool> {
    Ok(events::get(&mut *app.store.read().await?, id).await?.ok_or(Error::NotFound)?.published)
}

pub async fn event_id_of(app: &App, subject: Subject) -> Result<Option<EventId>> {
    Ok(events::locate(&mut *app.store.read().await?, subject).await?.map(|(event, _)| event))
}

/// The event that `subject` lies in.
pub async fn event_of(app: &App, reader: Reader<'_>, subject: Subject) -> Result<EventView> {
    let mut db = app.store.read().await?;
    let (id, _) = events::locate(&mut db, subject).await?.ok_or(Error::NotFound)?;
    EventView::read(app, &mut db, reader, id).await
}

/// The event's log, each row exactly as it is stored.
pub async fn log(app: &App, reader: Reader<'_>, id: EventId) -> Result<Vec<String>> {
    let mut db = app.store.read().await?;
    reader.admit_to_event(&mut db, id).await?;
    Ok(log::rows(&mut db, id).await?)
}

impl Actor {
    /// The event, for one who must have this role in it.
    pub(in crate::app) async fn read_event(
        &self,
        db: &mut Connection,
        role: Role,
        id: EventId,
    ) -> Result<EventView> {
        EventView::read(&self.app, db, Reader::Official(self, role), id).await
    }
}

impl EventView {
    pub(in crate::app) async fn read(
        app: &App,
        db: &mut Connection,
        reader: Reader<'_>,
        id: EventId,
    ) -> Result<EventView> {
        reader.admit_to_event(db, id).await?;
        Ok(EventView::load(app, db, id).await?.for_reader(reader))
    }

    /// All of it, for a use case that has done its own authorising.
    pub(in crate::app) async fn load(
        app: &App,
        db: &mut Connection,
        id: EventId,
    ) -> Result<EventView> {
        let calls = calls::live(db, id, None).await?;
        EventView::with_calls(app, db, id, &calls).boxed().await
    }

    /// It takes the same few queries for any number of divisions, apart from those that have changed.
    pub(in crate::app) async fn with_calls(
        app: &App,
        db: &mut Connection,
        id: EventId,
        calls: &[(DivisionId, Call)],
    ) -> Result<EventView> {
        let event = events::get(db, id).await?.ok_or(Error::NotFound)?;
        let (recordings, mut divisions) = (recordings::begun(db, id, None).await?, Vec::new());
        for stamp in stamps::of_event(db, id).await? {
            let division = DivisionView::of(app, db, event.clone(), &stamp).await?;
            divisions.push(division.with_tables(calls, &recordings));
        }
        Ok(EventView { event, divisions, fingerprint: log::last(db, id).await? })
    }

    pub fn division(&self, id: DivisionId) -> Option<&DivisionView> {
        self.divisions.iter().find(|division| division.id == id)
    }

    /// Those who are registered, each with their division.
    pub fn entrants(&self) -> impl Iterator<Item = (&DivisionView, &Entrant)> {
        self.divisions.iter().flat_map(|view| view.entrants.iter().map(move |one| (view, one)))
    }

    /// One that stands.
    pub fn entry(&self, id: EntryId) -> Option<(&DivisionView, &Entry)> {
        let mut all = self.divisions.iter();
        all.find_map(|view| Some((view, view.facts.entries.iter().find(|entry| entry.id == id)?)))
    }

    pub fn find_match(&self, id: MatchId) -> Option<(&DivisionView, &MatchState)> {
        self.divisions.iter().find_map(|view| Some((view, view.progress.get(id)?)))
    }

    pub(in crate::app) fn for_reader(self, reader: Reader<'_>) -> EventView {
        let divisions = self.divisions.into_iter().map(|division| division.for_reader(reader));
        EventView { divisions: divisions.collect(), ..self }
    }
}

/// The standing entries that wait for an arbiter: protested, flagged or held.
pub fn queue(view: &DivisionView) -> impl Iterator<Item = &Entry> {
    view.facts.entries.iter().filter(|entry| !view.facts.is_settled(entry))
}

pub fn is_in_knockout(view: &DivisionView) -> bool {
    view.facts.stage(view.facts.current_stage().max(1)).format.is_knockout()
}

pub fn overview(view: &DivisionView) -> DivisionSummary {
    let count =
        |keep: fn(&MatchState) -> bool| view.progress.matches.iter().filter(|m| keep(m)).count();
    let played = count(|state| state.status == MatchStatus::Done);
    let (facts, number) = (&view.facts, view.facts.current_stage());
    let swiss =
        view.is_drawn().then(|| facts.stage(number)).filter(|stage| stage.format == Format::Swiss);
    DivisionSummary {
        paired: swiss.map_or(1, |_| facts.rounds_drawn(number) as usize),
        rounds: swiss.map_or(1, |stage| stage.swiss_rounds(facts.field(number).len()) as usize),
        matches: played + count(|state| state.drawn.number.is_some() && !state.status.is_over()),
        played,
        ready: view.derived.due().count(),
        finished: view.is_finished(),
        next: view.next_draw().filter(|_| view.progress.is_played_out()),
    }
}
