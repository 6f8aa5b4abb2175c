//! A division, with a part for each need: its entrants, its tables, and what is derived from its facts.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::FutureExt;

use super::derived::Derived;
use super::entrants::Entrants;
use super::facts_cache::CachedFacts;
use super::listing::Listing;
use super::tables::{DivisionTables, is_due};
use crate::app::{
    Actor, App, Begun, Call, Entrant, Error, Event, Reader, Result, Scope, Subject, Terms,
};
use crate::archive::{Fingerprint, Role};
use crate::store::stamps::{self, DivisionStamp};
use crate::store::{Connection, calls, events, recordings};
use crate::tournament::draw::Next;
use crate::tournament::progress::Progress;
use crate::tournament::{DivisionId, EntrantId, Facts, MatchId, MemberId, draw};

#[derive(Clone, Debug)]
pub struct DivisionView {
    pub event: Event,
    pub id: DivisionId,
    pub name: String,
    /// `derived` shares these two. For other facts, see `supposing`.
    pub facts: Arc<Facts>,
    pub progress: Arc<Progress>,
    /// That of the division's last log row, so that its pages stay the same while others play.
    pub fingerprint: Option<Fingerprint>,
    /// The terms of its sign-up form.
    pub terms: Terms,
    /// Whether this is the public's view of a youth division.
    pub is_redacted: bool,
    pub entrants: Arc<Entrants>,
    pub tables: DivisionTables,
    pub derived: Arc<Derived>,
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

impl Actor {
    /// The division that `subject` lies in, for one who must have this role there.
    pub(in crate::app) async fn read_division(
        &self,
        db: &mut Connection,
        role: Role,
        subject: impl Into<Subject>,
    ) -> Result<DivisionView> {
        DivisionView::read(&self.app, db, Reader::Official(self, role), subject.into()).await
    }
}

impl DivisionView {
    pub(in crate::app) async fn read(
        app: &App,
        db: &mut Connection,
        reader: Reader<'_>,
        subject: Subject,
    ) -> Result<DivisionView> {
        let id = reader.admit_to(db, subject).await?;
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
        let (CachedFacts { last, name, derived }, Listing { entrants, times, terms }) =
            app.caches.facts.get(db, stamp).boxed().await?;
        Ok(DivisionView {
            event,
            id: stamp.id,
            name,
            facts: derived.facts.clone(),
            progress: derived.progress.clone(),
            fingerprint: Some(last),
            terms,
            is_redacted: false,
            entrants,
            tables: DivisionTables::empty(times),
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
        self.tables.calls = calls.map(|&(_, call)| call).collect();
        let recordings = recordings.iter().filter(|(id, one)| {
            *id == self.id && is_due(&self.progress, one.match_id, one.pair, (one.board, one.game))
        });
        self.tables.recordings = recordings.map(|(_, one)| one.clone()).collect();
        self
    }

    /// The division as it would be with other facts, for a preview.
    pub(in crate::app) fn supposing(self, facts: Facts) -> DivisionView {
        let (progress, facts) = (Arc::new(Progress::of(&facts)), Arc::new(facts));
        DivisionView {
            derived: Derived::new(facts.clone(), progress.clone()),
            facts,
            progress,
            ..self
        }
    }

    pub fn is_drawn(&self) -> bool {
        !self.facts.draws.is_empty()
    }

    /// Whether it goes by its event's name, as a quick bracket does.
    pub fn is_whole_event(&self) -> bool {
        self.name == self.event.details.name
    }

    /// Those who have neither checked in nor withdrawn.
    pub fn absent(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants
            .iter()
            .filter(|entrant| !entrant.present && self.facts.withdrawal(entrant.id).is_none())
    }

    /// Those who count as its entrants: all but any who withdrew before they were drawn.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        let drawn: HashSet<_> = self.facts.field(1).iter().collect();
        let withdrawn = self.facts.withdrawals.iter().map(|one| one.entrant);
        let out: HashSet<_> = withdrawn.filter(|id| !drawn.contains(id)).collect();
        self.entrants.iter().filter(move |entrant| !out.contains(&entrant.id))
    }

    /// How many the first stage has, or would have if it were drawn now.
    pub fn field_size(&self) -> usize {
        if self.is_drawn() { self.facts.field(1).len() } else { self.field().count() }
    }

    /// Who plays a match for a team. Until a line-up is set, it is the top of the roster.
    pub fn line_up(&self, match_id: MatchId, team: EntrantId) -> Vec<MemberId> {
        let boards =
            if self.facts.settings.has_teams() { self.facts.settings.boards as usize } else { 0 };
        let usual = || self.entrants.roster(team).take(boards).map(|member| member.id).collect();
        self.facts.line_up(match_id, team).map_or_else(usual, |line_up| line_up.members.clone())
    }

    pub fn on_board(
        &self,
        match_id: MatchId,
        board: u32,
        teams: [EntrantId; 2],
    ) -> [Option<MemberId>; 2] {
        teams
            .map(|team| self.line_up(match_id, team).get((board as usize).checked_sub(1)?).copied())
    }

    /// What to call the two who play a board.
    pub fn players(&self, match_id: MatchId, board: u32, pair: [EntrantId; 2]) -> [String; 2] {
        let members = self.on_board(match_id, board, pair);
        [0, 1].map(|side| self.entrants.display_player(pair[side], members[side]))
    }

    pub fn next_draw(&self) -> Option<Next> {
        draw::next(&self.facts, &self.progress)
    }

    pub fn is_finished(&self) -> bool {
        draw::is_finished(&self.facts, &self.progress)
    }
}
