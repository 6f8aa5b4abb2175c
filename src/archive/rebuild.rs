//! From an event's log to the facts of its divisions.

use std::collections::BTreeMap;

use super::{Fact, Row};
use crate::tournament::{DivisionId, Facts};

pub type Divisions = BTreeMap<DivisionId, Facts>;

/// The facts that each division has after these rows, with no help from any other table.
pub fn rebuild(rows: Vec<Row>) -> Divisions {
    fn of(divisions: &mut Divisions, id: DivisionId) -> &mut Facts {
        divisions.entry(id).or_default()
    }
    let mut divisions = Divisions::new();
    for row in rows {
        let all = &mut divisions;
        match row.fact {
            Fact::Division { division, settings, .. } => of(all, division).settings = settings,
            Fact::DivisionRemoved { division } => drop(all.remove(&division)),
            Fact::Draw { division, draw } => of(all, division).draws.push(draw),
            Fact::DrawTakenBack { division, draw } => of(all, division).take_back(draw),
            Fact::Amendment { division, amendment } => of(all, division).amend(&amendment),
            Fact::Settlement { division, settlement } => {
                of(all, division).settlements.push(settlement)
            }
            Fact::Withdrawal { division, withdrawal } => of(all, division).withdraw(withdrawal),
            Fact::Reinstated { division, entrant } => of(all, division).reinstate(entrant),
            Fact::LineUp { division, line_up } => of(all, division).set_line_up(line_up),
            Fact::Entry { division, entry, .. } => of(all, division).enter(entry),
            Fact::Protest { division, protest, .. } => of(all, division).protests.push(protest),
            Fact::Suspension { division, protest, suspends } => {
                of(all, division).suspend(protest, suspends)
            }
            Fact::ProtestWithdrawn { division, protest } => {
                of(all, division).protests.retain(|open| open.id != protest)
            }
            Fact::Penalty { division, penalty, .. } => of(all, division).penalties.push(penalty),
            Fact::PenaltiesLifted { division, draw, entrant } => {
                of(all, division).lift_penalties(draw, entrant)
            }
            Fact::BookedBye { division, booking } => of(all, division).book_bye(booking),
            Fact::AwardGranted { division, entrant, granted } => {
                of(all, division).grant_award(entrant, granted)
            }
            Fact::Closed { division, closed } => of(all, division).closed = closed,
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::Entrant { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Roster { .. }
            | Fact::Exception { .. }
            | Fact::ShortNames { .. }
            | Fact::Anonymised { .. }
            | Fact::Seeds { .. } => {}
        }
    }
    divisions
}
