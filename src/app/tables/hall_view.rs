//! An event's tables at one moment: what is on them, and what waits for one.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use futures_util::FutureExt;

use crate::app::tables::busy::Busy;
use crate::app::tables::namesakes::Namesakes;
use crate::app::{
    App, ArbiterRequest, Call, DivisionView, EventView, Reader, Result, TableRules, TableSettings,
};
use crate::store::{Connection, calls, table_rules, table_settings};
use crate::text::tournament::match_name;
use crate::text::{Message, t};
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{DivisionId, EntrantId, EventId, MatchId};

#[derive(Clone)]
pub struct HallView {
    pub event: EventView,
    pub table_settings: TableSettings,
    pub now: DateTime<Utc>,
    /// Nobody has been waited for since before this.
    pub awake_since: Option<DateTime<Utc>>,
    pub rules: TableRules,
    /// Those that hold a table, by table.
    pub(in crate::app) calls: Vec<Call>,
    /// Those that are stored as holding one, though their match is done with it.
    pub(in crate::app) finished: Vec<Call>,
    pub arbiter_requests: Vec<ArbiterRequest>,
    sent_back: Vec<MatchId>,
    namesakes: Arc<Namesakes>,
}

/// Why a match that is ready is not called automatically.
pub enum Wait {
    /// This player is in that match.
    Busy {
        name: String,
        at: MatchId,
    },
    Until(DateTime<Utc>),
    /// The event's first day.
    Day(NaiveDate),
    /// It is kept to this table, which is not free.
    Table(u32),
    SentBack,
    /// It is being recorded away from any table.
    Begun,
}

/// A match in its division.
pub type Found<'a> = (&'a DivisionView, &'a MatchState);

pub async fn hall(app: &App, reader: Reader<'_>, event: EventId) -> Result<HallView> {
    let mut db = app.store.read().await?;
    reader.admit_to_event(&mut db, event).await?;
    let view = HallView::load(app, &mut db, event, app.now()).boxed().await?;
    Ok(HallView { event: view.event.for_reader(reader), ..view })
}

impl HallView {
    pub(in crate::app) async fn load(
        app: &App,
        db: &mut Connection,
        id: EventId,
        now: DateTime<Utc>,
    ) -> Result<HallView> {
        let live = calls::live(db, id, None).await?;
        let event = EventView::with_calls(app, db, id, &live).boxed().await?;
        // A game that has begun keeps its table while a correction leaves its players in doubt.
        let holds = |(of, call): &(DivisionId, Call)| {
            let waits = |state: &MatchState| state.status == MatchStatus::Waiting;
            event.division(*of).is_some_and(|division| {
                division.tables.call_of(call.match_id).is_some()
                    || call.started_at.is_some()
                        && division.progress.get(call.match_id).is_some_and(waits)
            })
        };
        let (calls, finished): (Vec<_>, _) = live.into_iter().partition(holds);
        let [calls, finished] =
            [calls, finished].map(|all| all.into_iter().map(|(_, call)| call).collect());
        Ok(HallView {
            event,
            calls,
            finished,
            rules: table_rules::get(db, id).await?,
            table_settings: table_settings::get(db, id).await?,
            now,
            awake_since: app.waking.awake_since(now),
            arbiter_requests: calls::arbiter_requests(db, id).await?,
            sent_back: calls::sent_back(db, id).await?,
            namesakes: app.caches.namesakes.get(db, id).boxed().await?,
        })
    }

    /// The same hall, a moment later.
    pub(in crate::app) fn as_of_now(&self, app: &App) -> HallView {
        HallView { now: app.now(), awake_since: app.waking.awake_since(app.now()), ..self.clone() }
    }

    pub fn find(&self, id: MatchId) -> Option<Found<'_>> {
        self.event.find_match(id)
    }

    pub fn at_table(&self, table: u32) -> Option<(Found<'_>, &Call)> {
        let mut calls = self.event.divisions.iter().flat_map(|division| &division.tables.calls);
        let call = calls.find(|call| call.table == table)?;
        Some((self.find(call.match_id)?, call))
    }

    /// The game at this table, if a change to an earlier result has taken away one of its players.
    pub fn interrupted_at(&self, table: u32) -> Option<(Found<'_>, &Call)> {
        let call = self.calls.iter().find(|call| call.table == table)?;
        let found = self.find(call.match_id).filter(|(_, state)| state.pair().is_none())?;
        Some((found, call))
    }

    pub fn is_in_use(&self, table: u32) -> bool {
        (1..=self.table_settings.tables).contains(&table) && !self.rules.closed.contains(&table)
    }

    pub fn free_tables(&self) -> impl Iterator<Item = u32> {
        let is_taken =
            |table: &u32| self.calls.binary_search_by_key(table, |call| call.table).is_ok();
        (1..=self.table_settings.tables)
            .filter(move |table| self.is_in_use(*table) && !is_taken(table))
    }

    /// The free tables, the most fitting for this match first.
    pub fn tables_for(&self, division: &DivisionView, state: &MatchState) -> Vec<u32> {
        let (own, kept) = (self.kept_to(division, state), self.kept_tables());
        let mut free: Vec<_> = self.free_tables().collect();
        free.sort_by_key(|table| (!own.contains(table), kept.contains(table)));
        free
    }

    /// The tables at which a match must be played, if not at any. A player's need comes before a pin.
    pub fn kept_to(&self, division: &DivisionView, state: &MatchState) -> Vec<u32> {
        let plays = |fixed: EntrantId| {
            let entrant = self.event.divisions.iter().find_map(|one| one.entrants.listed(fixed));
            let player = entrant.map(|one| one.player);
            state.pair().into_iter().flatten().any(|id| {
                let line_up = division.line_up(state.drawn.id, id);
                let members =
                    division.entrants.roster(id).filter(|member| line_up.contains(&member.id));
                let own = division.entrants.listed(id).map(|entrant| entrant.player);
                members.map(|member| member.player).chain(own).any(|one| Some(one) == player)
            })
        };
        let fixed = self.rules.fixed.iter().filter(|(id, _)| plays(**id));
        let fixed: Vec<_> = fixed.map(|(_, &table)| table).collect();
        if fixed.is_empty() {
            self.rules.pinned.get(&state.drawn.id).into_iter().copied().collect()
        } else {
            fixed
        }
    }

    /// Those that someone may still need, and that other matches therefore get last.
    pub(in crate::app) fn kept_tables(&self) -> BTreeSet<u32> {
        let is_to_come = |id| self.find(id).is_some_and(|(_, state)| !state.status.is_over());
        let pinned = self.rules.pinned.iter().filter(|(id, _)| is_to_come(**id));
        pinned.map(|(_, table)| table).chain(self.rules.fixed.values()).copied().collect()
    }

    /// The matches that are being recorded and have no table.
    pub(in crate::app) fn recorded_elsewhere(&self) -> Vec<MatchId> {
        let all = self.event.divisions.iter().flat_map(|division| division.tables.being_recorded());
        all.filter(|&id| self.calls.iter().all(|call| call.match_id != id)).collect()
    }

    /// The other calls that have this one's table or one of its players.
    pub(in crate::app) fn in_the_way(&self, division: &DivisionView, call: &Call) -> Vec<Call> {
        let mut own = Busy::new(&self.namesakes);
        own.add(division, call.match_id, call.pair);
        let shares = |other: &Call| {
            self.find(other.match_id)
                .and_then(|(of, _)| own.clash(of, other.match_id, other.pair))
                .is_some()
        };
        let others = self.calls.iter().copied().filter(|other| other.match_id != call.match_id);
        others.filter(|other| other.table == call.table || shares(other)).collect()
    }

    /// The matches with a game due and no table, in the order in which they are called: earlier
    /// rounds first, and the divisions in turn.
    pub fn uncalled(&self) -> impl Iterator<Item = Found<'_>> {
        let queues = self.event.divisions.iter().map(|division| {
            let due = division.derived.due();
            let own = due.filter(|state| division.tables.call_of(state.drawn.id).is_none());
            // Those already at a table have had their division's turns.
            (division.tables.calls.len(), division, own)
        });
        let mut queues: Vec<_> = queues.collect();
        std::iter::from_fn(move || {
            loop {
                let at = (0..queues.len()).min_by_key(|&at| queues[at].0)?;
                let (turn, division, own) = &mut queues[at];
                *turn += 1;
                match own.next() {
                    Some(state) => return Some((*division, state)),
                    None => drop(queues.remove(at)),
                }
            }
        })
    }

    /// Everyone who is at a table or in a game that is being recorded, in any division.
    pub fn busy(&self) -> Busy<'_> {
        let mut busy = Busy::new(&self.namesakes);
        for call in &self.calls {
            if let Some((division, _)) = self.find(call.match_id) {
                busy.add(division, call.match_id, call.pair);
            }
        }
        for division in &self.event.divisions {
            for recording in &division.tables.recordings {
                busy.add(division, recording.match_id, recording.pair);
            }
        }
        busy
    }

    pub fn wait(&self, busy: &Busy, division: &DivisionView, state: &MatchState) -> Option<Wait> {
        let id = state.drawn.id;
        self.clash(busy, division, state)
            .or(division.tables.is_recorded(id).then_some(Wait::Begun))
            .or(self.sent_back.contains(&id).then_some(Wait::SentBack))
            .or_else(|| self.too_early(division, state))
            .or_else(|| {
                let kept_to = self.kept_to(division, state);
                let first = *kept_to.first()?;
                self.free_tables()
                    .all(|free| !kept_to.contains(&free))
                    .then_some(Wait::Table(first))
            })
    }

    pub fn too_early(&self, division: &DivisionView, state: &MatchState) -> Option<Wait> {
        let details = &self.event.event.details;
        let is_ahead = |start: &DateTime<Utc>| *start > self.now;
        let day = || details.starts_at().filter(is_ahead).and(details.starts_on).map(Wait::Day);
        division.tables.time_of(state).starts_at.filter(is_ahead).map(Wait::Until).or_else(day)
    }

    pub(in crate::app) fn clash(
        &self,
        busy: &Busy,
        division: &DivisionView,
        state: &MatchState,
    ) -> Option<Wait> {
        busy.clash(division, state.drawn.id, state.pair()?)
            .map(|(name, at)| Wait::Busy { name, at })
    }

    /// "Maria is playing at table 3."
    pub fn busy_words(&self, name: &str, at: MatchId) -> Message {
        let Some((division, state)) = self.find(at) else { return t("call-not-due") };
        match self.calls.iter().find(|call| call.match_id == at) {
            Some(call) => t("busy-at-table").with("table", call.table),
            None => t("busy-in-match").nest("match", match_name(&state.drawn)),
        }
        .with("name", name)
        .with("division", &division.name)
    }
}
