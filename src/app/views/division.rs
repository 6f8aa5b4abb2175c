//! A division, with everything that follows from its facts.

use super::Reader;
use crate::app::{App, Entrant, EntrantDetails, Error, Event, Result, Subject};
use crate::store::{Connection, divisions, entrants, events};
use crate::text::game::Names;
use crate::text::tournament::match_name;
use crate::text::{self, Message, t};
use crate::tournament::progress::Progress;
use crate::tournament::standings::{Standing, standings};
use crate::tournament::{DivisionId, EntrantId, Entry, Facts, Status};

#[derive(Clone, Debug)]
pub struct DivisionView {
    pub event: Event,
    pub id: DivisionId,
    pub name: String,
    pub facts: Facts,
    pub progress: Progress,
    /// In order of id, removed ones included.
    roll: Vec<Entrant>,
}

impl App {
    /// The division that `subject` lies in.
    pub async fn division(&self, reader: Reader<'_>, subject: Subject) -> Result<DivisionView> {
        DivisionView::read(&mut *self.store.read().await?, reader, subject).await
    }
}

impl DivisionView {
    pub(super) async fn read(
        db: &mut Connection,
        reader: Reader<'_>,
        subject: Subject,
    ) -> Result<DivisionView> {
        let (event, id) = events::locate(db, subject).await?.ok_or(Error::NotFound)?;
        reader.admit(&events::get(db, event).await?.ok_or(Error::NotFound)?)?;
        DivisionView::load(db, id).await
    }

    pub(in crate::app) async fn load(db: &mut Connection, id: DivisionId) -> Result<DivisionView> {
        let divisions::Division { event, name, facts } = divisions::load(db, id).await?;
        let event = events::get(db, event).await?.ok_or(Error::NotFound)?;
        let roll = entrants::of_division(db, id).await?;
        Ok(DivisionView { event, id, name, progress: Progress::of(&facts), facts, roll })
    }

    pub fn is_drawn(&self) -> bool {
        !self.facts.draws.is_empty()
    }

    /// Whether it goes by its event's name, as a quick bracket does.
    pub fn is_whole_event(&self) -> bool {
        self.name == self.event.details.name
    }

    /// In order of registration.
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.roll.iter().filter(|entrant| !entrant.removed)
    }

    pub fn entrant(&self, id: EntrantId) -> &EntrantDetails {
        static STRANGER: EntrantDetails =
            EntrantDetails { name: String::new(), delegation: None, seed: None };
        let found = self.roll.binary_search_by_key(&id, |entrant| entrant.id);
        found.map_or(&STRANGER, |index| &self.roll[index].details)
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.facts, &self.progress)
    }

    /// What to call an entrant in a sentence: by name, with the delegation if a namesake needs it.
    pub fn call(&self, id: EntrantId) -> String {
        let entrant = self.entrant(id);
        let is_namesake = |other: &Entrant| {
            other.id != id && other.details.name.eq_ignore_ascii_case(&entrant.name)
        };
        if self.entrants().any(is_namesake) { entrant.label() } else { entrant.name.clone() }
    }

    pub fn names(&self, seats: [EntrantId; 2]) -> Names {
        let [south, north] = seats.map(|entrant| self.call(entrant));
        Names::new([Some(&south), Some(&north)])
    }

    /// "Maria wins 58–40".
    pub fn result(&self, entry: &Entry) -> Message {
        let result = text::entry::result(&entry.report, &self.names(entry.seats));
        let unsettled = entry.status == Status::Held && entry.report.outcome.is_some();
        if unsettled { t("result-claimed").nest("result", result) } else { result }
    }

    /// The result, with the match and game that it belongs to.
    pub fn summary(&self, entry: &Entry) -> Message {
        let state = self.progress.get(entry.match_id);
        let several = entry.game > 1 || state.is_some_and(|state| state.entries.len() > 1);
        let [south, north] = entry.seats.map(|entrant| self.call(entrant));
        if several { t("entry-summary-game") } else { t("entry-summary") }
            .nest("match", state.map_or(t("match-earlier"), |state| match_name(&state.drawn)))
            .with("game", entry.game)
            .with("south", south)
            .with("north", north)
            .nest("result", self.result(entry))
    }
}
