//! From an event's log to the facts of its divisions.

use std::collections::BTreeMap;

use super::{Fact, Row};
use crate::tournament::{DivisionId, Facts};

/// The facts that each division has after these rows, with no help from any other table.
pub fn rebuild(rows: Vec<Row>) -> BTreeMap<DivisionId, Facts> {
    let mut divisions = BTreeMap::<DivisionId, Facts>::new();
    for row in rows {
        let mut change =
            |division, apply: &dyn Fn(&mut Facts)| divisions.get_mut(&division).map(apply);
        match row.fact {
            Fact::Draw { division, draw } => {
                change(division, &|facts| facts.draws.push(draw.clone()));
            }
            Fact::DrawTakenBack { division, draw } => {
                change(division, &|facts| facts.draws.retain(|kept| kept.id != draw));
            }
            Fact::Entry { division, entry, .. } => {
                change(division, &|facts| facts.enter(entry));
            }
            Fact::Division { division, settings, .. } => {
                let facts = divisions.entry(division).or_default();
                facts.settings = settings;
            }
            Fact::DivisionRemoved { division } => {
                divisions.remove(&division);
            }
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::Entrant { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Seeds { .. } => {}
        }
    }
    divisions
}
