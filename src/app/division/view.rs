//! A division, with everything that follows from its facts.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::FutureExt;

use crate::app::division::derived::Derived;
use crate::app::division::facts_cache::CachedFacts;
use crate::app::division::listing::Listing;
use crate::app::{
    App, Begun, Call, Entrant, EntrantDetails, Error, Event, Qualification, Reader, Result,
    RoundTimes, Scope, Subject, Terms,
};
use crate::archive::Fingerprint;
use crate::store::stamps::{self, DivisionStamp};
use crate::store::{Connection, calls, events, recordings};
use crate::text::{self, Message, t};
use crate::tournament::draw::Next;
use crate::tournament::progress::Progress;
use crate::tournament::{DivisionId, DrawId, EntrantId, Facts, MatchId, draw};

#[derive(Clone, Debug)]
pub struct DivisionView {
    pub event: Event,
    pub id: DivisionId,
    pub name: String,
    pub facts: Arc<Facts>,
    pub progress: Arc<Progress>,
    /// That of the division's last log row, so that its pages stay the same while others play.
    pub fingerprint: Option<Fingerprint>,
    pub times: Arc<RoundTimes>,
    /// The terms of its sign-up form.
    pub terms: Terms,
    /// Whether this is the public's view of a youth division.
    pub is_redacted: bool,
    /// Those of its matches that are at a table.
    pub(in crate::app) calls: Vec<Call>,
    /// Those of its games that are being recorded.
    pub(in crate::app) recordings: Vec<Begun>,
    pub(in crate::app) listing: Arc<Listing>,
    pub(in crate::app) derived: Arc<Derived>,
}

impl From<&DivisionView> for Scope {
    fn from(view: &DivisionView) -> Scope {
        Scope::Division(view.event.id, view.id)
    }
}

/// The division that `subject` lies in.
pub async fn view(app: &App, reader: Reader<'_>, subject: Subject) -> Result<DivisionView> {
    DivisionView::read(app, &mut *app.store.read().await?, reader, subject).boxed().await
}

impl DivisionView {
    pub(in crate::app) async fn read(
        app: &App,
        db: &mut Connection,
        reader: Reader<'_>,
        subject: Subject,
    ) -> Result<DivisionView> {
        let (event, id) = events::locate(db, subject).await?.ok_or(Error::NotFound)?;
        reader.admit_to(db, event, subject).await?;
        Ok(DivisionView::load(app, db, id).await?.for_reader(reader))
    }

    pub(in crate::app) async fn load(
        app: &App,
        db: &mut Connection,
        id: DivisionId,
    ) -> Result<DivisionView> {
        let view = DivisionView::load_without_tables(app, db, id).boxed().await?;
        let calls = calls::live(db, view.event.id, Some(id)).await?;
        let recordings = recordings::begun(db, view.event.id, Some(id)).await?;
        Ok(view.with_tables(&calls, &recordings))
    }

    pub(in crate::app) async fn load_without_tables(
        app: &App,
        db: &mut Connection,
        id: DivisionId,
    ) -> Result<DivisionView> {
        let stamp = stamps::of_division(db, id).await?;
        let event = events::get(db, stamp.event).await?.ok_or(Error::NotFound)?;
        DivisionView::of(app, db, event, &stamp).await
    }

    /// With no calls and no recordings.
    pub(in crate::app) async fn of(
        app: &App,
        db: &mut Connection,
        event: Event,
        stamp: &DivisionStamp,
    ) -> Result<DivisionView> {
        let (CachedFacts { last, name, facts, progress, derived }, listing) =
            app.caches.facts.get(db, stamp).boxed().await?;
        Ok(DivisionView {
            event,
            id: stamp.id,
            name,
            facts,
            progress,
            fingerprint: Some(last),
            times: listing.times.clone(),
            terms: listing.terms,
            is_redacted: false,
            calls: Vec::new(),
            recordings: Vec::new(),
            listing,
            derived,
        })
    }

    /// Adds this division's calls and recordings, less any that a change has left with no game due. Such a
    /// recording stays stored, in case of Undo.
    pub(in crate::app) fn with_tables(
        mut self,
        calls: &[(DivisionId, Call)],
        recordings: &[(DivisionId, Begun)],
    ) -> DivisionView {
        let holds = |call: &Call| {
            let state =
                self.progress.get(call.match_id).filter(|state| state.pair() == Some(call.pair));
            // Nobody is asked to come to a match that cannot start.
            state.is_some_and(|state| {
                if call.started_at.is_some() {
                    state.keeps_its_table()
                } else {
                    state.due().is_some()
                }
            })
        };
        let calls = calls.iter().filter(|(id, call)| *id == self.id && holds(call));
        self.calls = calls.map(|&(_, call)| call).collect();
        let recordings = recordings.iter().filter(|(id, one)| {
            *id == self.id && is_due(&self.progress, one.match_id, one.pair, (one.board, one.game))
        });
        self.recordings = recordings.map(|(_, one)| one.clone()).collect();
        self
    }

    /// The division as it would be with other facts, for a preview.
    pub(in crate::app) fn supposing(self, facts: Facts) -> DivisionView {
        let (progress, derived) = (Arc::new(Progress::of(&facts)), Arc::new(Derived::new(&facts)));
        DivisionView { progress, derived, facts: Arc::new(facts), ..self }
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
        self.listing.entrants.iter().filter(|entrant| !entrant.removed)
    }

    pub fn entrant(&self, id: EntrantId) -> &EntrantDetails {
        static STRANGER: EntrantDetails =
            EntrantDetails { name: String::new(), delegation: None, seed: None };
        self.listed(id).map_or(&STRANGER, |entrant| &entrant.details)
    }

    /// Even one who has been removed.
    pub fn listed(&self, id: EntrantId) -> Option<&Entrant> {
        self.listing
            .entrants
            .get(self.listing.entrants.binary_search_by_key(&id, |entrant| entrant.id).ok()?)
    }

    pub fn qualification(&self, id: EntrantId) -> Option<&Qualification> {
        let all = &self.listing.qualifications;
        all.get(all.binary_search_by_key(&Some(id), |one| one.entrant).ok()?)
    }

    pub fn is_registered(&self, id: EntrantId) -> bool {
        self.listed(id).is_some_and(|entrant| !entrant.removed)
    }

    /// Those who have neither checked in nor withdrawn.
    pub fn absent(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants()
            .filter(|entrant| !entrant.present && self.facts.withdrawal(entrant.id).is_none())
    }

    /// Those who count as its entrants: all but any who withdrew before they were drawn.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        let drawn: HashSet<_> = self.facts.field(1).iter().collect();
        let out: HashSet<_> = self
            .facts
            .withdrawals
            .iter()
            .map(|one| one.entrant)
            .filter(|id| !drawn.contains(id))
            .collect();
        self.entrants().filter(move |entrant| !out.contains(&entrant.id))
    }

    /// How many the first stage has, or would have if it were drawn now.
    pub fn field_size(&self) -> usize {
        if self.is_drawn() { self.facts.field(1).len() } else { self.field().count() }
    }

    /// What the organiser should know before the first draw.
    pub fn warning(&self) -> Option<Message> {
        let settings = Some(&self.facts.settings).filter(|_| !self.is_drawn())?;
        text::settings::warning(settings, self.field_size()).or_else(|| {
            let is_short =
                |team: &&Entrant| self.roster(team.id).count() < settings.boards as usize;
            let short = self.entrants().filter(|_| settings.has_teams()).find(is_short)?;
            Some(
                t("warn-short-team")
                    .with("name", short.details.label())
                    .with("boards", settings.boards),
            )
        })
    }

    pub fn has_results_in(&self, draw: DrawId) -> bool {
        self.progress.matches.iter().any(|state| state.draw == draw && !state.entries.is_empty())
    }

    /// Whether each game that is due needs its count, so that tapping a winner will not do.
    pub fn is_in_burnt_houses(&self) -> bool {
        self.progress
            .matches
            .iter()
            .filter(|state| state.due().is_some())
            .all(|state| state.length.burnt_houses)
    }

    pub fn next_draw(&self) -> Option<Next> {
        draw::next(&self.facts, &self.progress)
    }

    pub fn is_finished(&self) -> bool {
        draw::is_finished(&self.facts, &self.progress)
    }
}

/// Whether a recording of this game, between this pair, is of the one to be played now.
pub(in crate::app) fn is_due(
    progress: &Progress,
    id: MatchId,
    pair: [EntrantId; 2],
    (board, game): (u32, u32),
) -> bool {
    progress
        .get(id)
        .is_some_and(|state| state.pair() == Some(pair) && state.next_game(board) == Some(game))
}
