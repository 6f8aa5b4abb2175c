//! Swiss byes that are booked ahead.

use super::prelude::*;
use crate::tournament::Bye;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBooking {
    round: u32,
    /// `half` or `zero`; null cancels the booking.
    kind: Option<Bye>,
}

#[derive(Serialize, ToSchema)]
pub struct Booking {
    entrant: i64,
    round: u32,
    kind: Option<Bye>,
}

/// List the byes that are booked for Swiss rounds not paired yet
#[utoipa::path(get, path = "/divisions/{id}/byes",
    responses((status = OK, description = "The bookings, by round", body = [Booking])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Booking>>> {
    let view = caller.division(id).await?;
    let all = draws::booked_byes(&view).into_iter();
    let all = all.map(|one| Booking { entrant: one.entrant.0, round: one.round, kind: one.bye });
    Ok(Json(all.collect()))
}

/// Book a bye for a Swiss round that is not paired yet, or cancel one
#[utoipa::path(put, path = "/entrants/{id}/bye", request_body = NewBooking,
    responses((status = NO_CONTENT, description = "Saved")))]
pub async fn book(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(new): Body<NewBooking>,
) -> Reply<StatusCode> {
    draws::book_bye(caller.actor()?, id, new.round, new.kind).await?;
    Ok(StatusCode::NO_CONTENT)
}
