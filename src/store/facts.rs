//! What each logged fact does to the tables.

use chrono::{DateTime, Utc};

use super::{
    Connection, Result, awards, byes, divisions, draws, entrants, entries, events, fouls, log,
    officials, penalties, protests, recordings, teams, withdrawals,
};
use crate::archive::{Fact, Sealed};
use crate::tournament::{Action, EventId, UserId};

pub async fn apply(
    db: &mut Connection,
    event: EventId,
    fact: &Fact,
    user: UserId,
    now: DateTime<Utc>,
) -> Result<()> {
    let text_id = |sealed: &Option<Sealed>| sealed.as_ref().map(|sealed| sealed.text);
    match *fact {
        Fact::Event { ref name, ref venue, starts_on, ends_on, time_zone } => {
            let name = log::text(db, name.text).await?;
            let venue = match venue {
                Some(venue) => Some(log::text(db, venue.text).await?),
                None => None,
            };
            let details = events::EventDetails { name, venue, starts_on, ends_on, time_zone };
            events::update(db, event, &details).await
        }
        Fact::Division { division, ref name, ref settings } => {
            let name = log::text(db, name.text).await?;
            divisions::save(db, division, event, &name, settings).await
        }
        Fact::EntrantRemoved { entrant, .. } => entrants::remove(db, entrant, now).await,
        Fact::ShortNames { ref names, .. } => entrants::set_short_names(db, names).await,
        Fact::Anonymised { ref names, .. } => {
            for new in names {
                let name = log::text(db, new.name.text).await?;
                entrants::rename(db, new.entrant, new.member, &name).await?;
            }
            Ok(())
        }
        Fact::Entry { ref entry, rules, ref set_up, ref moves, ref record, ref reason, .. } => {
            let (record, reason) = (text_id(record), text_id(reason));
            let stored = entries::Stored { rules, set_up, moves: moves.as_deref(), record, reason };
            entries::append(db, entry, &stored, user, now).await?;
            if entry.action == Action::Void && entry.ruling.is_some() {
                recordings::finish(db, entry).await?;
            }
            if entry.ends_protests() {
                protests::close(db, entry).await?;
            }
            Ok(())
        }
        Fact::Protest { ref protest, ref statement, ref moves, ref record, .. } => {
            let (statement, record) = (statement.text, text_id(record));
            let papers = protests::Papers { statement, moves: moves.as_deref(), record };
            protests::insert(db, protest, &papers, user, now).await
        }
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
        Fact::Foul { ref foul, ref reason, .. } => {
            fouls::insert(db, foul, reason.text, user, now).await
        }
        Fact::FoulStruck { foul, .. } => fouls::strike(db, foul.id, now).await,
        Fact::BookedBye { division, ref booking } => byes::book(db, division, booking).await,
        Fact::AwardGranted { division, entrant, granted } => {
            awards::grant(db, division, entrant, granted).await
        }
        // Their rows are written first, by the thousand, with private details that the log never has.
        Fact::Entrant { .. } | Fact::Roster { .. } => Ok(()),
        // Its row has a note and a season, which the log has not.
        Fact::Qualified { .. } => Ok(()),
    }
}
