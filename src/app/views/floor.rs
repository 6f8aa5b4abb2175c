//! An event's tables at one moment: what is on them, and what waits for one.

use chrono::{DateTime, Utc};

use super::busy::{Busy, Namesakes};
use super::{DivisionView, EventView, Reader};
use crate::app::{Actor, App, Call, Error, Floor, Holder, Result, Summons};
use crate::archive::Role;
use crate::store::{Connection, appearances, calls, cards, floors, players};
use crate::text::tournament::match_name;
use crate::text::{Message, t};
use crate::tournament::progress::MatchState;
use crate::tournament::{EventId, MatchId};

pub struct FloorView {
    pub event: EventView,
    pub floor: Floor,
    pub now: DateTime<Utc>,
    pub summonses: Vec<Summons>,
    pub holders: Vec<Holder>,
    sent_back: Vec<MatchId>,
    namesakes: Namesakes,
}

/// Why a match that is ready is not called automatically.
pub enum Wait {
    /// This player is in that match.
    Busy {
        name: String,
        at: MatchId,
    },
    Until(DateTime<Utc>),
    SentBack,
    /// It is being recorded away from any table.
    Begun,
}

type Found<'a> = (&'a DivisionView, &'a MatchState);

impl App {
    pub async fn floor(&self, reader: Reader<'_>, event: EventId) -> Result<FloorView> {
        FloorView::read(&mut *self.store.read().await?, reader, event, self.now()).await
    }

    /// For one table's page, which its volunteer may see too: the floor, and the match that last left.
    pub async fn table(
        &self,
        actor: &Actor,
        event: EventId,
        table: u32,
    ) -> Result<(FloorView, Option<MatchId>)> {
        if actor.table(event) != Some(table) {
            actor.require_throughout(Role::Scorer, event)?;
        }
        let mut db = self.store.read().await?;
        let view = FloorView::read(&mut db, Reader::Console, event, self.now()).await?;
        if !(1..=view.floor.tables).contains(&table) && actor.table(event).is_none() {
            return Err(Error::NotFound);
        }
        Ok((view, calls::last_ended(&mut db, event, table).await?))
    }
}

impl FloorView {
    pub(in crate::app) async fn read(
        db: &mut Connection,
        reader: Reader<'_>,
        id: EventId,
        now: DateTime<Utc>,
    ) -> Result<FloorView> {
        Ok(FloorView {
            event: EventView::read(db, reader, id).await?,
            floor: floors::get(db, id).await?,
            now,
            summonses: calls::summonses(db, id).await?,
            holders: cards::holders(db, id).await?,
            sent_back: calls::sent_back(db, id).await?,
            namesakes: Namesakes {
                births: appearances::births_of_namesakes(db, id).await?,
                told_apart: players::told_apart(db).await?,
            },
        })
    }

    pub fn find(&self, id: MatchId) -> Option<Found<'_>> {
        self.event
            .divisions
            .iter()
            .find_map(|division| Some((division, division.progress.get(id)?)))
    }

    pub fn at_table(&self, table: u32) -> Option<(Found<'_>, &Call)> {
        let call = self
            .event
            .divisions
            .iter()
            .flat_map(|division| &division.calls)
            .find(|call| call.table == table)?;
        Some((self.find(call.match_id)?, call))
    }

    pub fn free_tables(&self) -> impl Iterator<Item = u32> {
        (1..=self.floor.tables).filter(|&table| self.at_table(table).is_none())
    }

    /// The matches with a game due and no table, in the order in which they are called: earlier
    /// rounds first, and the divisions in turn.
    pub fn uncalled(&self) -> Vec<Found<'_>> {
        let mut ready = Vec::new();
        for division in &self.event.divisions {
            let waits = |state: &&MatchState| {
                state.due().is_some() && division.call_of(state.drawn.id).is_none()
            };
            let mut own: Vec<_> = division.progress.matches.iter().filter(waits).collect();
            own.sort_by_key(|state| state.drawn.number);
            // Those already at a table have had their division's turns.
            ready.extend(
                (division.calls.len()..).zip(own).map(|(turn, state)| (turn, (division, state))),
            );
        }
        ready.sort_by_key(|&(turn, _)| turn);
        ready.into_iter().map(|(_, found)| found).collect()
    }

    /// Everyone who is at a table or in a game that is being recorded, in any division.
    pub fn busy(&self) -> Busy<'_> {
        let mut busy = Busy::new(&self.namesakes);
        for division in &self.event.divisions {
            let ids = division.calls.iter().map(|call| call.match_id).chain(
                division.drafts.iter().filter(|draft| draft.is_begun()).map(|draft| draft.match_id),
            );
            for state in ids.filter_map(|id| division.progress.get(id)) {
                busy.add(division, state);
            }
        }
        busy
    }

    pub fn wait(&self, busy: &Busy, division: &DivisionView, state: &MatchState) -> Option<Wait> {
        let id = state.drawn.id;
        self.clash(busy, division, state)
            .or(division.drafts_of(id).next().map(|_| Wait::Begun))
            .or(self.sent_back.contains(&id).then_some(Wait::SentBack))
            .or(division
                .time_of(state)
                .starts_at
                .filter(|&start| start > self.now)
                .map(Wait::Until))
    }

    pub(in crate::app) fn clash(
        &self,
        busy: &Busy,
        division: &DivisionView,
        state: &MatchState,
    ) -> Option<Wait> {
        busy.clash(division, state).map(|(name, at)| Wait::Busy { name, at })
    }

    /// "Maria is playing at table 3."
    pub fn busy_words(&self, name: &str, at: MatchId) -> Message {
        let Some((division, state)) = self.find(at) else { return t("call-not-due") };
        match division.call_of(at) {
            Some(call) => t("busy-at-table").with("table", call.table),
            None => t("busy-in-match").nest("match", match_name(&state.drawn)),
        }
        .with("name", name)
        .with("division", &division.name)
    }
}
