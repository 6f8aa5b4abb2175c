//! Withdrawing and reinstating an entrant.

use super::entrants::Entrant;
use super::prelude::*;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWithdrawal {
    /// A disqualified entrant gets no place.
    disqualified: Option<bool>,
    void_later: Option<bool>,
}

/// Withdraw or disqualify an entrant
#[utoipa::path(post, path = "/entrants/{id}/withdrawal", request_body = NewWithdrawal,
    responses(
        (status = CREATED, description = "The entrant", body = Entrant),
        (status = OK, description = "The entrant, who was out already", body = Entrant)))]
pub async fn withdraw(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(new): Body<NewWithdrawal>,
) -> Reply<Created<Entrant>> {
    let (disqualified, consent) = (new.disqualified.unwrap_or(false), consent(new.void_later));
    let count =
        draws::withdraw(caller.actor()?, Subject::Entrant(id), &[id], disqualified, &consent)
            .await?;
    Ok((created_if(count > 0), Entrant::stored(&caller, id).await?))
}

/// Reinstate an entrant
#[utoipa::path(delete, path = "/entrants/{id}/withdrawal", params(Undoing),
    responses((status = OK, description = "The entrant", body = Entrant)))]
pub async fn reinstate(
    caller: Caller,
    Id(id): Id<EntrantId>,
    undoing: Undoing,
) -> Reply<Json<Entrant>> {
    draws::reinstate(caller.actor()?, Subject::Entrant(id), &[id], &undoing.consent()).await?;
    Entrant::stored(&caller, id).await
}
