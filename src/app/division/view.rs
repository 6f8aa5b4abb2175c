//! A division, with everything that follows from its facts.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use crate::app::division::facts_cache;
use crate::app::{
    App, Call, Entrant, EntrantDetails, Error, Event, Member, Reader, Recording, Result,
    RoundTimes, Subject, Terms,
};
use crate::archive::Fingerprint;
use crate::store::{
    Connection, calls, entrants, events, log, recordings, sign_ups, table_settings, teams,
};
use crate::text::{self, Message, t};
use crate::tournament::draw::Next;
use crate::tournament::progress::Progress;
use crate::tournament::standings::{Standing, overall};
use crate::tournament::{DivisionId, DrawId, EntrantId, Facts, draw};

#[derive(Clone, Debug)]
pub struct DivisionView {
    pub event: Event,
    pub id: DivisionId,
    pub name: String,
    pub facts: Arc<Facts>,
    pub progress: Arc<Progress>,
    /// The fingerprint of the event's last log row.
    pub fingerprint: Option<Fingerprint>,
    pub times: RoundTimes,
    /// The terms of its sign-up form.
    pub terms: Terms,
    /// Those of its matches that are at a table.
    pub(in crate::app) calls: Vec<Call>,
    /// Those of its games that are being recorded.
    pub(in crate::app) recordings: Vec<Recording>,
    /// In order of id, removed ones included.
    pub(in crate::app) all_entrants: Vec<Entrant>,
    /// Whether this is the public's view of a youth division.
    pub is_redacted: bool,
    /// By team, then in board order.
    pub(in crate::app) members: Vec<Member>,
    /// How many entrants bear each name, counted when first needed.
    pub(in crate::app) name_counts: OnceLock<HashMap<String, usize>>,
}

/// The division that `subject` lies in.
pub async fn view(app: &App, reader: Reader<'_>, subject: Subject) -> Result<DivisionView> {
    DivisionView::read(&mut *app.store.read().await?, reader, subject).await
}

impl DivisionView {
    pub(in crate::app) async fn read(
        db: &mut Connection,
        reader: Reader<'_>,
        subject: Subject,
    ) -> Result<DivisionView> {
        let (event, id) = events::locate(db, subject).await?.ok_or(Error::NotFound)?;
        reader.admit_to(db, event, subject).await?;
        Ok(DivisionView::load(db, id).await?.for_reader(reader))
    }

    pub(in crate::app) async fn load(db: &mut Connection, id: DivisionId) -> Result<DivisionView> {
        let facts_cache::CachedFacts { event, name, facts, progress, .. } =
            facts_cache::facts(db, id).await?;
        let event = events::get(db, event).await?.ok_or(Error::NotFound)?;
        let all_entrants = entrants::of_division(db, id).await?;
        let members = teams::members(db, id).await?;

        // A change can leave a call or a recording with no game due. The recording stays stored, in case of Undo.
        let between = |id, pair| progress.get(id).filter(|state| state.pair() == Some(pair));
        let (mut calls, mut recordings) =
            (calls::live(db, event.id).await?, recordings::of_division(db, id).await?);
        calls.retain(|call| {
            between(call.match_id, call.pair).is_some_and(|state| {
                // Nobody is asked to come to a match that cannot start.
                if call.started_at.is_some() {
                    state.keeps_its_table()
                } else {
                    state.due().is_some()
                }
            })
        });
        recordings.retain(|recording| is_due(recording, &progress));
        Ok(DivisionView {
            times: table_settings::times(db, id).await?,
            terms: sign_ups::terms(db, id).await?,
            is_redacted: false,
            calls,
            recordings,
            fingerprint: log::last(db, event.id).await?,
            event,
            id,
            name,
            progress,
            facts,
            all_entrants,
            members,
            name_counts: OnceLock::new(),
        })
    }

    /// The division as it would be with other facts, for a preview.
    pub(in crate::app) fn supposing(self, facts: Facts) -> DivisionView {
        DivisionView { progress: Arc::new(Progress::of(&facts)), facts: Arc::new(facts), ..self }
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
        self.all_entrants.iter().filter(|entrant| !entrant.removed)
    }

    pub fn entrant(&self, id: EntrantId) -> &EntrantDetails {
        static STRANGER: EntrantDetails =
            EntrantDetails { name: String::new(), delegation: None, seed: None };
        self.listed(id).map_or(&STRANGER, |entrant| &entrant.details)
    }

    /// Even one who has been removed.
    pub fn listed(&self, id: EntrantId) -> Option<&Entrant> {
        self.all_entrants
            .get(self.all_entrants.binary_search_by_key(&id, |entrant| entrant.id).ok()?)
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

    /// The division's overall places.
    pub fn standings(&self) -> Vec<Standing> {
        overall(&self.facts, &self.progress)
    }
}

/// Whether the game that a recording is of is the one to be played now.
pub(in crate::app) fn is_due(recording: &Recording, progress: &Progress) -> bool {
    progress.get(recording.match_id).is_some_and(|state| {
        state.pair() == Some(recording.pair)
            && state.next_game(recording.board) == Some(recording.game)
    })
}
