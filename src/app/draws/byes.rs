//! Booking a bye for a Swiss round that is not paired yet.

use std::ops::RangeInclusive;

use crate::app::prelude::*;
use crate::tournament::{BookedBye, Bye, Format};

/// The Swiss that is paired next, and its rounds still to be paired.
pub fn bookable_rounds(view: &DivisionView) -> Option<(u32, RangeInclusive<u32>)> {
    let next = view.next_draw()?;
    let stage = view.facts.stage(next.stage);
    let size = match view.facts.field(next.stage).len() {
        0 if next.stage == 1 => view.field_size(),
        0 => return None,
        size => size,
    };
    (stage.format == Format::Swiss).then(|| (next.stage, next.round..=stage.swiss_rounds(size)))
}

/// Those that are still to take effect.
pub fn booked_byes(view: &DivisionView) -> Vec<BookedBye> {
    let Some((stage, rounds)) = bookable_rounds(view) else { return Vec::new() };
    let is_ahead = |one: &BookedBye| {
        one.stage == stage
            && rounds.contains(&one.round)
            && view.entrants.is_registered(one.entrant)
    };
    view.facts.booked_byes.iter().copied().filter(is_ahead).collect()
}

/// With no `bye`, cancels the booking.
pub async fn book_bye(
    actor: &Actor,
    entrant: EntrantId,
    round: u32,
    bye: Option<Bye>,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, entrant).await?;
    let (stage, rounds) = bookable_rounds(&view).ok_or(Error::Conflict(t("bye-no-round")))?;
    if !rounds.contains(&round) {
        let message = t("bye-round").with("first", rounds.start()).with("last", rounds.end());
        return Err(Error::invalid("round", message));
    }
    if bye == Some(Bye::Pairing) {
        return Err(Error::invalid("kind", t("bye-kind")));
    }
    if !view.entrants.is_registered(entrant)
        || stage > 1 && !view.facts.field(stage).contains(&entrant)
    {
        let name = view.entrants.display_name(entrant);
        return Err(Error::Conflict(t("not-in-stage").with("name", name)));
    }
    let booking = BookedBye { stage, round, entrant, bye };
    let mut after = view.facts.as_ref().clone();
    after.book_bye(booking);
    if after.booked_byes != view.facts.booked_byes {
        change.record(Fact::BookedBye { division: view.id, booking }).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}
