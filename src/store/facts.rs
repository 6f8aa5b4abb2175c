//! What each logged fact does to the tables.

use chrono::{DateTime, Utc};

use super::{
    Connection, Result, awards, byes, divisions, draws, entrants, events, officials, penalties,
    protests, teams, withdrawals,
};
use crate::archive::Fact;
use crate::tournament::EventId;

pub async fn apply(
    db: &mut Connection,
    event: EventId,
    fact: &Fact,
    now: DateTime<Utc>,
) -> Result<()> {
    match *fact {
        Fact::Published(published) => events::set_published(db, event, published).await,
        Fact::EventRemoved => events::remove(db, event, now).await,
        Fact::Official { user, role, table } => officials::set(db, event, user, role, table).await,
        Fact::DivisionRemoved { division } => divisions::remove(db, division, now).await,
        Fact::Closed { division, closed } => divisions::set_closed(db, division, closed).await,
        Fact::Exception { entrant, ref reason, .. } => {
            entrants::set_exception(db, entrant, reason.text).await
        }
        Fact::Seeds { ref seeds, .. } => entrants::set_seeds(db, seeds).await,
        Fact::Draw { division, ref draw } => draws::insert(db, division, draw).await,
        Fact::DrawTakenBack { draw, .. } => draws::take_back(db, draw, now).await,
        Fact::Amendment { ref amendment, .. } => draws::amend(db, amendment).await,
        Fact::Settlement { ref settlement, .. } => draws::settle(db, settlement).await,
        Fact::Withdrawal { withdrawal, .. } => withdrawals::save(db, withdrawal).await,
        Fact::Reinstated { entrant, .. } => withdrawals::reinstate(db, entrant, now).await,
        Fact::LineUp { ref line_up, .. } => teams::set_line_up(db, line_up).await,
        Fact::Suspension { protest, suspends, .. } => {
            protests::suspend(db, protest, suspends).await
        }
        Fact::ProtestWithdrawn { protest, .. } => protests::withdraw(db, protest).await,
        Fact::Penalty { ref penalty, ref reason, .. } => {
            penalties::insert(db, penalty, reason.text).await
        }
        Fact::PenaltiesLifted { draw, entrant, .. } => {
            penalties::lift(db, draw, entrant, now).await
        }
        Fact::BookedBye { division, ref booking } => byes::book(db, division, booking).await,
        Fact::AwardGranted { division, entrant, granted } => {
            awards::grant(db, division, entrant, granted).await
        }
        // Their rows are written first: they give the fact its id, hold text that it only seals, or come by the thousand.
        Fact::Event { .. }
        | Fact::Division { .. }
        | Fact::Entrant { .. }
        | Fact::EntrantRemoved { .. }
        | Fact::Roster { .. }
        | Fact::ShortNames { .. }
        | Fact::Anonymised { .. }
        | Fact::Entry { .. }
        | Fact::Protest { .. } => Ok(()),
    }
}
