//! Penalty points.

use super::entrants::Entrant;
use super::prelude::*;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPenalty {
    /// What is taken away, in steps of 0.5.
    points: f64,
    /// Only officials read it.
    reason: String,
}

/// Take points from an entrant in the round robin or Swiss that is being played
#[utoipa::path(post, path = "/entrants/{id}/penalty", request_body = NewPenalty,
    responses(
        (status = CREATED, description = "The entrant", body = Entrant),
        (status = OK, description = "The entrant, who had this very penalty already", body = Entrant)))]
pub async fn give(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(new): Body<NewPenalty>,
) -> Reply<Created<Entrant>> {
    let is_new = results::penalise(caller.actor()?, id, new.points, &new.reason).await?;
    Ok((created_if(is_new), Entrant::stored(&caller, id).await?))
}

/// Give an entrant back all the points taken in the latest stage
#[utoipa::path(delete, path = "/entrants/{id}/penalty",
    responses((status = OK, description = "The entrant", body = Entrant)))]
pub async fn lift(caller: Caller, Id(id): Id<EntrantId>) -> Reply<Json<Entrant>> {
    results::lift_penalties(caller.actor()?, id).await?;
    Entrant::stored(&caller, id).await
}
