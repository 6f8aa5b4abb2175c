//! From an event's log to the facts of its divisions.

use std::collections::BTreeMap;

use super::{Fact, Row};
use crate::tournament::{DivisionId, Facts};

pub type Divisions = BTreeMap<DivisionId, Facts>;

/// The facts that each division has after these rows, with no help from any other table.
pub fn rebuild(rows: Vec<Row>) -> Divisions {
    let mut divisions = Divisions::new();
    for Row { fact, .. } in rows {
        match (fact.division(), fact) {
            (Some(id), Fact::DivisionRemoved { .. }) => drop(divisions.remove(&id)),
            (Some(id), fact) => {
                let exists = divisions.contains_key(&id) || matches!(fact, Fact::Division { .. });
                fact.apply(divisions.entry(id).or_default());
                // A name can be erased in a removed division. Play in one is forged, and stays for the audit to find.
                if !exists && divisions[&id] == Facts::default() {
                    divisions.remove(&id);
                }
            }
            (None, _) => {}
        }
    }
    divisions
}

impl Fact {
    /// What it does to the facts of its division.
    pub fn apply(self, facts: &mut Facts) {
        match self {
            Fact::Division { settings, .. } => facts.settings = settings,
            Fact::Draw { draw, .. } => facts.draws.push(draw.into()),
            Fact::DrawTakenBack { draw, .. } => facts.take_back(draw),
            Fact::Amendment { amendment, .. } => facts.amend(&amendment),
            Fact::Settlement { settlement, .. } => facts.settlements.push(settlement),
            Fact::Withdrawal { withdrawal, .. } => facts.withdraw(withdrawal),
            Fact::Reinstated { entrant, .. } => facts.reinstate(entrant),
            Fact::LineUp { line_up, .. } => facts.set_line_up(line_up),
            Fact::Entry { entry, .. } => facts.enter(entry),
            Fact::Protest { protest, .. } => facts.protests.push(protest),
            Fact::Suspension { protest, suspends, .. } => facts.suspend(protest, suspends),
            Fact::ProtestWithdrawn { protest, .. } => {
                facts.protests.retain(|open| open.id != protest)
            }
            Fact::Penalty { penalty, .. } => facts.penalties.push(penalty),
            Fact::PenaltiesLifted { draw, entrant, .. } => facts.lift_penalties(draw, entrant),
            Fact::Foul { foul, .. } => facts.fouls.push(foul),
            Fact::FoulStruck { foul, .. } => facts.fouls.retain(|standing| standing.id != foul.id),
            Fact::BookedBye { booking, .. } => facts.book_bye(booking),
            Fact::AwardGranted { entrant, granted, .. } => facts.grant_award(entrant, granted),
            Fact::Closed { closed, .. } => facts.closed = closed,
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::DivisionRemoved { .. }
            | Fact::Entrant { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Roster { .. }
            | Fact::Exception { .. }
            | Fact::Qualified { .. }
            | Fact::ShortNames { .. }
            | Fact::Anonymised { .. }
            | Fact::Seeds { .. } => {}
        }
    }
}
