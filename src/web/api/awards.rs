//! A division's awards.

use super::prelude::*;
use crate::tournament;
use crate::tournament::awards::Medal;

#[derive(Serialize, ToSchema)]
pub struct Award {
    entrant: i64,
    place: u32,
    medal: Option<Medal>,
    /// Whether an open protest, a held or flagged game, or an unsettled tie could change it.
    provisional: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    granted: bool,
}

/// List a division's awards, best first, without those who were disqualified or never played
#[utoipa::path(get, path = "/divisions/{id}/awards",
    responses((status = OK, description = "The awards; empty until play is over", body = [Award])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Award>>> {
    let view = caller.division(id).await?;
    let shown = |tournament::awards::Award { entrant, place, medal, provisional }| Award {
        entrant: entrant.0,
        place,
        medal,
        provisional,
    };
    Ok(Json(awards::list(&view).iter().copied().map(shown).collect()))
}

/// Give an entrant the award that the rules withhold, or take that back
#[utoipa::path(put, path = "/entrants/{id}/award", request_body = Grant,
    responses((status = NO_CONTENT, description = "Saved")))]
pub async fn grant(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(grant): Body<Grant>,
) -> Reply<StatusCode> {
    awards::grant_award(caller.actor()?, id, grant.granted).await?;
    Ok(StatusCode::NO_CONTENT)
}
